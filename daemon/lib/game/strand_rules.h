/*
 * The rules of Strands, which its maker and its solver share. A strand is a word's path, and the
 * spangram is the strand that touches two opposite sides. A square is four cells that meet at a
 * corner, and has the number of its top left cell. Two steps cross if both go diagonally over one
 * square.
 */
#ifndef GAME_STRAND_RULES_H
#define GAME_STRAND_RULES_H

#include <sys/param.h>

#include "base/bits.h"
#include "game/grid.h"

/* The cells of each side, as sets: the top, the bottom, the left and the right. */
struct sides {
	uint64_t each[4];
};

/* Refuses a grid on which there can be no Strands puzzle. */
static inline bool
strand_check_grid(const struct grid *grid, struct work *work)
{
	if (grid->wrap || grid->reuse)
		return WORK_FAIL(
		    work, ERROR_USAGE, "Strands does not go with wrap=yes or reuse=yes");
	if (grid->cells > GRID_SMALL_CELLS)
		return WORK_FAIL(work, ERROR_LIMIT,
		    "the board has %u cells; one for Strands has at most %d", grid->cells,
		    GRID_SMALL_CELLS);
	return true;
}

static inline struct sides
strand_sides(const struct grid *grid)
{
	struct sides sides = { { 0 } };

	for (uint32_t column = 0; column < grid->columns; column++) {
		sides.each[0] |= bit(column);
		sides.each[1] |= bit(grid->cells - 1 - column);
	}
	for (uint32_t first = 0; first < grid->cells; first += grid->columns) {
		sides.each[2] |= bit(first);
		sides.each[3] |= bit(grid->cells - 1 - first);
	}
	return sides;
}

/* Whether the cells touch two opposite sides. */
static inline bool
strand_touches_opposite_sides(const struct sides *sides, uint64_t cells)
{
	return ((cells & sides->each[0]) && (cells & sides->each[1])) ||
	    ((cells & sides->each[2]) && (cells & sides->each[3]));
}

/* The square that a diagonal step goes over, as a set of one. For any other step it is 0. */
static inline uint64_t
strand_square(const struct grid *grid, uint32_t from, uint32_t to)
{
	const uint32_t columns = grid->columns;

	return from / columns != to / columns && from % columns != to % columns
	    ? bit(MIN(from, to) / columns * columns + MIN(from % columns, to % columns))
	    : 0;
}

#endif
