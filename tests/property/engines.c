/* Every engine, and every kernel, against the reference. */
#include <stdio.h>

#include "search/depth_first.h"
#include "search/reach.h"
#include "search/solve.h"
#include "search/trace/trace.h"
#include "tests/property/property.h"
#include "tests/property/reference.h"

enum { KERNELS_MAX = 8 };

/* What the reference says of each word of the example. */
struct expected {
	struct findings words[WORDS_MAX];
	struct totals totals;
	char longest[WORD_BYTES_MAX];
};

static struct expected expected;

static void
consult_reference(struct example *example, const bool *present)
{
	struct totals *totals = &expected.totals;

	*totals = (struct totals){ 0 };
	for (size_t i = 0; i < example->count; i++) {
		const struct word *word = &example->words[i];
		expected.words[i] = reference_find(&example->board, &example->rules, word, NULL);
		expected.words[i].found &= present == NULL || present[i];
		if (!expected.words[i].found)
			continue;
		totals->count++;
		totals->score += expected.words[i].points;
		if (word->length > totals->longest_length) {
			totals->longest_length = word->length;
			totals->longest = word_spell(word, expected.longest);
		}
	}
}

static void
check_path(struct example *example, size_t index, struct cells path)
{
	const struct findings along =
	    reference_find(&example->board, &example->rules, &example->words[index], &path);

	CHECK(example, along.found && along.points == expected.words[index].points);
}

static void
check_order(struct example *example, const struct found *words, size_t count, enum order order)
{
	for (size_t i = 1; i < count; i++) {
		const struct found *a = &words[i - 1], *b = &words[i];
		if (order == ORDER_POINTS && a->points != b->points)
			CHECK(example, a->points > b->points);
		else if (order != ORDER_ALPHA && a->length != b->length)
			CHECK(example, a->length > b->length);
		else
			CHECK(example, text_compare(a->word, b->word) < 0);
	}
}

static size_t
index_of(struct example *example, struct text text)
{
	char bytes[WORD_BYTES_MAX];
	size_t low = 0, high = example->count;

	while (high - low > 1)
		*(text_compare(word_spell(&example->words[(low + high) / 2], bytes), text) <= 0
		        ? &low
		        : &high) = (low + high) / 2;
	CHECK(example, text_equal(word_spell(&example->words[low], bytes), text));
	return low;
}

/* As many words as expected, each expected, and in a strict order: so the very same words. */
static void
check_solution(struct example *example, enum detail detail)
{
	const enum order order = (enum order)draw(example, ORDER_POINTS, ORDER_LENGTH);
	struct solution solution;

	CHECK(example, solve(&example->search, &example->lexicon, detail, order, &solution));
	CHECK(example, solution.totals.count == expected.totals.count);
	CHECK(example, solution.totals.score == expected.totals.score);
	CHECK(example, solution.totals.longest_length == expected.totals.longest_length);
	CHECK(example, text_equal(solution.totals.longest, expected.totals.longest));
	if (detail == DETAIL_TOTALS)
		return;
	check_order(example, solution.words, solution.totals.count, order);
	for (size_t i = 0; i < solution.totals.count; i++) {
		const struct found *found = &solution.words[i];
		const size_t index = index_of(example, found->word);
		CHECK(example,
		    expected.words[index].found && found->points == expected.words[index].points);
		CHECK(example, found->length == example->words[index].length);
		if (detail == DETAIL_PATHS)
			check_path(example, index, found->path);
	}
}

static void
check_each_kernel(struct example *example)
{
	const struct kernel *found[KERNELS_MAX];

	for (size_t count = kernels_to_test(found); count-- > 0;) {
		example->scratch.kernel = found[count];
		check_solution(example, DETAIL_TOTALS);
		check_solution(example, DETAIL_WORDS);
	}
}

static void
check_hits(struct example *example, const struct hits *hits)
{
	bool seen[WORDS_MAX] = { false };
	char bytes[WORD_BYTES_MAX];
	struct word word;

	CHECK(example, hits->count == expected.totals.count);
	for (size_t i = 0; i < hits->count; i++) {
		trie_spell(&example->dict.trie, hits->each[i].node, &word);
		const size_t index = index_of(example, word_spell(&word, bytes));
		CHECK(example, !seen[index] && hits->each[i].length == word.length);
		CHECK(example,
		    score_of_path(&example->rules, &word, example->search.paths_differ,
		        hits->each[i].worth) == expected.words[index].points);
		check_path(example, index, hits->each[i].path);
		seen[index] = true;
	}
}

