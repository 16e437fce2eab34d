/* The rules of the games, stated once and plainly. Every engine is held equal to this. */
#ifndef PROPERTY_REFERENCE_H
#define PROPERTY_REFERENCE_H

#include "search/search.h"

enum { REFERENCE_CELLS_MAX = 400 };

/* Over all the paths of one word. */
struct findings {
	bool found;
	uint64_t points; /* of the best */
	bool starts[REFERENCE_CELLS_MAX], uses[REFERENCE_CELLS_MAX];
};

/* Tries every path; or, if one is given, only that. It does not ask the dictionary. */
struct findings reference_find(const struct board *board, const struct rules *rules,
    const struct word *word, const struct cells *only);

/* The same, of the paths that start on one cell and have another. Either may be ANY_CELL. */
struct findings reference_find_anchored(const struct board *board, const struct rules *rules,
    const struct word *word, const struct cells *only, uint32_t start, uint32_t through);

#endif
