/* The solver of Strands, against a search that tries every path of every word in turn. */
#include <stdio.h>
#include <stdlib.h>

#include "search/strands.h"
#include "tests/property/property.h"
#include "tests/property/reference.h"

enum { CELLS_MAX = 25, PATHS_MAX = 400, LINES_MAX = 3000, LINE_BYTES = 256, KNOWN_MAX = 2 };

struct laid {
	uint16_t cells[CELLS_MAX];
	uint32_t steps;
	char text[LINE_BYTES];
	uint32_t letters;
	bool is_known, is_word; /* the latter, if it may stand alone */
};

struct plain {
	struct example *example;
	const struct puzzle *puzzle;
	struct rules any_length;
	struct board
	    blank; /* of the same size, all wildcards: it tells only which steps are allowed */
	struct laid paths[PATHS_MAX], chosen[CELLS_MAX];
	uint32_t path_count;
	char lines[LINES_MAX][LINE_BYTES];
	uint32_t line_count;
	bool overflowed;
};

static uint32_t
cells_of(const struct laid *strands, uint32_t count)
{
	uint32_t cells = 0;

	for (const struct laid *laid = strands; laid < strands + count; laid++)
		for (uint32_t i = 0; i < laid->steps; i++)
			cells |= bit32(laid->cells[i]);
	return cells;
}

/* No cell is used twice, and no two steps have the same middle. */
static bool
are_apart(const struct plain *plain, const struct laid *strands, uint32_t count)
{
	const uint32_t columns = plain->blank.columns;
	bool middles[10][10] = { { false } }, apart = true;
	uint32_t steps = 0;

	for (const struct laid *laid = strands; laid < strands + count; laid++) {
		steps += laid->steps;
		for (uint32_t i = 1; i < laid->steps; i++) {
			const uint32_t a = laid->cells[i - 1], b = laid->cells[i];
			bool *middle =
			    &middles[a / columns + b / columns][a % columns + b % columns];
			apart &= !*middle;
			*middle = true;
		}
	}
	return apart && bits_count(cells_of(strands, count)) == steps;
}

static bool
may_be_walked(const struct plain *plain, const struct laid *laid)
{
	struct word word = { .length = laid->steps };

	for (uint32_t i = 0; i < laid->steps; i++)
		word.letters[i] = 'A';
	return are_apart(plain, laid, 1) &&
	    reference_find(&plain->blank, &plain->any_length, &word,
	        &(struct cells){ laid->cells, laid->steps })
	        .found;
}

static void
find_paths(struct plain *plain, const struct word *word, uint32_t at, struct laid laid)
{
	const struct board *board = &plain->example->board;

	if (at == word->length) {
		plain->overflowed |= plain->path_count == PATHS_MAX;
		if (!plain->overflowed)
			plain->paths[plain->path_count++] = laid;
		return;
	}
	for (uint32_t cell = 0; cell < board->cells && !plain->overflowed; cell++)
		for (const struct face *face = tile_faces(board->tiles[cell]); face != NULL;
		     face = face->other) {
			if (!face_fits(face, word, at) || (cells_of(&laid, 1) & bit32(cell)))
				continue;
			laid.cells[laid.steps++] = (uint16_t)cell;
			if (may_be_walked(plain, &laid))
				find_paths(plain, word, at + face->length, laid);
			laid.steps--;
		}
}

static void
add_word(struct plain *plain, const struct word *word, bool is_known)
{
	const struct rules *rules = &plain->example->rules;
	struct laid laid = { .letters = word->length,
		.is_known = is_known,
		.is_word = is_known || (word->length >= rules->min && word->length <= rules->max) };

	letters_write(laid.text, word->letters, word->length);
	find_paths(plain, word, 0, laid);
}

static int
compare_strings(const void *a, const void *b)
{
	return strcmp(a, b);
}