static void
check_tracer(struct example *example)
{
	struct tracer *tracer = tracer_new(&example->search);
	struct trace trace;

	for (size_t i = 0; i < example->count; i++) {
		const struct word *word = &example->words[i];
		if (word->length < example->rules.min)
			continue;
		CHECK(example, trace_best(tracer, word, NULL, &trace));
		CHECK(example, (trace.steps > 0) == expected.words[i].found);
		if (trace.steps == 0)
			continue;
		CHECK(example,
		    score_of_path(&example->rules, word, example->search.paths_differ,
		        trace.worth) == expected.words[i].points);
		check_path(example, i, (struct cells){ trace.path, trace.steps });
	}
}

static void
check_coverage(struct example *example)
{
	struct coverage coverage;

	CHECK(example, solve_coverage(&example->search, &example->lexicon, &coverage));
	for (uint32_t cell = 0; cell < example->board.cells; cell++) {
		uint32_t starts = 0, uses = 0;
		for (size_t i = 0; i < example->count; i++) {
			starts += expected.words[i].found && expected.words[i].starts[cell];
			uses += expected.words[i].found && expected.words[i].uses[cell];
		}
		CHECK(example, coverage.starts[cell] == starts && coverage.uses[cell] == uses);
	}
}

/* Each engine is also run by itself, as solve() would not choose it for every case. */
static void
check_everything(struct example *example)
{
	struct hits deep = { NULL, 0 }, reached = { NULL, 0 };

	consult_reference(example, NULL);
	check_each_kernel(example);
	check_solution(example, DETAIL_PATHS);
	const enum outcome outcome =
	    depth_first_search(&example->search, &example->dict.trie, true, &deep);
	CHECK(example, outcome != OUTCOME_FAILED);
	if (outcome == OUTCOME_DONE)
		check_hits(example, &deep);
	CHECK(example, reach_search(&example->search, &example->dict.trie, true, &reached));
	check_hits(example, &reached);
	check_tracer(example);
	check_coverage(example);
}

static void
check_drawn(struct example *example, const struct variety *variety, int cases)
{
	size_t found = 0;

	for (int i = 0; i < cases; i++) {
		example_draw(example, variety);
		check_everything(example);
		found += expected.totals.count;
	}
	CHECK(example, found > (size_t)cases); /* or the cases would prove little */
}

void
check_kernels(struct example *example)
{
	const struct kernel *found[KERNELS_MAX];

	for (size_t count = kernels_to_test(found), i = 0; i < count; i++)
		printf("%s\n", found[i]->name);
	check_drawn(example, &(struct variety){ 4, 4, 3, 26, 9, 150, false, false }, 200);
	check_drawn(example, &(struct variety){ 1, 8, 4, 27, 8, 150, false, false }, 200);
}

void
check_rules(struct example *example)
{
	check_drawn(example, &(struct variety){ 1, 5, 3, 8, 6, 30, true, true }, 2500);
}

/* Long words in few letters make the plain searches stall, and so test what takes over. */
void
check_stalls(struct example *example)
{
	check_drawn(example, &(struct variety){ 3, 4, 2, 2, 8, 12, true, true }, 150);
	check_drawn(example, &(struct variety){ 3, 3, 1, 2, 10, 12, false, false }, 40);
}

/* A word that goes round a ring of cells and ends on its first is on no board, however wide the
 * ring. */
static void
check_loops(struct example *example)
{
	static const uint32_t down[] = { 0, 1, 0, -1U }, right[] = { 1, 0, -1U, 0 };
	enum { SIDE = 12 };

	for (uint32_t side = 1; side < SIDE; side++) {
		struct word word = { .length = 0 };
		example_draw(example, &(struct variety){ SIDE, SIDE, 26, 26, 3, 0, false, false });
		for (uint32_t step = 0, cell = 0; step <= 4 * side; step++) {
			const struct face *face = &example->board.tiles[cell]->face;
			memcpy(word.letters + word.length, face->letters,
			    face->length * sizeof(letter_t));
			word.length += face->length;
			example_add_word(example, &word);
			cell += down[step / side % 4] * SIDE + right[step / side % 4];
		}
		dict_free(&example->dict);
		example_build(example);
		check_everything(example);
	}
}

void
check_large_boards(struct example *example)
{
	check_drawn(example, &(struct variety){ 6, 20, 6, 26, 12, 100, false, false }, 60);
	check_drawn(example, &(struct variety){ 1, 20, 8, 26, 7, 60, true, true }, 300);
	check_loops(example);
}

void
check_wide_alphabets(struct example *example)
{
	check_drawn(example, &(struct variety){ 2, 5, 28, 120, 6, 200, false, false }, 80);
	check_drawn(example, &(struct variety){ 2, 5, 28, 11000, 5, 300, true, true }, 120);
}

/* The words are the tile 1 to side x side + 2 times over; the tile is given in the board's
 * notation. */
