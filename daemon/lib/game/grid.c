/* Compiles the rules of movement into each cell's neighbours. */
#include "game/grid.h"

#include <sys/param.h>

#include <stdlib.h>

#include "base/bits.h"
#include "proto/system.h"

enum { CELL_EFFORT = 8 };

static const struct step {
	int32_t down, right;
} steps[DIRECTIONS] = { { -1, -1 }, { -1, 0 }, { -1, 1 }, { 0, -1 }, { 0, 1 }, { 1, -1 }, { 1, 0 },
	{ 1, 1 } };

/* Moves a row or a column by -1, 0 or 1. Returns `size` if that falls off the edge. */
static uint32_t
shift(uint32_t place, int32_t by, uint32_t size, bool wrap)
{
	const uint32_t moved = place + (uint32_t)by;

	if (moved < size)
		return moved;
	if (!wrap)
		return size;
	return by < 0 ? size - 1 : 0;
}

/* The cell that is one step away, or `grid->cells` if there is none. */
static uint32_t
neighbour(const struct grid *grid, uint32_t row, uint32_t column, struct step step)
{
	const uint32_t to_row = shift(row, step.down, grid->rows, grid->wrap);
	const uint32_t to_column = shift(column, step.right, grid->columns, grid->wrap);

	if (to_row == grid->rows || to_column == grid->columns ||
	    (to_row == row && to_column == column) ||
	    (grid->moves == MOVES_ROOK && step.down != 0 && step.right != 0))
		return grid->cells;
	return to_row * grid->columns + to_column;
}

/*
 * Lists each neighbour only once. On a narrow board that wraps, several directions lead to the same
 * cell. That is wanted only if a path may not use all directions.
 */
static void
drop_repeats(uint32_t *around, uint32_t none)
{
	for (uint32_t d = 1; d < DIRECTIONS; d++)
		for (uint32_t earlier = 0; earlier < d; earlier++)
			if (around[d] == around[earlier])
				around[d] = none;
}

static void
fill_cell(struct grid *grid, uint32_t row, uint32_t column)
{
	const uint32_t cell = row * grid->columns + column;
	uint32_t *around = grid->around[cell];

	for (uint32_t d = 0; d < DIRECTIONS; d++)
		around[d] = neighbour(grid, row, column, steps[d]);
	if (grid->wrap && grid->headings[0].forwards == ALL_DIRECTIONS &&
	    (grid->rows < 3 || grid->columns < 3))
		drop_repeats(around, grid->cells);
	if (grid->cells > GRID_SMALL_CELLS)
		return;
	grid->touching[cell] = 0;
	for (uint32_t d = 0; d < DIRECTIONS; d++)
		if (around[d] < grid->cells && (grid->directions & bit32(d)))
			grid->touching[cell] |= bit(around[d]);
}

static struct heading
heading_of(uint32_t directions)
{
	struct heading heading = { (uint8_t)directions, 0 };

	for (uint32_t d = 0; d < DIRECTIONS; d++)
		heading.backwards |= (uint8_t)((directions >> d & 1) << (DIRECTIONS - 1 - d));
	return heading;
}

static void
set_headings(struct grid *grid)
{
	grid->heading_count = 0;
	if (grid->moves != MOVES_LINE) {
		grid->headings[grid->heading_count++] = heading_of(grid->directions);
		return;
	}
	for (uint32_t rest = grid->directions; rest != 0; rest &= rest - 1)
		grid->headings[grid->heading_count++] = heading_of(rest & -rest);
}

uint32_t
grid_longest_line(const struct grid *grid, struct heading heading)
{
	const struct step step = steps[bits_lowest(heading.forwards)];

	if (bits_count(heading.forwards) > 1 || grid->wrap)
		return UINT32_MAX;
	return MIN(
	    step.down != 0 ? grid->rows : UINT32_MAX, step.right != 0 ? grid->columns : UINT32_MAX);
}

bool
grid_is_reversible(const struct grid *grid)
{
	return heading_of(grid->directions).backwards == grid->directions;
}

bool
grid_prepare(
    struct grid *grid, const struct board *board, const struct rules *rules, struct work *work)
{
	grid->reuse = rules->reuse;
	if (grid->rows == board->rows && grid->columns == board->columns &&
	    grid->moves == rules->moves && grid->wrap == rules->wrap &&
	    grid->directions == rules->directions)
		return true;
	if (board->cells > grid->capacity) {
		void *around = reallocarray(grid->around, board->cells, sizeof(*grid->around));
		if (around == NULL)
			return FAIL_NO_MEMORY(&work->error);
		grid->around = around;
		grid->capacity = board->cells;
	}
	grid->rows = board->rows;
	grid->columns = board->columns;
	grid->cells = board->cells;
	grid->moves = rules->moves;
	grid->wrap = rules->wrap;
	grid->directions = rules->directions;
	set_headings(grid);
	for (uint32_t row = 0; row < grid->rows; row++) {
		if (!work_spend(work, (size_t)grid->columns * CELL_EFFORT)) {
			grid->rows = 0; /* so that no board is taken to match the unfinished grid */
			return false;
		}
		for (uint32_t column = 0; column < grid->columns; column++)
			fill_cell(grid, row, column);
	}
	return true;
}

void
grid_free(struct grid *grid)
{
	free(grid->around);
	*grid = (struct grid){ 0 };
}
