/*
 * Tracing on a small board, for a word that an engine has found there. It works on symbols and on
 * sets of vertices, which is many times quicker than the tracer's letters and tiles.
 */
#ifndef SEARCH_TRACE_SET_TRACE_H
#define SEARCH_TRACE_SET_TRACE_H

#include "search/vertex_sets.h"

/* The cells on which a word's paths start, and all that they pass through. */
struct word_cells {
	uint64_t starts, uses;
};

/* Puts the vertices of one of the word's paths in order, and returns the count of its cells. */
uint32_t set_trace_path(
    const struct vertex_sets *sets, struct symbols word, uint64_t vertices, uint16_t *path);

/* It declines a word whose paths are too many, and differ too little. */
enum outcome set_trace_all(const struct vertex_sets *sets, struct symbols word,
    struct word_cells *cells, struct work *work);

#endif
