/*
 * A grid says how a path may move over a board. It is the rules moves=, directions=, wrap= and
 * reuse=, compiled into tables, so that no search has to read those rules.
 */
#ifndef GAME_GRID_H
#define GAME_GRID_H

#include "game/board.h"
#include "game/rules.h"

/* A grid is small if any set of its cells fits in the bits of a uint64_t. */
enum { GRID_SMALL_CELLS = 64 };

/*
 * A heading is the set of directions that one path may use. Under moves=line each allowed direction
 * is a heading; otherwise there is one heading, which has them all.
 */
struct heading {
	uint8_t forwards, backwards; /* reading from the word's start, and from its end */
};

struct grid {
	uint32_t rows, columns, cells;
	enum moves moves;   /* kept only to tell whether the tables fit the next request */
	uint8_t directions; /* in which some path may step */
	bool wrap;          /* opposite edges touch */
	bool reuse;         /* a path may come back to a cell */
	struct heading headings[DIRECTIONS];
	uint32_t heading_count;
	/* A cell's neighbour in each direction, allowed or not; where there is none, `cells`. */
	uint32_t (*around)[DIRECTIONS];
	uint32_t capacity; /* of `around`, in cells */
	/* On a small grid: for each cell, the set of cells that a path may step to. */
	uint64_t touching[GRID_SMALL_CELLS];
};

/*
 * Makes the grid fit the board and the rules. A thread keeps its grid between requests, and if it
 * fits already, this does nothing. All zero is an empty grid.
 */
bool grid_prepare(
    struct grid *grid, const struct board *board, const struct rules *rules, struct work *work);
void grid_free(struct grid *grid);

/* The most cells in a straight line with this heading. UINT32_MAX if a path can turn or wrap. */
uint32_t grid_longest_line(const struct grid *grid, struct heading heading);

/* Whether every path may be taken backwards too. */
bool grid_is_reversible(const struct grid *grid);

/* Whether a path's next moves depend only on the cell where it is, and not on how it came there. */
static inline bool
grid_forgets_paths(const struct grid *grid)
{
	return grid->reuse && grid->heading_count == 1;
}

#endif
