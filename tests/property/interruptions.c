/* A request can be stopped at any moment, soon, and with no harm done. */
#include <stdlib.h>

#include "base/sort.h"
#include "tests/property/property.h"
#include "verbs/dispatch.h"

/* Effort that is spent in one piece stands for time in which nothing reads the clock. */
enum { PIECE_EFFORT_MAX = 2 * WORK_BRIEF_EFFORT, ADDED_WORDS = 30000 };

struct interrupter {
	struct example *example;
	const struct work *work;
	uint32_t checks_left; /* 0 for no interruption */
	bool has_line;        /* which is paid for whole, as it is 1 MiB at most */
	size_t interruptions;
};

static enum turn
give_way(void *context)
{
	struct interrupter *interrupter = context;

	CHECK(interrupter->example,
	    !interrupter->has_line || interrupter->work->effort_left > -PIECE_EFFORT_MAX);
	interrupter->has_line = true;
	if (interrupter->checks_left == 0 || --interrupter->checks_left > 0)
		return TURN_GO_ON;
	interrupter->interruptions++;
	return TURN_START_AGAIN;
}

static void
add_words(struct example *example, struct buffer *script, char separator)
{
	for (uint32_t i = 0; i < ADDED_WORDS; i++) {
		for (uint32_t left = draw(example, 3, 6); left > 0; left--)
			buffer_add_byte(script, (char)draw(example, 'a', 'p'));
		buffer_add_byte(script, (char)(i + 1 < ADDED_WORDS ? separator : '\n'));
	}
}

static void
write_script(struct example *example, struct buffer *script)
{
	for (int i = 0; i < 3; i++) {
		buffer_add_string(script, i < 2 ? "ADD " : "REMOVE ");
		add_words(example, script, ' ');
	}
	buffer_add_string(script,
	    "BOARD ?\?\?/?\?\?\nSCORE\nSOLVE sort=alpha\nSOLVE limit=9 paths=yes\nDICT\n"
	    "SOLVE skill=50 seed=1 sort=rank show=spelling\nSCORE prefix=a through=1\nROLL seed=1 count=150-\nROLL seed=1 size=4x4 lookup=no once=yes with=apple,lemon,melon,pear,plum,lime\n"
	    "PROVE size=2x2 letters=a,b,c,d,e,f count=3- min=1\n"
	    "STRANDS abcd/efgh/ijkl min=3 limit=3\nROLL seed=1 size=200x200\nDRAW abc\nBOARD ?\?\?/?\?\?\nTALLY words=yes ann:");
	add_words(example, script, ',');
}

/* As on a worker that has to be given up, again and again. Returns how often it was. */
static size_t
converse(struct example *example, struct text script, bool interrupts, struct buffer *out)
{
	struct service service;
	struct session session;
	struct text line;

	example_serve(example, &service);
	session_init(&session, &service, false);
	const struct dispatch dispatch = { &session, executor_new(&service), out, NULL };
	struct work *work = &dispatch.executor->work;
	struct interrupter interrupter = { example, .work = work };
	work->give_way = give_way;
	work->worker = &interrupter;
	while (text_line(&script, &line))
		for (uint32_t most = 2; most == 2 || work->deferred; most += most / 2) {
			interrupter.checks_left = interrupts ? draw(example, 1, most) : 0;
			interrupter.has_line = false;
			work_begin_unlimited(work);
			dispatch_line(&dispatch, line);
		}
	work_end(work);
	CHECK(example, service.work_memory.used == 0);
	session_free(&session);
	service_free(&service);
	return interrupter.interruptions;
}

void
check_interruptions(struct example *example)
{
	struct buffer script = { 0 }, wanted = { 0 }, got = { 0 };

	write_script(example, &script);
	converse(example, buffer_text(&script), false, &wanted);
	CHECK(example, strstr(buffer_string(&wanted), "ERR ") == NULL);
	for (int i = 0; i < 3; i++) {
		CHECK(example, converse(example, buffer_text(&script), true, &got) > 50);
		CHECK(example, text_equal(buffer_text(&got), buffer_text(&wanted)));
		buffer_free(&got);
	}
	buffer_free(&script);
	buffer_free(&wanted);
}

static int
compare_strings(const void *a, const void *b)
{
	return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* All different, as each ends in its number; and many begin alike. */
static const char **
draw_strings(struct example *example, uint32_t count)
{
	const char **strings = WORK_NEW(&example->work, const char *, count);

	for (uint32_t i = 0; i < count; i++) {
		char bytes[8 + NUMBER_BYTES_MAX], *end = bytes;
		for (uint32_t left = draw(example, 0, 8); left > 0; left--)
			*end++ = "aab\xC3"[draw(example, 0, 3)];
		end = i > 0 ? number_write(end, i) : end;
		strings[i] = arena_string(
		    &example->work.arena, (struct text){ bytes, (size_t)(end - bytes) });
	}
	return strings;
}

static void
check_key_sort(struct example *example, uint32_t count)
{
	uint32_t *keys = WORK_NEW(&example->work, uint32_t, count);
	const uint32_t mask = draw(example, 0, UINT32_MAX - 1) >> draw(example, 0, 1) * 16;

	for (uint32_t i = 0; i < count; i++)
		keys[i] = i > 0 && one_in(example, 4) ? keys[i / 2]
		                                      : draw(example, 0, UINT32_MAX - 1) & mask;
	const uint32_t *order = sort_keys(&example->work, keys, count);
	for (uint32_t i = 0; i < count; i++)
		CHECK(example,
		    order[i] < count &&
		        (i == 0 || keys[order[i - 1]] < keys[order[i]] ||
		            (keys[order[i - 1]] == keys[order[i]] && order[i - 1] < order[i])));
}

/* A list that is being loaded has no budget, and may have a word twice. */
static void
check_sort_with_repeats(struct example *example, const char *const *sorted, uint32_t count)
{
	const char **words = WORK_NEW(&example->work, const char *, 2 * (size_t)count);

	for (uint32_t i = 0; i < 2 * count; i++)
		words[i] = sorted[count - 1 - i % count];
	CHECK(example, !sort_words(words, 2 * (size_t)count));
	for (uint32_t i = 0; i < 2 * count; i++)
		CHECK(example, words[i] == sorted[i / 2]);
}

void
check_sorting(struct example *example)
{
	struct work *work = &example->work;

	for (uint32_t count = 1; count < 60000; count += draw(example, 1, count)) {
		const size_t size = sizeof(const char *);
		work_begin_unlimited(work);
		const char **wanted = draw_strings(example, count);
		const char **merged = work_resize(work, (void *)wanted, count, count, size);
		const char **split = work_resize(work, (void *)wanted, count, count, size);
		qsort((void *)wanted, count, size, compare_strings);
		CHECK(example, sort_within(work, (void *)merged, count, size, compare_strings));
		CHECK(example, sort_words_within(work, split, count));
		for (uint32_t i = 0; i < count; i++)
			CHECK(example, merged[i] == wanted[i] && split[i] == wanted[i]);
		check_sort_with_repeats(example, wanted, count);
		check_key_sort(example, count);
	}
	for (uint32_t count = 1; count < 600; count++)
		check_key_sort(example, count);
}
