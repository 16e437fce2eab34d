/*
 * What the maker and the solver of Strands agree on. A strand is a word's path, and the spangram is
 * the one that touches two opposite sides. A square is four cells that meet at a corner, numbered
 * as the top left one; two steps cross if both go diagonally over one square.
 */
#ifndef GAME_STRAND_RULES_H
#define GAME_STRAND_RULES_H

#include <sys/param.h>

#include "base/bits.h"
#include "game/grid.h"

/* The cells of the top and the bottom; and of the left and the right. */
struct sides {
	uint64_t each[4];
};

/* Refuses a grid on which there can be no such puzzle. */
bool strand_check_grid(const struct grid *grid, struct work *work);
struct sides strand_sides(const struct grid *grid);

static inline bool
strand_spans(const struct sides *sides, uint64_t cells)
{
	return ((cells & sides->each[0]) && (cells & sides->each[1])) ||
	    ((cells & sides->each[2]) && (cells & sides->each[3]));
}

/* The square that a step goes over, as a set; which is empty unless the step is diagonal. */
static inline uint64_t
strand_square(const struct grid *grid, uint32_t from, uint32_t to)
{
	const uint32_t columns = grid->columns;

	return from / columns != to / columns && from % columns != to % columns
	    ? bit(MIN(from, to) / columns * columns + MIN(from % columns, to % columns))
	    : 0;
}

#endif
