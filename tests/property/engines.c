/*
 * Every engine, on every kernel, against the reference. An engine that declined every case would be
 * covered for by the next, so each is run by itself, and must take its share of the cases.
 */
#include <inttypes.h>
#include <stdio.h>

#include "search/coverage.h"
#include "search/set_paths.h"
#include "search/solve.h"
#include "search/wavefront.h"
#include "tests/property/expected.h"

enum { KERNELS_MAX = 8 };

/* Cases that were taken; or, as what is asked of a run, the least in a hundred. */
struct shares {
	int by_engine[ENGINES];         /* wavefront, windowed, depth-first, reach */
	int wavefront_32, wavefront_64; /* the wavefront's, by the function of the kernel */
	int with_paths, with_choices;   /* the wavefront's, of those kinds */
	int covered_by_wave, covered_by_sets;
};

static struct shares taken[KERNELS_MAX];

static void
count_wavefront(struct shares *took, const struct engine_input *input)
{
	if (input->paths_most > 0) {
		took->with_paths++;
		return;
	}
	++*(input->graph.count <= 32 ? &took->wavefront_32 : &took->wavefront_64);
	took->with_choices += input->graph.has_choices;
}

/* Runs so many engines, and marks those that took the case. A request must get the first of them.
 */
static void
check_engines(struct example *example, bool with_paths, struct shares *took, size_t count)
{
	const struct lexicon_part part = { &example->lexicon, &example->dict.trie, NULL, NULL };
	struct engine_input input = { &example->search, &part,
		.paths_most = with_paths ? WORDS_MAX : 0 };
	const struct engine *first = NULL;
	struct hits hits;

	CHECK(example, graph_compile(&input.graph, &example->search, part.trie));
	for (size_t i = 0; i < count; i++) {
		example->engine = engines[i].name;
		const enum outcome outcome =
		    engines[i].accepts(&input) ? engines[i].run(&input, &hits) : OUTCOME_DECLINED;
		CHECK(example, outcome != OUTCOME_FAILED);
		if (outcome == OUTCOME_DECLINED)
			continue;
		check_hits(example, &hits, with_paths);
		check_shortlist(example, &hits, &part);
		first = first != NULL ? first : &engines[i];
		took->by_engine[i] += !with_paths;
		if (i == ENGINE_WAVEFRONT)
			count_wavefront(took, &input);
	}
	example->engine = NULL;
	CHECK(example, count < ENGINES || first != NULL);
	if (count < ENGINES)
		return;
	const uint64_t condensings = example->scratch.condensings;
	const struct engine *chosen = engines_run(&input, &hits);
	CHECK(example, chosen == first || (chosen != NULL && input.is_trial));
	if (example->scratch.condensings > condensings)
		check_hits(example, &hits, with_paths);
}

/* Of several paths that are as good, every kernel must choose the same. */
static void
check_same_paths(struct example *example, struct solution *first)
{
	const struct listing listing = { ORDER_ALPHA, SCORE_MAX, true };
	struct solution solution;

	CHECK(example, solve_words(&example->search, &example->lexicon, &listing, &solution));
	if (first->count == 0)
		*first = solution;
	CHECK(example, solution.count == first->count);
	for (size_t i = 0; i < solution.count; i++) {
		const struct cells a = first->words[i].path, b = solution.words[i].path;
		CHECK(example,
		    a.count == b.count && memcmp(a.each, b.each, a.count * sizeof(*a.each)) == 0);
	}
}

static void
check_searches(struct example *example, struct shares *took)
{
	const struct kernel *found[KERNELS_MAX];
	struct solution first = { .words = NULL };

	for (size_t i = kernels_to_test(found); i-- > 0;) {
		example->scratch.kernel = found[i];
		check_engines(example, false, &took[i], ENGINES);
		check_engines(example, true, &took[i], i == 0 ? ENGINES : ENGINE_WAVEFRONT + 1);
		check_same_paths(example, &first);
	}
	check_totals(example);
	check_solution(example, false);
	check_solution(example, true);
	check_tracer(example);
}

/* Whether the sets settled every word; each that they settle must be right. */
static bool
check_set_cells(struct example *example, const struct vertex_sets *sets)
{
	const struct trie *trie = &example->dict.trie;
	uint8_t buffer[WORD_SYMBOLS_MAX];
	struct word_cells cells;
	bool settled = true;

	for (size_t i = 0; i < example->count; i++) {
		const struct findings *wanted = &expected.words[i];
		if (!wanted->found)
			continue;
		const enum outcome outcome = set_cells_find(sets,
		    trie_symbols(trie, trie_find(trie, &example->words[i]), buffer), &cells,
		    &example->work);
		settled &= outcome == OUTCOME_DONE;
		for (uint32_t cell = 0; outcome == OUTCOME_DONE && cell < example->board.cells;
		     cell++)
			CHECK(example,
			    (cells.starts >> cell & 1) == wanted->starts[cell] &&
			        (cells.uses >> cell & 1) == wanted->uses[cell]);
	}
	return settled;
}

