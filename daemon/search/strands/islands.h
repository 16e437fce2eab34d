/*
 * Bounds on what the rest of a board needs. An island is some free cells that no path can leave, so
 * each is a problem by itself. Many spangrams leave the same ones, and their needs are remembered.
 */
#ifndef SEARCH_STRANDS_ISLANDS_H
#define SEARCH_STRANDS_ISLANDS_H

#include "search/strands/puzzle.h"

/* What is left of a board: the free cells, and the squares that have been stepped over. */
struct rest {
	uint64_t cells, squares;
};

/* Any cover has at least so many strands, and so much rarity. */
struct need {
	uint32_t strands, rarity;
};

enum { NO_COVER = GRID_SMALL_CELLS + 1 }; /* as a number of strands */

struct islands {
	struct sides sides;
	uint32_t columns;
	uint32_t shortest; /* the steps of any strand */
	/* The strands through each cell, the longest first; one with no cells ends them. */
	const struct strand *by_cell[GRID_SMALL_CELLS];
	uint8_t tightest[GRID_SMALL_CELLS]; /* the cells, by how many those are */
	struct remembered *memory;
	struct puzzle *puzzle;
	bool has_stopped; /* as puzzle_spend() failed; no bound holds since */
};

bool islands_begin(struct islands *islands, struct strand_list words, struct puzzle *puzzle);

/* It looks no further once the need is above so many strands. */
struct need islands_need(struct islands *islands, struct rest rest, uint32_t strands_most);

/* The strands through the cell that is likely to have the fewest that fit. */
const struct strand *islands_choices(const struct islands *islands, struct rest rest);

static inline bool
strand_fits(const struct strand *strand, struct rest rest)
{
	return ((strand->cells & ~rest.cells) | (strand->squares & rest.squares)) == 0;
}

static inline struct rest
rest_without(struct rest rest, const struct strand *strand)
{
	return (struct rest){ rest.cells & ~strand->cells, rest.squares | strand->squares };
}

#endif
