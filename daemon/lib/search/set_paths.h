/*
 * Follows a word that an engine has found on a small board, to get its cells or its path. This
 * works on symbols and on sets of vertices, which is many times quicker than the tracer's letters
 * and tiles.
 */
#ifndef SEARCH_SET_PATHS_H
#define SEARCH_SET_PATHS_H

#include "search/search.h"

/* The cells on which a word's paths start, and all that they pass through. */
struct word_cells {
	uint64_t starts, uses;
};

/* Finds the cells of all of the word's paths. It declines if that takes too many steps. */
enum outcome set_cells_find(const struct vertex_sets *sets, struct symbols word,
    struct word_cells *cells, struct work *work);

/* Puts in order the vertices of a path, which the wavefront gives only as a set. */
struct set_path_finder {
	const struct vertex_sets *sets;
	uint64_t before[SET_VERTICES_MAX];  /* the vertices that each may follow */
	uint64_t following[SYMBOL_ANY + 1]; /* the vertices that may follow each symbol */
	uint8_t cell[SET_VERTICES_MAX];
	uint8_t is_first[SET_VERTICES_MAX]; /* of its face */
};

/* It is told the words that are coming, so that it can fetch them into the cache together. */
void set_path_begin(struct set_path_finder *finder, const struct vertex_sets *sets,
    const uint32_t *nodes, size_t count);

/* Writes the cells of the node's word, up to `end`. */
void set_path_find(
    const struct set_path_finder *finder, uint32_t node, uint64_t vertices, uint16_t *end);

#endif