static void
check_coverages(struct example *example)
{
	const struct kernel *found[KERNELS_MAX];
	struct vertex_sets sets;
	struct wave_words words;
	struct graph graph;

	CHECK(example, graph_compile(&graph, &example->search, &example->dict.trie));
	if (!vertex_sets_can_hold(&graph, &example->search)) {
		check_coverage(example);
		return;
	}
	vertex_sets_fill(&sets, &graph, &example->search);
	const bool settled = check_set_cells(example, &sets);
	for (size_t i = kernels_to_test(found); i-- > 0;) {
		example->scratch.kernel = found[i];
		taken[i].covered_by_sets += settled;
		taken[i].covered_by_wave +=
		    wavefront_cover(&example->search, &sets, false, &words) == OUTCOME_DONE;
		check_coverage(example);
	}
}

static void
check_everything(struct example *example)
{
	consult_reference(example, NULL);
	check_searches(example, taken);
	check_coverages(example);
	if (!one_in(example, 3))
		return;
	example_anchor(example);
	consult_reference(example, NULL);
	check_searches(example, (struct shares[KERNELS_MAX]){ { .wavefront_32 = 0 } });
	example->search.start = example->search.through = ANY_CELL;
	consult_reference(example, NULL);
}

static void
check_share(struct example *example, const char *name, int count, int cases, int percent)
{
	printf("%s, kernel %s: took %d of %d\n", name, example->scratch.kernel->name, count, cases);
	CHECK(example, count * 100 >= cases * percent);
}

static void
check_drawn(struct example *example, struct variety variety, int cases, struct shares least)
{
	const struct kernel *found[KERNELS_MAX];
	size_t words = 0;

	memset(taken, 0, sizeof(taken));
	for (int i = 0; i < cases; i++) {
		example_draw(example, &variety);
		check_everything(example);
		words += expected.totals.count;
	}
	CHECK(example, words > (size_t)cases); /* or the cases would prove little */
	for (size_t k = kernels_to_test(found); k-- > 0;) {
		example->scratch.kernel = found[k];
		for (size_t i = 0; i < ENGINES; i++)
			check_share(example, engines[i].name, taken[k].by_engine[i], cases,
			    least.by_engine[i]);
		check_share(example, "up_to_32", taken[k].wavefront_32, cases, least.wavefront_32);
		check_share(example, "up_to_64", taken[k].wavefront_64, cases, least.wavefront_64);
		check_share(example, "paths", taken[k].with_paths, cases, least.with_paths);
		check_share(example, "choices", taken[k].with_choices, cases, least.with_choices);
		check_share(example, "wave's cover", taken[k].covered_by_wave, cases,
		    least.covered_by_wave);
		check_share(
		    example, "sets' cover", taken[k].covered_by_sets, cases, least.covered_by_sets);
	}
}

void
check_kernels(struct example *example)
{
	check_drawn(example, (struct variety){ 4, 4, 3, 26, 9, 150, false, false }, 200,
	    (struct shares){ { 95, 95, 95, 100 }, 95, 0, 95, 0, 95, 95 });
	check_drawn(example, (struct variety){ 1, 8, 4, 27, 8, 150, false, false }, 200,
	    (struct shares){ { 90, 95, 95, 100 }, 60, 10, 90, 0, 85, 90 });
}

void
check_rules(struct example *example)
{
	check_drawn(example, (struct variety){ 1, 5, 3, 8, 6, 30, true, true }, 2500,
	    (struct shares){ { 70, 24, 70, 100 }, 68, 0, 60, 20, 60, 70 });
	check_drawn(example, (struct variety){ 5, 7, 5, 12, 6, 40, true, false }, 500,
	    (struct shares){ { 85, 6, 95, 100 }, 0, 75, 85, 30, 70, 85 });
}

/* Long words in few letters make the plain searches stall, and so test what takes over. */
void
check_stalls(struct example *example)
{
	check_drawn(example, (struct variety){ 3, 4, 2, 2, 8, 12, true, true }, 150,
	    (struct shares){ { 55, 10, 65, 100 }, 55, 0, 45, 10, 45, 60 });
	check_drawn(example, (struct variety){ 3, 3, 1, 2, 10, 12, false, false }, 40,
	    (struct shares){ { 80, 80, 80, 100 }, 80, 0, 80, 0, 80, 80 });
}

/*
 * A word that goes round a ring of cells and ends on its first is on no board, however wide the
 * ring.
 */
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
	check_drawn(example, (struct variety){ 6, 20, 6, 26, 12, 100, false, false }, 60,
	    (struct shares){ .by_engine = { 0, 90, 90, 100 } });
	check_drawn(example, (struct variety){ 1, 20, 8, 26, 7, 60, true, true }, 300,
	    (struct shares){ .by_engine = { 0, 1, 70, 100 } });
	check_loops(example);
}