static void
note_line(struct plain *plain, uint32_t count)
{
	char words[CELLS_MAX][LINE_BYTES], line[LINE_BYTES] = "";
	uint32_t known = 0;

	for (uint32_t i = 0; i < count; i++) {
		strlcpy(words[i], plain->chosen[i].text, LINE_BYTES);
		known += plain->chosen[i].is_known;
		for (uint32_t j = 0; j < i; j++)
			if (strcmp(words[i], words[j]) == 0)
				return;
	}
	if (known < plain->puzzle->known_count ||
	    (plain->puzzle->strand_count > 0 && count != plain->puzzle->strand_count))
		return;
	qsort(words + 1, count - 1, LINE_BYTES, compare_strings);
	for (uint32_t i = 0; i < count; i++)
		snprintf(line + strlen(line), sizeof(line) - strlen(line), "%s%.200s",
		    i > 0 ? "," : "", words[i]);
	for (uint32_t i = 0; i < plain->line_count; i++)
		if (strcmp(plain->lines[i], line) == 0)
			return;
	plain->overflowed |= plain->line_count == LINES_MAX;
	if (!plain->overflowed)
		strlcpy(plain->lines[plain->line_count++], line, LINE_BYTES);
}

static void
fill(struct plain *plain, uint32_t count)
{
	const struct board *board = &plain->example->board;
	const uint32_t taken = cells_of(plain->chosen, count);
	uint32_t cell = 0;

	while (cell < board->cells && ((taken & bit32(cell)) || tile_is_hole(board->tiles[cell])))
		cell++;
	if (cell == board->cells)
		note_line(plain, count);
	for (uint32_t i = 0; cell < board->cells && i < plain->path_count && !plain->overflowed;
	     i++) {
		const uint32_t cells = cells_of(&plain->paths[i], 1);
		if (!plain->paths[i].is_word || !(cells & bit32(cell)) || (cells & taken))
			continue;
		plain->chosen[count] = plain->paths[i];
		if (are_apart(plain, plain->chosen, count + 1))
			fill(plain, count + 1);
	}
}

static bool
spans(const struct board *board, const struct laid *laid)
{
	uint32_t rows = 0, columns = 0;

	for (uint32_t i = 0; i < laid->steps; i++) {
		rows |= bit32(laid->cells[i] / board->columns);
		columns |= bit32(laid->cells[i] % board->columns);
	}
	return bits_count(rows) == board->rows || bits_count(columns) == board->columns;
}

static void
run_together(struct plain *plain, struct laid before, uint32_t words)
{
	for (const struct laid *part = plain->paths;
	     part < plain->paths + plain->path_count && !plain->overflowed; part++) {
		struct laid joined = words > 0 ? before : *part;
		if (words > 0) {
			if (part->is_known || (cells_of(part, 1) & cells_of(&before, 1)))
				continue;
			memcpy(joined.cells + joined.steps, part->cells,
			    part->steps * sizeof(*part->cells));
			joined.steps += part->steps;
			joined.letters += part->letters;
			strlcat(joined.text, part->text, LINE_BYTES);
			joined.is_word = joined.letters >= plain->example->rules.min;
			if (!may_be_walked(plain, &joined))
				continue;
		}
		plain->chosen[0] = joined;
		if (joined.is_word && spans(&plain->blank, &joined))
			fill(plain, 1);
		if (words + 1 < SPANGRAM_WORDS_MAX && !joined.is_known)
			run_together(plain, joined, words + 1);
	}
}

static void
solve_plainly(struct plain *plain, struct example *example, const struct puzzle *puzzle)
{
	plain->example = example;
	plain->puzzle = puzzle;
	plain->any_length = rules_for_any_length(&example->rules);
	plain->path_count = plain->line_count = 0;
	plain->overflowed = false;
	CHECK(example,
	    board_allocate(
	        &plain->blank, example->board.rows, example->board.columns, &example->work));
	for (uint32_t cell = 0; cell < plain->blank.cells; cell++)
		plain->blank.tiles[cell] = &tile_wildcard;
	for (size_t i = 0; i < example->count; i++)
		add_word(plain, &example->words[i], false);
	for (uint32_t i = 0; i < puzzle->known_count; i++)
		add_word(plain, &puzzle->known[i], true);
	plain->overflowed |= plain->path_count > 70;
	run_together(plain, (struct laid){ .steps = 0 }, 0);
}

