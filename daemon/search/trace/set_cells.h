/*
 * Finds the cells of all of a word's paths, on a small board where an engine has found it. It works
 * on symbols and on sets of vertices, which is many times quicker than the tracer's letters and
 * tiles.
 */
#ifndef SEARCH_TRACE_SET_CELLS_H
#define SEARCH_TRACE_SET_CELLS_H

#include "search/vertex_sets.h"

/* The cells on which a word's paths start, and all that they pass through. */
struct word_cells {
	uint64_t starts, uses;
};

/* It declines a word whose paths are too many, and differ too little. */
enum outcome set_cells_find(const struct vertex_sets *sets, struct symbols word,
    struct word_cells *cells, struct work *work);

#endif