void
check_wide_alphabets(struct example *example)
{
	check_drawn(example, (struct variety){ 2, 5, 28, 120, 6, 200, false, false }, 80,
	    (struct shares){ { 90, 90, 90, 100 }, 80, 0, 90, 0, 90, 90 });
	check_drawn(example, (struct variety){ 2, 5, 50, 130, 5, 150, true, true }, 200,
	    (struct shares){ { 60, 6, 60, 100 }, 50, 0, 50, 15, 50, 60 });
	check_drawn(example, (struct variety){ 2, 5, 28, 11000, 5, 300, true, true }, 120,
	    (struct shares){ { 60, 6, 60, 100 }, 50, 0, 50, 10, 50, 60 });
}

/*
 * The words are the tile 1 to side x side + 2 times over; the tile is given in the board's
 * notation.
 */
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
	/*
	 * Too many paths for the reference; but a snake spells every word of whole tiles that fits.
	 */
	word.length = side * side * (uint32_t)strlen(tile);
	expected.totals = (struct totals){ word.length / strlen(tile), word.length / strlen(tile),
		word_to_utf8(&word, expected.longest), .longest_length = word.length };
	for (size_t i = 0; i < example->count; i++)
		expected.words[i] =
		    (struct findings){ .found = (i + 1) % strlen(tile) == 0 && i < word.length,
			    .points = 1 };
	check_searches(example, taken);
}

void
check_repeated_letters(struct example *example)
{
	for (uint32_t side = 1; side <= 9; side++) {
		check_one_tile(example, "A", side);
		check_one_tile(example, "QU", side);
	}
}

/* Every word of A and B, of up to seven letters, is on a 4x4 of such tiles, by countless paths. */
static void
check_one_choice(struct example *example, const char *tile)
{
	enum { LONGEST = 7, WORDS = (2 << LONGEST) - 2 };
	struct shares took[KERNELS_MAX] = { { .wavefront_32 = 0 } };
	struct coverage coverage;

	example_clear(example);
	buffer_add_string(&example->rules_text, "boggle min=1 points=1");
	for (uint32_t cell = 0; cell < 16; cell++)
		buffer_add_string(&example->board_text, tile);
	example_read_board(example);
	for (uint32_t i = 0; i < WORDS; i++) {
		struct word word = { .length = 0 };
		for (uint32_t rest = i + 2; rest > 1; rest /= 2)
			word.letters[word.length++] = 'A' + rest % 2;
		example_add_word(example, &word);
		expected.words[i] = (struct findings){ .found = true, .points = 1 };
	}
	example_build(example);
	expected.totals =
	    (struct totals){ WORDS, WORDS, TEXT("AAAAAAA"), .longest_length = LONGEST };
	check_searches(example, took);
	CHECK(example, took[0].by_engine[ENGINE_WAVEFRONT] == 0);
	CHECK(example, coverage_find(&example->search, &example->lexicon, &coverage));
	for (uint32_t cell = 0; cell < 16; cell++)
		CHECK(example, coverage.starts[cell] == WORDS && coverage.uses[cell] == WORDS);
}

void
check_overflows(struct example *example)
{
	check_one_choice(example, "?");
	check_one_choice(example, "[A|B]");
	check_one_choice(example, "[A|B|A|B]");
	check_one_choice(example, "[A|?|B]");
}

/* Makes a third of the tiles wildcards, and gives the wave so little room that it must split. In
 * half of the cases the tracer must take its second way. */
static void
check_cramped(struct example *example, struct variety variety, int cases)
{
	const struct kernel *found[KERNELS_MAX];

	example->scratch.splits = example->scratch.condensings = example->scratch.repeated_points =
	    0;
	for (int i = 0; i < cases; i++) {
		example_draw(example, &variety);
		for (uint32_t cell = 0; cell < example->board.cells; cell++)
			if (one_in(example, 3))
				example->board.tiles[cell] = &tile_wildcard;
		buffer_truncate(&example->board_text, 0);
		board_write(&example->board, &example->board_text);
		board_survey(&example->board);
		CHECK(example,
		    search_begin(&example->search, &example->board, &example->rules,
		        &example->scratch, &example->work));
		example->scratch.wave.room = 8U << draw(example, 0, 7);
		example->scratch.is_impatient = i % 2 == 0;
		check_everything(example);
	}
	printf("split %" PRIu64 " times, condensed %" PRIu64 ", and met a point again %" PRIu64
	       "\n",
	    example->scratch.splits, example->scratch.condensings,
	    example->scratch.repeated_points);
	CHECK(example, example->scratch.splits > (uint64_t)cases * kernels_to_test(found));
	CHECK(example, example->scratch.condensings > (uint64_t)cases);
	CHECK(example, example->scratch.repeated_points > (uint64_t)cases);
}

void
check_wildcards(struct example *example)
{
	check_cramped(example, (struct variety){ 2, 4, 6, 26, 5, 60, true, true }, 400);
	check_cramped(example, (struct variety){ 2, 4, 28, 300, 4, 150, true, true }, 200);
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
		check_totals(example);
	}
	arena_free(&example->work.arena);
	example->work.arena = kept;
}
