/* Works out where a word's letters can lie, and how much a path of it can be worth. */
#include "search/positions.h"

#include <sys/param.h>

enum { CELL_EFFORT = 6 };

struct finder {
	struct letter_positions *positions;
	const struct search *search;
	const struct word *word;
	uint32_t cells;
};

static uint8_t *
lengths_at(const struct finder *finder, uint32_t from)
{
	return &finder->positions->lengths[(size_t)from * finder->cells];
}

/* The lengths of the cell's faces that match the word from that letter on, as a set. */
static uint8_t
lengths_fitting(const struct finder *finder, uint32_t from, uint32_t cell)
{
	uint32_t lengths = 0;

	for (const struct face *face = tile_faces(finder->search->board->tiles[cell]); face;
	     face = face->other)
		lengths |= face_fits(face, finder->word, from) ? bit32(face->length) >> 1 : 0;
	return (uint8_t)lengths;
}

/* Marks the neighbours of a cell as able to begin at that letter. */
static void
open_around(const struct finder *finder, uint32_t cell, uint32_t from)
{
	for (uint32_t d = 0; d < DIRECTIONS; d++) {
		const uint32_t next = finder->search->grid->around[cell][d];
		if (next < finder->cells)
			lengths_at(finder, from)[next] = 1;
	}
}

/* Places that letter on the cells that the earlier letters reach. */
static void
reach_forwards(const struct finder *finder, uint32_t from)
{
	uint8_t *lengths = lengths_at(finder, from);

	for (uint32_t cell = 0; cell < finder->cells; cell++) {
		if (from > 0 && lengths[cell] == 0)
			continue;
		lengths[cell] = lengths_fitting(finder, from, cell);
		for (uint32_t rest = lengths[cell]; rest != 0; rest &= rest - 1)
			if (from + bits_lowest(rest) + 1 < finder->word->length)
				open_around(finder, cell, from + bits_lowest(rest) + 1);
	}
}

/* Whether the word ends before letter `to`, or that letter can lie next to the cell. */
static bool
can_go_on(const struct finder *finder, uint32_t cell, uint32_t to)
{
	for (uint32_t d = 0; d < DIRECTIONS && to < finder->word->length; d++) {
		const uint32_t next = finder->search->grid->around[cell][d];
		if (next < finder->cells && lengths_at(finder, to)[next] != 0)
			return true;
	}
	return to == finder->word->length;
}

/* Drops the places of that letter from which the word cannot be finished, and counts the rest. */
static void
reach_backwards(const struct finder *finder, uint32_t from)
{
	uint8_t *lengths = lengths_at(finder, from);

	for (uint32_t cell = 0; cell < finder->cells; cell++)
		for (uint32_t rest = lengths[cell]; rest != 0; rest &= rest - 1) {
			const uint32_t to = from + bits_lowest(rest) + 1;
			if (!can_go_on(finder, cell, to)) {
				lengths[cell] &= (uint8_t)~bit32(bits_lowest(rest));
				continue;
			}
			finder->positions->usable[cell] = 1;
			for (uint32_t letter = from; letter < to; letter++)
				finder->positions->choices[letter]++;
		}
}

/* The most of one letter, or of any for LETTER_ANY, that a face of the tile has. */
static uint32_t
tile_supply(const struct tile *tile, letter_t letter)
{
	uint32_t most = 0;

	for (const struct face *face = tile_faces(tile); face != NULL; face = face->other) {
		uint32_t count = 0;
		for (uint32_t i = 0; i < face->length; i++)
			count += face->letters[i] == letter;
		most = MAX(most, count);
	}
	return most;
}

/* How often the usable cells can show the letter, counting no further than needed. */
static uint32_t
supply(const struct finder *finder, letter_t letter, uint32_t needed)
{
	uint32_t count = 0;

	for (uint32_t cell = 0; cell < finder->cells && count < needed; cell++)
		if (finder->positions->usable[cell] != 0)
			count += tile_supply(finder->search->board->tiles[cell], letter);
	return MIN(count, needed);
}

/* Whether the usable cells have each letter often enough, or wildcards for those that they lack. */
static bool
has_enough_letters(const struct finder *finder)
{
	const struct word *word = finder->word;
	uint32_t lacking = 0;

	for (uint32_t i = 0; i < word->length; i++) {
		uint32_t earlier = 0, all = 0;
		for (uint32_t j = 0; j < word->length; j++) {
			earlier += j < i && word->letters[j] == word->letters[i];
			all += word->letters[j] == word->letters[i];
		}
		if (earlier == 0)
			lacking += all - supply(finder, word->letters[i], all);
	}
	return supply(finder, LETTER_ANY, lacking) == lacking;
}

static void
raise_to(struct worth *bound, struct worth worth)
{
	bound->sum = MAX(worth.sum, bound->sum);
	bound->product = MAX(worth.product, bound->product);
}

