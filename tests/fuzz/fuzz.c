#include "tests/fuzz/fuzz.h"

#include <netdb.h>

#include "make/dice.h"
#include "proto/clock.h"
#include "proto/error.h"
#include "proto/files/file.h"
#include "proto/wire.h"
#include "search/wavefront.h"
#include "settings.h"
#include "tests/property/reply_shape.h"
#include "verbs/dispatch.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

void
require_clean(struct text text)
{
	REQUIRE(quote_first_unsafe(text) == text.length);
}

/* Clean text: one error that is not the daemon's fault, or lines that fit the schema. */
static void
require_reply(struct text request, struct text reply)
{
	struct fields_seen seen;
	struct text line, name;

	REQUIRE(reply.length > 0 && reply.at[reply.length - 1] == '\n');
	for (struct text rest = reply; text_split(&rest, '\n', &line);)
		require_clean(line);
	if (text_skip(&reply, TEXT("ERR ")))
		REQUIRE(text_span_until(reply, TEXT("\n")) == reply.length - 1 &&
		    !text_skip(&reply, TEXT("internal")));
	else
		REQUIRE(text_token(&request, &name) &&
		    reply_fits_schema(verb_find(name), reply, &seen));
}

static void
discard(void *context, struct buffer *lines)
{
	(void)context;
	buffer_free(lines);
}

/* As the server does it: briefly, and then as on a worker. */
static void
answer(const struct dispatch *dispatch, struct text line)
{
	const uint64_t limit = dispatch->executor->service->settings.time_limit;

	work_begin_brief(&dispatch->executor->work, limit);
	if (dispatch_is_deferred(dispatch_line(dispatch, line))) {
		REQUIRE(buffer_length(dispatch->out) == 0);
		work_begin_timed(&dispatch->executor->work, clock_now(), limit, NULL);
		dispatch_line(dispatch, line);
	}
	if (line_is_request(line_content(line)))
		require_reply(line_content(line), buffer_text(dispatch->out));
	buffer_free(dispatch->out);
}

static void
fuzz_request(struct text input)
{
	static const struct line_sender sender = { discard, NULL };
	static struct service service;
	static struct executor *executor;
	struct buffer out = { 0 };
	struct session session;
	struct error error;
	struct text line;

	if (executor == NULL) {
		const struct service_settings settings = { kernel_find(TEXT("auto"), &error),
			3 * MILLISECOND, 1 << 24, 1 << 26, .names = &setting_names_plain };
		struct catalog *catalog = catalog_load(&(struct catalog_plan){ .source_count = 0 },
		    (struct load_settings){ .note = NULL }, &error);
		REQUIRE(catalog != NULL && service_init(&service, &settings, catalog, &error) &&
		    (executor = executor_new(&service)) != NULL);
	}
	session_init(&session, &service, false);
	const struct dispatch dispatch = { &session, executor, &out, &sender };
	answer(&dispatch, TEXT("ADD a at cat cats act quit aaaaaaaa"));
	answer(&dispatch, TEXT("BOARD cats"));
	while (text_split(&input, '\n', &line))
		answer(&dispatch, line);
	session_free(&session);
}

struct folding
take_folding(struct text *input, uint8_t *choices)
{
	static const char *const names[] = { "en", "de", "tr", "none", "es", "el", "hi", "ko" };
	struct folding folding = { .language = NULL };
	struct error error;

	*choices = input->length > 0 ? text_byte(*input, 0) : 0;
	*input = text_after(*input, input->length > 0);
	folding.accents = (enum accents)(*choices / 8 % 3);
	REQUIRE(language_find(text_of(names[*choices % 8]), &folding.language, &error));
	return folding;
}

static void
fuzz_board(struct text input)
{
	struct buffer first = { 0 }, second = { 0 };
	struct work work = { 0 };
	struct board board;
	uint8_t choices;
	const struct folding folding = take_folding(&input, &choices);

	work_begin_unlimited(&work);
	if (board_read(&board, input, (struct notation_options){ folding, choices > 127 }, &work)) {
		board_write(&board, &first);
		REQUIRE(board_read(&board, buffer_text(&first),
		    (struct notation_options){ folding, choices <= 127 }, &work));
		board_write(&board, &second);
		REQUIRE(text_equal(buffer_text(&first), buffer_text(&second)));
	} else {
		require_clean(text_of(work.error.text));
	}
	buffer_free(&first);
	buffer_free(&second);
	arena_free(&work.arena);
}

static void
fuzz_config(struct text input)
{
	struct settings settings;
	struct buffer file = { 0 };
	struct error error;

	settings_init(&settings);
	buffer_add(&file, input);
	if (!settings_parse_config(&settings, &file, &error))
		require_clean(text_of(error.text));
	buffer_free(&file);
	settings_free(&settings);
}

static void
fuzz_dice(struct text input)
{
	struct buffer file = { 0 }, spelling = { 0 };
	struct error error;

	buffer_add(&file, input);
	if (!dice_file_parse(&file, &spelling, &error))
		require_clean(text_of(error.text));
	buffer_free(&file);
	buffer_free(&spelling);
}

/* Takes the place of the C library's, as the config parser must look up no made-up host. */
int
getaddrinfo(const char *host, const char *port, const struct addrinfo *hints, /* NOLINT */
    struct addrinfo **list)
{
	(void)host, (void)port, (void)hints, (void)list;
	return EAI_NONAME;
}

int
LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	static const char *const names[] = { "request", "board", "wordlist", "hunspell", "wordnet",
		"cache", "config", "dice", "printed" };
	static void (*const targets[])(struct text) = { fuzz_request, fuzz_board, fuzz_wordlist,
		fuzz_hunspell, fuzz_wordnet, fuzz_cache, fuzz_config, fuzz_dice, fuzz_printed };
	const char *name = getenv("FUZZ_TARGET");
	const int target = name != NULL ? text_choice(text_of(name), names, COUNT_OF(names)) : -1;

	REQUIRE(target >= 0);
	targets[target](size > 0 ? (struct text){ (const char *)bytes, size } : TEXT(""));
	return 0;
}
