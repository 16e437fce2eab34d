#include "search/strands/islands.h"

#include "base/key_sort.h"

enum {
	MEMORY_BITS = 15,
	EXACT_CELLS_MAX = 18, /* the need of a larger island is only estimated */
	SHARE_UNITS = 1 << 12,
	CELL_COST = 10,
	NEED_COST = 40,
};

struct remembered {
	struct rest island;
	struct need need;
};

bool
islands_begin(struct islands *islands, struct strand_list words, struct puzzle *puzzle)
{
	const struct grid *grid = puzzle->search->grid;
	struct work *work = puzzle->search->work;
	uint32_t counts[GRID_SMALL_CELLS] = { 0 }, *keys = WORK_NEW(work, uint32_t, words.count);

	*islands = (struct islands){ strand_sides(grid), grid->columns, GRID_SMALL_CELLS,
		.memory = WORK_ZEROED(work, struct remembered, bit(MEMORY_BITS)),
		.puzzle = puzzle };
	if (keys == NULL || islands->memory == NULL)
		return false;
	for (uint32_t i = 0; i < words.count; i++) {
		keys[i] = GRID_SMALL_CELLS - words.each[i].steps;
		islands->shortest = MIN(islands->shortest, words.each[i].steps);
		for (uint64_t cells = words.each[i].cells; cells != 0; cells &= cells - 1)
			counts[bits_lowest(cells)]++;
	}
	const uint32_t *order = key_sort(work, keys, words.count),
	               *cells = key_sort(work, counts, grid->cells);
	for (uint32_t cell = 0; cell < grid->cells; cell++) {
		struct strand *next = WORK_ZEROED(work, struct strand, counts[cell] + 1);
		if (order == NULL || cells == NULL || next == NULL ||
		    !puzzle_spend(puzzle, 2 * (size_t)words.count))
			return false;
		islands->tightest[cell] = (uint8_t)cells[cell];
		islands->by_cell[cell] = next;
		for (uint32_t i = 0; i < words.count; i++)
			if (words.each[order[i]].cells & bit(cell))
				*next++ = words.each[order[i]];
	}
	return true;
}

/* That of the first free cell, with only those squares that matter to it. */
static struct rest
first_island(const struct islands *islands, struct rest rest)
{
	const uint32_t row = islands->columns % GRID_SMALL_CELLS;
	const uint64_t left = islands->sides.each[2], right = islands->sides.each[3],
	               open = ~rest.squares & ~right;
	uint64_t cells = rest.cells & -rest.cells;

	for (uint64_t before = 0; cells != before;) {
		const uint64_t straight =
		    (cells & ~right) << 1 | (cells & ~left) >> 1 | cells << row | cells >> row;
		const uint64_t down = (cells & open) << row << 1 | (cells >> 1 & open) << row;
		const uint64_t up = (cells >> row >> 1 & open) | (cells >> row & open) << 1;
		before = cells;
		cells |= rest.cells & (straight | down | up);
	}
	return (struct rest){ cells,
		rest.squares & ((cells & cells >> row >> 1) | (cells >> 1 & cells >> row)) };
}

static const struct strand *
choices_on(const struct islands *islands, uint64_t cells)
{
	const uint8_t *cell = islands->tightest;

	while ((cells & bit(*cell)) == 0)
		cell++;
	return islands->by_cell[*cell];
}

static void
spend(struct islands *islands, size_t steps)
{
	islands->has_stopped = islands->has_stopped || !puzzle_spend(islands->puzzle, steps);
}

/* It has no cells, if there is none. */
static const struct strand *
next_fitting(struct islands *islands, const struct strand *from, struct rest rest)
{
	const struct strand *strand = from;

	while (!strand_fits(strand, rest))
		strand++;
	spend(islands, CELL_COST + (size_t)(strand - from) / 2);
	return strand;
}

/* Each cell takes at least its share of the longest strand that fits there. */
static struct need
estimate(struct islands *islands, struct rest island)
{
	uint32_t shares = 0;

	for (const uint8_t *cell = islands->tightest;
	     cell < islands->tightest + islands->puzzle->search->grid->cells; cell++) {
		if ((island.cells & bit(*cell)) == 0)
			continue;
		const uint32_t steps =
		    next_fitting(islands, islands->by_cell[*cell], island)->steps;
		if (steps == 0)
			return (struct need){ NO_COVER, 0 };
		shares += SHARE_UNITS / steps;
	}
	return (struct need){ howmany(shares, SHARE_UNITS), 0 };
}

static struct need
work_out(struct islands *islands, struct rest island)
{
	struct need least = { NO_COVER, UINT16_MAX };

	for (const struct strand *strand = choices_on(islands, island.cells);
	     (strand = next_fitting(islands, strand, island))->steps > 0 && !islands->has_stopped;
	     strand++) {
		const struct need after =
		    islands_need(islands, rest_without(island, strand), GRID_SMALL_CELLS);
		if (after.strands < GRID_SMALL_CELLS)
			least = (struct need){ MIN(least.strands, after.strands + 1),
				MIN(least.rarity, after.rarity + strand->rarity) };
	}
	return least;
}

static struct need
need_of(struct islands *islands, struct rest island)
{
	const uint64_t hash = (island.cells ^ island.squares * UINT64_C(0xFF51AFD7ED558CCD)) *
	    UINT64_C(0x9E3779B97F4A7C15);
	struct remembered *slot = &islands->memory[hash >> (64 - MEMORY_BITS)];

	if (slot->island.cells != island.cells || slot->island.squares != island.squares) {
		const struct need need = bits_count(island.cells) <= EXACT_CELLS_MAX
		    ? work_out(islands, island)
		    : estimate(islands, island);
		*slot = (struct remembered){ island, need };
	}
	return slot->need;
}

/* The small islands come first, as they are quicker to judge and likelier to fail. */
struct need
islands_need(struct islands *islands, struct rest rest, uint32_t strands_most)
{
	struct rest each[GRID_SMALL_CELLS];
	uint32_t count = 0;

	spend(islands, NEED_COST);
	while (rest.cells != 0) {
		const struct rest island = first_island(islands, rest);
		const uint32_t size = bits_count(island.cells);
		uint32_t at = count++;
		if (size < islands->shortest)
			return (struct need){ NO_COVER, 0 };
		for (; at > 0 && bits_count(each[at - 1].cells) > size; at--)
			each[at] = each[at - 1];
		each[at] = island;
		rest.cells &= ~island.cells;
	}
	struct need need = { count, 0 };
	for (uint32_t i = 0; i < count && need.strands <= strands_most; i++) {
		const struct need own = need_of(islands, each[i]);
		need = (struct need){ need.strands + own.strands - 1, need.rarity + own.rarity };
	}
	return need;
}

const struct strand *
islands_choices(const struct islands *islands, struct rest rest)
{
	uint64_t largest = 0;

	while (rest.cells != 0) {
		const uint64_t island = first_island(islands, rest).cells;
		largest = bits_count(island) > bits_count(largest) ? island : largest;
		rest.cells &= ~island;
	}
	return choices_on(islands, largest);
}
