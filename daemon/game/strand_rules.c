#include "game/strand_rules.h"

bool
strand_check_grid(const struct grid *grid, struct work *work)
{
	if (grid->wrap || grid->reuse)
		return WORK_FAIL(
		    work, ERROR_USAGE, "Strands does not go with wrap=yes or reuse=yes");
	return grid->cells <= GRID_SMALL_CELLS ||
	    WORK_FAIL(work, ERROR_LIMIT, "the board has %u cells; one for Strands has at most %d",
	        grid->cells, GRID_SMALL_CELLS);
}

struct sides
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
