/* Words that a connection adds and removes, and the bitmap that hides them. */
#include "tests/property/expected.h"

/* Which of the example's words the dictionary has, and the last edit of each. */
struct history {
	bool in_dict[WORDS_MAX];
	enum edit edits[WORDS_MAX];
	bool present[WORDS_MAX];
};

static void
note_present(struct history *history, size_t index)
{
	const enum edit edit = history->edits[index];

	history->present[index] = edit == EDIT_NONE ? history->in_dict[index] : edit == EDIT_ADDED;
}

static void
edit_some(struct example *example, struct history *history, bool removes)
{
	const enum edit edit = removes && one_in(example, 3) ? EDIT_REMOVED : EDIT_ADDED;
	const size_t count = draw(example, 1, 6);
	struct text words[6];
	size_t changes = 0, changed;

	for (size_t i = 0; i < count; i++) {
		const size_t index = draw(example, 0, (uint32_t)example->count - 1);
		CHECK(
		    example, word_to_utf8_alloc(&example->words[index], &words[i], &example->work));
		changes += history->present[index] != (edit == EDIT_ADDED);
		history->edits[index] = edit;
		note_present(history, index);
	}
	CHECK(example,
	    edits_apply(example->lexicon.edits, &example->dict, words, count, edit, &changed,
	        &example->work));
	CHECK(example, changed == changes);
}

/* As a reload does: the dictionary gets a random half of the words, and so other numbers. */
static void
load_half(struct example *example, struct history *history)
{
	const char *words[WORDS_MAX];
	char bytes[WORD_BYTES_MAX];
	size_t count = 0;

	for (size_t i = 0; i < example->count; i++) {
		history->in_dict[i] = one_in(example, 2);
		note_present(history, i);
		if (history->in_dict[i])
			words[count++] = arena_string(
			    &example->work.arena, word_to_utf8(&example->words[i], bytes));
	}
	dict_free(&example->dict);
	CHECK(example, trie_build(&example->dict.trie, words, count, NULL, &example->work));
	number_write(example->dict.digest, random_next(&example->random));
}

/* Each word that is present has a number, and that number spells it. */
static void
check_numbers(struct example *example, const bool *present)
{
	struct word spelt;
	size_t size;

	CHECK(example, lexicon_size(&example->lexicon, &example->work, &size));
	for (size_t i = 0; i < example->count; i++) {
		const struct word *word = &example->words[i];
		const word_number_t number = lexicon_find(&example->lexicon, word);
		CHECK(example, (number != NO_WORD) == present[i]);
		if (!present[i])
			continue;
		lexicon_spell(&example->lexicon, number, &spelt);
		CHECK(example,
		    spelt.length == word->length &&
		        memcmp(spelt.letters, word->letters, word->length * sizeof(letter_t)) == 0);
		size--;
	}
	CHECK(example, size == 0);
}

static void
edit_and_search(struct example *example, struct history *history, int round)
{
	if (one_in(example, 8))
		load_half(example, history);
	if (!one_in(example, 4))
		edit_some(example, history, round >= 10);
	consult_reference(example, history->present);
	check_totals(example);
	check_solution(example, one_in(example, 2));
}

void
check_edits(struct example *example)
{
	for (int i = 0; i < 60; i++) {
		const bool any = i % 3 != 0;
		struct history history = { .edits = { EDIT_NONE } };
		example_draw(example, &(struct variety){ 2, 4, 4, any ? 40 : 8, 5, 80, any, any });
		example->lexicon.edits = edits_new();
		load_half(example, &history);
		for (int round = 0; round < 30; round++)
			edit_and_search(example, &history, round);
		check_coverage(example);
		check_numbers(example, history.present);
	}
}

void
check_bitmaps(struct example *example)
{
	enum { LIMIT = 12 * BITMAP_PAGE_BITS };

	for (int i = 0; i < 100; i++) {
		const uint32_t first = draw(example, 0, LIMIT - 1),
		               range = draw(example, 1, LIMIT - first);
		const uint32_t count = draw(example, 0, one_in(example, 2) ? 10 : 10000);
		struct bitmap bitmap = { 0 };
		bool plain[LIMIT] = { false };
		size_t members = 0;
		for (uint32_t j = 0; j < count; j++) {
			const uint32_t number = first + draw(example, 0, range - 1);
			plain[number] = !one_in(example, 3);
			CHECK(example, bitmap_set(&bitmap, number, plain[number]));
		}
		for (uint32_t number = 0; number < LIMIT; members += plain[number++])
			CHECK(example, bitmap_has(&bitmap, number) == plain[number]);
		CHECK(example,
		    bitmap.members == members &&
		        bitmap_bytes(&bitmap) <= bitmap_bytes_for(count, first, range));
		bitmap_free(&bitmap);
	}
}