static void
check_one_tile(struct example *example, const char *tile, uint32_t side)
{
	struct word word = { .length = 0 };

	example_clear(example);
	buffer_add_string(&example->rules_text, "boggle min=1 points=1");
	for (uint32_t cell = 0; cell < side * side; cell++)
		buffer_add_byte(&example->board_text, tile[0]);
	example_read_board(example);
	while (word.length < (side * side + 2) * strlen(tile)) {
		word.letters[word.length] = (letter_t)tile[word.length % strlen(tile)];
		word.length++;
		example_add_word(example, &word);
	}
	example_build(example);
	if (side <= 3) {
		check_everything(example);
		return;
	}
	/* Too many paths for the reference; but a snake spells every word of whole tiles that fits.
	 */
	word.length = side * side * (uint32_t)strlen(tile);
	expected.totals = (struct totals){ word.length / strlen(tile), word.length / strlen(tile),
		word_spell(&word, expected.longest), word.length };
	for (size_t i = 0; i < example->count; i++)
		expected.words[i] =
		    (struct findings){ .found = (i + 1) % strlen(tile) == 0 && i < word.length,
			    .points = 1 };
	check_each_kernel(example);
	check_solution(example, DETAIL_PATHS);
	check_tracer(example);
}

void
check_repeated_letters(struct example *example)
{
	for (uint32_t side = 1; side <= 9; side++) {
		check_one_tile(example, "A", side);
		check_one_tile(example, "QU", side);
	}
}

/* A stamp of 8 or 16 bits that wrapped would take a word for one already seen. */
void
check_many_boards(struct example *example)
{
	static const struct variety variety = { 4, 4, 6, 6, 6, 100, false, false };
	const struct tile *usual[16];

	example_draw(example, &variety);
	memcpy((void *)usual, example->board.tiles, sizeof(usual));
	CHECK(example, rules_keep(&example->rules, &example->work.arena));
	const struct arena kept = example->work.arena;
	example->work.arena = (struct arena){ 0 };
	for (uint32_t i = 0; i < 140000; i++) {
		/* The full board returns at each multiple of 255, 256, 65,535 and 65,536 boards. */
		const bool full =
		    i < 1024 ? i % 255 == 0 || i % 256 == 0 : i % 65535 == 0 || i % 65536 == 0;
		for (uint32_t cell = 0; cell < COUNT_OF(usual); cell++)
			example->board.tiles[cell] =
			    full || cell < 2 ? usual[cell] : &tiles_a_to_z['Z' - 'A'];
		work_begin_unlimited(&example->work);
		board_survey(&example->board);
		CHECK(example,
		    search_begin(&example->search, &example->board, &example->rules,
		        &example->scratch, &example->work));
		if (i < 1024 || i % 65535 < 8)
			consult_reference(example, NULL);
		check_solution(example, DETAIL_TOTALS);
	}
	arena_free(&example->work.arena);
	example->work.arena = kept;
}

static void
edit_some(struct example *example, bool *present, bool removes)
{
	const enum edit edit = removes && one_in(example, 3) ? EDIT_REMOVED : EDIT_ADDED;
	const size_t count = draw(example, 1, 6);
	struct text words[6];
	size_t changes = 0, changed;

	for (size_t i = 0; i < count; i++) {
		const size_t index = draw(example, 0, (uint32_t)example->count - 1);
		CHECK(example, word_keep(&example->words[index], &words[i], &example->work));
		changes += present[index] != (edit == EDIT_ADDED);
		present[index] = edit == EDIT_ADDED;
	}
	CHECK(
	    example, lexicon_edit(&example->lexicon, &example->work, words, count, edit, &changed));
	CHECK(example, changed == changes);
}

/* The dictionary keeps a random half of the words, and edits add and remove any of them. */
static void
keep_half(struct example *example, bool *present)
{
	const char *words[WORDS_MAX];
	char bytes[WORD_BYTES_MAX];
	size_t count = 0;

	for (size_t i = 0; i < example->count; i++) {
		present[i] = one_in(example, 2);
		if (present[i])
			words[count++] = arena_string(
			    &example->work.arena, word_spell(&example->words[i], bytes));
	}
	dict_free(&example->dict);
	CHECK(example, trie_build(&example->dict.trie, words, count, &example->work.error));
	example->lexicon.edits = edits_new();
}

void
check_edits(struct example *example)
{
	bool present[WORDS_MAX];
	size_t size;

	for (int i = 0; i < 40; i++) {
		example_draw(example, &(struct variety){ 2, 4, 4, 40, 5, 80, true, true });
		keep_half(example, present);
		for (int round = 0; round < 30; round++) {
			edit_some(example, present, round >= 10);
			consult_reference(example, present);
			check_solution(
			    example, (enum detail)draw(example, DETAIL_TOTALS, DETAIL_PATHS));
		}
		check_coverage(example);
		CHECK(example, lexicon_size(&example->lexicon, &example->work, &size));
		for (size_t j = 0; j < example->count; j++) {
			CHECK(example,
			    lexicon_has(&example->lexicon, &example->words[j]) == present[j]);
			size -= present[j];
		}
		CHECK(example, size == 0);
	}
}
