/*
 * Each strand after the first starts on the free cell with the fewest free neighbours, and must
 * leave islands of sizes that the remaining words can add up to.
 */
#include "generate/plant/strands.h"

#include <sys/param.h>

#include "game/strand_rules.h"
#include "generate/plant/fillings.h"
#include "proto/util/quote.h"

enum { STEPS_AN_ATTEMPT = 3000, STEPS_A_STRAND = 60, STEP_COST = 10 };

struct layer {
	struct planting *planting;
	const struct grid *grid;
	uint64_t free, unlaid; /* cells, and words */
	uint64_t crossed;      /* the squares that have a diagonal step */
	struct sides sides;
	int32_t steps_left;
};

/* The strand that is being laid. */
struct strand {
	struct planted *planted;
	uint32_t directions;
	uint64_t cells;
	int32_t steps_left;
};

static bool
check_spangram(const struct planting *planting)
{
	const struct grid *grid = planting->grid;
	char bytes[WORD_BYTES_MAX];

	return planting->words[0].steps >= MIN(grid->rows, grid->columns) ||
	    WORK_FAIL(planting->work, ERROR_UNSATISFIED,
	        "the first word, %s, must touch two opposite sides, which takes %u letters; put a longer one first",
	        quote_bare(word_spell(planting->words[0].word, bytes)).text,
	        MIN(grid->rows, grid->columns));
}

bool
strands_check(const struct planting *planting)
{
	const struct grid *grid = planting->grid;
	struct work *work = planting->work;
	uint32_t letters = 0;

	if (planting->draft->dice.count > 0)
		return WORK_FAIL(work, ERROR_USAGE, "fill=yes does not go with dice=; give size=");
	for (uint32_t i = 0; i < planting->count; i++)
		letters += planting->words[i].steps;
	if (letters != planting->draft->tile_count)
		return WORK_FAIL(work, ERROR_USAGE,
		    "the words have %u letters, but the board has %u cells; change a word, or size=",
		    letters, planting->draft->tile_count);
	return strand_check_grid(grid, work) && check_spangram(planting);
}

static uint64_t
free_around(const struct layer *layer, uint32_t cell)
{
	uint64_t cells = 0;

	for (uint32_t d = 0; d < DIRECTIONS; d++)
		if (layer->grid->around[cell][d] < layer->grid->cells)
			cells |= bit(layer->grid->around[cell][d]);
	return cells & layer->free;
}

static uint64_t
island_of(const struct layer *layer, uint32_t cell)
{
	uint64_t island = bit(cell);

	for (uint64_t visited = 0; visited != island; visited |= bit(cell)) {
		cell = bits_lowest(island & ~visited);
		island |= free_around(layer, cell);
	}
	return island;
}

static bool
islands_can_be_filled(const struct layer *layer)
{
	uint64_t sums = 1, island;

	for (uint64_t rest = layer->unlaid; rest != 0; rest &= rest - 1)
		sums |= sums << layer->planting->words[bits_lowest(rest)].steps;
	for (uint64_t rest = layer->free; rest != 0; rest &= ~island) {
		island = island_of(layer, bits_lowest(rest));
		if ((sums & bit(bits_count(island))) == 0)
			return false;
	}
	return true;
}

/* Whether the spangram, being there with so many steps to go, can still touch two opposite sides.
 */
static bool
may_span(const struct layer *layer, uint64_t cells, uint32_t cell, uint32_t steps)
{
	const struct grid *grid = layer->grid;
	const uint32_t row = cell / grid->columns, column = cell % grid->columns;
	const uint32_t away[4] = { row, grid->rows - 1 - row, column, grid->columns - 1 - column };

	for (size_t side = 0; side < 4; side++) {
		const uint32_t back =
		    cells & layer->sides.each[side ^ 1] ? 0 : away[side] + away[side ^ 1];
		if (away[side] + back <= steps)
			return true;
	}
	return strand_spans(&layer->sides, cells);
}

static bool lay_next(struct layer *layer);

