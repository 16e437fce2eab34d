/*
 * How a path may move over a board: the rules moves=, directions=, wrap= and reuse=, compiled into
 * tables. No other code reads those rules. A thread keeps its last grid, as the next is mostly the
 * same.
 */
#ifndef GAME_GRID_H
#define GAME_GRID_H

#include "game/board.h"
#include "game/rules.h"

enum { GRID_SMALL_CELLS = 64 };

/* A heading is the set of directions that one path keeps to: all that are allowed, or for a line,
 * one. */
struct heading {
	uint8_t forwards, backwards; /* from the start of the word, and from its end */
};

struct grid {
	uint32_t rows, columns, cells;
	enum moves moves;   /* only to tell whether the tables still hold */
	uint8_t directions; /* in which some path may step */
	bool wrap;          /* opposite edges touch */
	bool reuse;         /* a path may come back to a cell */
	struct heading headings[DIRECTIONS];
	uint32_t heading_count;
	/* A cell's neighbour in each direction, allowed or not; where there is none, `cells`. */
	uint32_t (*around)[DIRECTIONS];
	uint32_t capacity;
	uint64_t touching[GRID_SMALL_CELLS]; /* those that are allowed, as sets, on a small grid */
};

bool grid_prepare(
    struct grid *grid, const struct board *board, const struct rules *rules, struct work *work);
void grid_free(struct grid *grid);

/* The most cells that a path can have, if it keeps to one direction; else UINT32_MAX. */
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