/* The best sum, and apart from it the best product, of the faces placed at a letter; by length. */
static void
best_faces(const struct finder *finder, uint32_t from, struct worth *best)
{
	const struct search *search = finder->search;

	memset(best, 0, (TILE_LETTERS_MAX + 1) * sizeof(*best));
	for (uint32_t cell = 0; cell < finder->cells; cell++) {
		const struct tile *tile = search->board->tiles[cell];
		for (const struct face *face = tile_faces(tile); face != NULL; face = face->other)
			if (letter_positions_allow(finder->positions, search, from, cell, face) &&
			    face_fits(face, finder->word, from))
				raise_to(&best[face->length],
				    worth_of_face(&search->scoring, tile, face));
	}
}

/*
 * Without reuse, each cell adds its bonus at most once to what the letters alone are worth. Nor can
 * a path be worth more than all of the cells together, which is less where wildcards are worth 0.
 */
static struct worth
ceiling_without_reuse(const struct finder *finder)
{
	const struct scoring *scoring = &finder->search->scoring;
	struct worth ceiling = {
		worth_of_letters(scoring, finder->word->letters, finder->word->length), 1
	};
	uint64_t all = 0;

	for (uint32_t cell = 0; cell < finder->cells; cell++) {
		const struct tile *tile = finder->search->board->tiles[cell];
		struct worth bonus = WORTH_NOTHING, whole = WORTH_NOTHING;
		for (const struct face *face = tile_faces(tile);
		     face && finder->positions->usable[cell]; face = face->other) {
			struct worth worth = worth_of_face(scoring, tile, face);
			const uint64_t plain =
			    worth_of_letters(scoring, face->letters, face->length);
			raise_to(&whole, worth);
			worth.sum = worth.sum > plain ? worth.sum - plain : 0;
			raise_to(&bonus, worth);
		}
		ceiling = worth_join(ceiling, bonus);
		all = score_add(all, whole.sum);
	}
	ceiling.sum = MIN(ceiling.sum, all);
	return ceiling;
}

/* Sets `before`, `after` and `ceiling`. */
static bool
find_bounds(const struct finder *finder)
{
	struct letter_positions *positions = finder->positions;
	const uint32_t length = finder->word->length;
	struct worth best[WORD_LETTERS_MAX][TILE_LETTERS_MAX + 1];

	for (uint32_t i = 0; i <= length; i++)
		positions->before[i] = positions->after[i] = WORTH_NOTHING;
	for (uint32_t from = 0; from < length; from++) {
		if (!work_spend(finder->search->work, (size_t)finder->cells * CELL_EFFORT))
			return false;
		best_faces(finder, from, best[from]);
		for (uint32_t n = 1; n <= TILE_LETTERS_MAX && from + n <= length; n++)
			if (best[from][n].product > 0)
				raise_to(&positions->before[from + n],
				    worth_join(positions->before[from], best[from][n]));
	}
	for (uint32_t from = length; from-- > 0;)
		for (uint32_t n = 1; n <= TILE_LETTERS_MAX && from + n <= length; n++)
			if (best[from][n].product > 0)
				raise_to(&positions->after[from],
				    worth_join(positions->after[from + n], best[from][n]));
	positions->ceiling =
	    finder->search->grid->reuse ? positions->after[0] : ceiling_without_reuse(finder);
	return true;
}

static bool
clear_positions(struct letter_positions *positions, const struct search *search, uint32_t length)
{
	const size_t cells = search->board->cells;

	if (positions->rows < length) {
		positions->rows = MIN(2 * length, WORD_LETTERS_MAX);
		positions->lengths = WORK_NEW(search->work, uint8_t, positions->rows * cells);
		positions->usable = WORK_NEW(search->work, uint32_t, cells);
	}
	if (positions->lengths == NULL || positions->usable == NULL)
		return false;
	if (!work_spend(search->work, length * (cells + length)))
		return false;
	memset(positions->lengths, 0, length * cells);
	memset(positions->usable, 0, cells * sizeof(*positions->usable));
	memset(positions->choices, 0, sizeof(positions->choices));
	return true;
}

bool
letter_positions_find(
    struct letter_positions *positions, const struct search *search, const struct word *word)
{
	const struct finder finder = { positions, search, word, search->board->cells };

	if (!clear_positions(positions, search, word->length))
		return false;
	for (uint32_t from = 0; from < word->length; from++) {
		if (!work_spend(search->work, 2 * (size_t)finder.cells * CELL_EFFORT))
			return false;
		reach_forwards(&finder, from);
	}
	for (uint32_t from = word->length; from-- > 0;) {
		if (!work_spend(search->work, (size_t)finder.cells))
			return false;
		reach_backwards(&finder, from);
	}
	positions->possible =
	    positions->choices[0] > 0 && (search->grid->reuse || has_enough_letters(&finder));
	if (!positions->possible || !search_paths_differ(search))
		return true;
	return find_bounds(&finder);
}
