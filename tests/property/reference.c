#include "tests/property/reference.h"

#include "game/rules.h"

struct walk {
	const struct board *board;
	const struct rules *rules;
	const struct word *word;
	const struct cells *only;
	uint32_t start, through;
	struct findings *findings;
	uint32_t path[WORD_LETTERS_MAX], steps;
	int down, right; /* of a line */
};

static uint64_t
letter_value(const struct rules *rules, letter_t letter)
{
	if (rules->values.set != NULL && letter >= 'A' && letter <= 'Z')
		return rules->values.set->a_to_z[letter - 'A'];
	for (uint32_t i = 0; i < rules->values.count; i++)
		if (rules->values.list[i].letter == letter)
			return rules->values.list[i].value;
	return 0;
}

static uint64_t
tile_value(const struct rules *rules, const struct tile *tile, const struct face *face)
{
	uint64_t value = 0;

	for (uint32_t i = 0; i < face->length && face->letters[i] != LETTER_ANY; i++)
		value += letter_value(rules, face->letters[i]);
	return tile->has_value ? tile->value : value;
}

static uint64_t
length_points(const struct points *table, uint32_t length)
{
	uint64_t points = 0;

	for (uint32_t letter = 0; letter < length; letter++)
		points = letter < table->count ? table->by_length[letter] : points + table->step;
	return points;
}

static uint64_t
hundredths_of(const struct times *table, uint32_t length)
{
	uint64_t hundredths = 100;

	for (uint32_t letter = 0; letter < length && letter < table->count; letter++)
		hundredths = table->by_length[letter];
	return hundredths;
}

static bool
shows(const struct face *face, const struct word *word, uint32_t at)
{
	if (face->length == 0 || at + face->length > word->length)
		return false;
	if ((face->first_only && at != 0) || (face->last_only && at + face->length != word->length))
		return false;
	for (uint32_t i = 0; i < face->length; i++)
		if (face->letters[i] != LETTER_ANY && face->letters[i] != word->letters[at + i])
			return false;
	return true;
}

/* The cell that a move leads to, or -1. */
static int
move(const struct walk *walk, uint32_t cell, int down, int right)
{
	const int rows = (int)walk->board->rows, columns = (int)walk->board->columns;
	int row = (int)cell / columns + down, column = (int)cell % columns + right;
	const int in_square = (down + 1) * 3 + right + 1;

	if (in_square != 4 && (walk->rules->directions >> (in_square - (in_square > 4)) & 1) == 0)
		return -1;
	if (walk->rules->moves == MOVES_ROOK && down != 0 && right != 0)
		return -1;
	if (walk->rules->moves == MOVES_LINE && (down != walk->down || right != walk->right))
		return -1;
	if (walk->rules->wrap) {
		row = (row + rows) % rows;
		column = (column + columns) % columns;
	}
	if (row < 0 || row >= rows || column < 0 || column >= columns)
		return -1;
	return row * columns + column != (int)cell ? row * columns + column : -1;
}

static bool
may_enter(const struct walk *walk, uint32_t cell)
{
	for (uint32_t i = 0; i < walk->steps; i++)
		if (walk->path[i] == cell && !walk->rules->reuse)
			return false;
	return walk->only == NULL ||
	    (walk->steps < walk->only->count && walk->only->each[walk->steps] == cell);
}

static void
note_path(const struct walk *walk, uint64_t worth)
{
	struct findings *findings = walk->findings;
	const uint32_t length = walk->word->length;
	const uint64_t points = (worth + length_points(&walk->rules->points, length)) *
	    hundredths_of(&walk->rules->times, length) / 100;
	bool passes = walk->through == ANY_CELL;

	for (uint32_t i = 0; i < walk->steps; i++)
		passes |= walk->path[i] == walk->through;
	if (!passes || (walk->start != ANY_CELL && walk->path[0] != walk->start) ||
	    (walk->only != NULL && walk->steps != walk->only->count))
		return;
	findings->found = true;
	findings->points = points > findings->points ? points : findings->points;
	findings->starts[walk->path[0]] = true;
	for (uint32_t i = 0; i < walk->steps; i++)
		findings->uses[walk->path[i]] = true;
}

static void enter(struct walk *walk, uint32_t cell, uint32_t at, uint64_t sum, uint64_t product);

static void
leave(struct walk *walk, uint32_t cell, uint32_t at, uint64_t sum, uint64_t product)
{
	if (at == walk->word->length) {
		note_path(walk, sum * product);
		return;
	}
	for (int down = -1; down <= 1; down++)
		for (int right = -1; right <= 1; right++) {
			const int next = move(walk, cell, down, right);
			if (next >= 0)
				enter(walk, (uint32_t)next, at, sum, product);
		}
}

static void
enter(struct walk *walk, uint32_t cell, uint32_t at, uint64_t sum, uint64_t product)
{
	const struct tile *tile = walk->board->tiles[cell];

	for (const struct face *face = &tile->face; face != NULL; face = face->other) {
		if (!shows(face, walk->word, at) || !may_enter(walk, cell))
			continue;
		walk->path[walk->steps++] = cell;
		leave(walk, cell, at + face->length,
		    sum + tile_value(walk->rules, tile, face) * tile->letter_multiplier,
		    product * tile->word_multiplier);
		walk->steps--;
	}
}

struct findings
reference_find(const struct board *board, const struct rules *rules, const struct word *word,
    const struct cells *only)
{
	return reference_find_anchored(board, rules, word, only, ANY_CELL, ANY_CELL);
}

struct findings
reference_find_anchored(const struct board *board, const struct rules *rules,
    const struct word *word, const struct cells *only, uint32_t start, uint32_t through)
{
	struct findings findings = { .found = false };
	struct walk walk = { board, rules, word, only, start, through, .findings = &findings };
	const int ways = rules->moves == MOVES_LINE ? 9 : 1;

	if (word->length < rules->min || word->length > rules->max)
		return findings;
	for (int way = 0; way < ways; way++) {
		walk.down = way / 3 - 1;
		walk.right = way % 3 - 1;
		for (uint32_t cell = 0; cell < board->cells; cell++)
			enter(&walk, cell, 0, 0, 1);
	}
	return findings;
}