static bool
lay_from(struct layer *layer, struct strand *strand, uint32_t cell, uint32_t step)
{
	const uint32_t to_go = strand->planted->steps - 1 - step;
	const uint32_t shuffle = random_below(layer->planting->random, DIRECTIONS * DIRECTIONS);
	bool laid = false;

	if (layer->steps_left-- <= 0 || strand->steps_left-- <= 0 ||
	    (strand->planted == layer->planting->words &&
	        !may_span(layer, strand->cells | bit(cell), cell, to_go)))
		return false;
	strand->planted->path[step] = (uint16_t)cell;
	strand->cells ^= bit(cell);
	layer->free ^= bit(cell);
	if (to_go == 0)
		laid = islands_can_be_filled(layer) && lay_next(layer);
	for (uint32_t turn = 0; to_go > 0 && !laid && turn < DIRECTIONS; turn++) {
		const uint32_t direction =
		    (shuffle + turn * (shuffle / DIRECTIONS | 1)) % DIRECTIONS;
		const uint32_t next = layer->grid->around[cell][direction];
		if ((strand->directions & bit32(direction)) == 0 || next == layer->grid->cells ||
		    (layer->free & bit(next)) == 0 ||
		    (layer->crossed & strand_square(layer->grid, cell, next)))
			continue;
		layer->crossed ^= strand_square(layer->grid, cell, next);
		laid = lay_from(layer, strand, next, step + 1);
		layer->crossed ^= strand_square(layer->grid, cell, next);
	}
	strand->cells ^= bit(cell);
	layer->free ^= bit(cell);
	return laid;
}

/* The cell may be the word's first or its last. */
static bool
lay_word(struct layer *layer, uint32_t index, uint32_t cell)
{
	struct random *random = layer->planting->random;
	struct planted *planted = &layer->planting->words[index];
	const struct heading heading =
	    layer->grid->headings[random_below(random, layer->grid->heading_count)];
	const bool backwards = random_below(random, 2) == 0;
	struct strand strand = { planted, backwards ? heading.backwards : heading.forwards, 0,
		STEPS_A_STRAND + (int32_t)planted->steps };

	layer->unlaid ^= bit(index);
	const bool laid = lay_from(layer, &strand, cell, 0);
	layer->unlaid ^= bit(index);
	for (uint32_t i = 0, j = planted->steps - 1; laid && backwards && i < j; i++, j--) {
		const uint16_t first = planted->path[i];
		planted->path[i] = planted->path[j];
		planted->path[j] = first;
	}
	return laid;
}

static bool
lay_next(struct layer *layer)
{
	const uint32_t count = layer->planting->count,
	               first = random_below(layer->planting->random, count);
	uint32_t tightest = 0, fewest = UINT32_MAX;

	for (uint64_t rest = layer->free; rest != 0; rest &= rest - 1) {
		const uint32_t rank = bits_count(free_around(layer, bits_lowest(rest))) * 8 +
		    random_below(layer->planting->random, 8);
		tightest = rank < fewest ? bits_lowest(rest) : tightest;
		fewest = MIN(fewest, rank);
	}
	for (uint32_t i = 0; i < count; i++)
		if ((layer->unlaid & bit((first + i) % count)) &&
		    lay_word(layer, (first + i) % count, tightest))
			return true;
	return layer->unlaid == 0;
}

enum outcome
strands_lay(struct planting *planting)
{
	const struct draft *draft = planting->draft;
	const struct grid *grid = planting->grid;
	struct layer layer = { planting, grid, .unlaid = bits_first(planting->count),
		.sides = strand_sides(grid), .steps_left = STEPS_AN_ATTEMPT };
	const uint32_t start = draft->cells[random_below(planting->random, draft->tile_count)];

	for (uint32_t i = 0; i < draft->tile_count; i++)
		layer.free |= bit(draft->cells[i]);
	const bool laid = lay_word(&layer, 0, start);
	if (!planting_spend(planting,
	        draft->tile_count +
	            STEP_COST * (size_t)(STEPS_AN_ATTEMPT - MAX(layer.steps_left, 0))))
		return OUTCOME_FAILED;
	if (!laid)
		return OUTCOME_DECLINED;
	for (uint32_t i = 0; i < planting->count; i++)
		planting_lay(planting, &planting->words[i]);
	return fillings_is_only(planting);
}
