/* Puts in order the vertices of a path that the wavefront has found, which are only a set. */
#ifndef SEARCH_TRACE_SET_PATH_H
#define SEARCH_TRACE_SET_PATH_H

#include "search/vertex_sets.h"

struct set_path_finder {
	const struct vertex_sets *sets;
	uint64_t before[SET_VERTICES_MAX]; /* the vertices that each may follow */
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