/* Its paths are apart, may be walked, and use every tile; its line is one of the plain search's. */
static void
check_filling(struct plain *plain, const struct filling *filling)
{
	struct example *example = plain->example;
	const uint8_t *cell = filling->cells;
	uint32_t line = 0;

	for (uint32_t i = 0; i < filling->count; i++) {
		struct laid *laid = &plain->chosen[i];
		for (laid->steps = 0; laid->steps < filling->steps[i];)
			laid->cells[laid->steps++] = *cell++;
		CHECK(example, may_be_walked(plain, laid));
	}
	CHECK(example,
	    are_apart(plain, plain->chosen, filling->count) && spans(&plain->blank, plain->chosen));
	for (uint32_t i = 0; i < example->board.cells; i++)
		CHECK(example,
		    (cells_of(plain->chosen, filling->count) >> i & 1) !=
		        tile_is_hole(example->board.tiles[i]));
	while (line < plain->line_count && !text_equal(filling->words, text_of(plain->lines[line])))
		line++;
	CHECK(example, line < plain->line_count);
	plain->lines[line][0] = '\0';
}

/* Returns how many fillings there are; or 0, for a case that is too large. */
static size_t
check_puzzle(struct example *example, struct puzzle *puzzle)
{
	static struct plain plain;
	struct fillings all, first;
	bool is_complete;

	solve_plainly(&plain, example, puzzle);
	if (plain.overflowed)
		return 0;
	CHECK(example, strands_solve(puzzle, &all, &is_complete));
	CHECK(example, is_complete ? all.count == plain.line_count : all.count <= plain.line_count);
	for (size_t i = 0; i < all.count; i++) {
		check_filling(&plain, all.each[i]);
		CHECK(example, i == 0 || all.each[i - 1]->cost <= all.each[i]->cost);
	}
	if (!is_complete)
		return 0;
	puzzle->limit = draw(example, 1, 4);
	CHECK(example,
	    strands_solve(puzzle, &first, &is_complete) &&
	        first.count == MIN(all.count, puzzle->limit));
	for (size_t i = 0; i < first.count; i++)
		CHECK(example, text_equal(first.each[i]->words, all.each[i]->words));
	return all.count;
}

void
check_strands(struct example *example)
{
	size_t filled = 0, several = 0, counted = 0, with_known = 0, large = 0;

	for (int i = 0; i < 2000; i++) {
		const bool is_large = one_in(example, 5);
		example_draw(example,
		    &(struct variety){ is_large ? 4 : 1, is_large ? 5 : 3, is_large ? 20 : 4, 30, 4,
		        is_large ? 90 : 14, one_in(example, 2), true });
		example->lexicon.common = 1;
		const uint32_t from = draw(example, 0, (uint32_t)example->count - 1);
		struct puzzle puzzle = { &example->search, &example->lexicon, &example->words[from],
			one_in(example, 2)
			    ? MIN(draw(example, 1, KNOWN_MAX), (uint32_t)example->count - from)
			    : 0,
			one_in(example, 2) ? draw(example, 1, 4) + 4 * is_large : 0,
			.limit = UINT32_MAX };
		const size_t count = example->rules.wrap || example->rules.reuse
		    ? 0
		    : check_puzzle(example, &puzzle);
		filled += count > 0;
		several += count > 4;
		counted += count > 0 && puzzle.strand_count > 0;
		with_known += count > 0 && puzzle.known_count > 0;
		large += count > 0 && is_large;
	}
	printf("%zu filled: %zu in several ways, %zu counted, %zu with known words, %zu large\n",
	    filled, several, counted, with_known, large);
	CHECK(
	    example, filled > 140 && several > 25 && counted > 30 && with_known > 12 && large > 2);
}
