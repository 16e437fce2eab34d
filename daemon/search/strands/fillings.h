/* The cheapest fillings so far. Two are the same if they have the same words and spangram. */
#ifndef SEARCH_STRANDS_FILLINGS_H
#define SEARCH_STRANDS_FILLINGS_H

#include "search/strands/puzzle.h"

/* Some strands that are on the board together. The first few make the spangram. */
struct layout {
	const struct strand *strands[GRID_SMALL_CELLS];
	uint32_t count, spangram_words;
};

/* The spangram is first, and the other strands are in alphabetical order. */
struct filling {
	uint32_t cost, count;
	struct text words;               /* with commas between */
	uint8_t steps[GRID_SMALL_CELLS]; /* of each strand */
	uint8_t cells[GRID_SMALL_CELLS]; /* their paths, one after another */
};

/* All zero is empty. */
struct fillings {
	struct filling **each; /* the cheapest first, and equals in the order that they came */
	size_t count;
};

/* A filling must cost less than this to be kept. */
static inline uint32_t
fillings_bound(const struct fillings *fillings, const struct puzzle *puzzle)
{
	return fillings->count < puzzle->limit ? UINT32_MAX
	                                       : fillings->each[fillings->count - 1]->cost;
}

/* The cost is below the bound. It passes over a layout that has a word twice. */
bool fillings_add(
    struct fillings *fillings, const struct layout *layout, uint32_t cost, struct puzzle *puzzle);

#endif
