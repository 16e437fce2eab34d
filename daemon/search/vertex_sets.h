/* The graph of a small board once more, as sets: each vertex is a bit of one 64-bit word. */
#ifndef SEARCH_VERTEX_SETS_H
#define SEARCH_VERTEX_SETS_H

#include "search/graph.h"

enum { SET_VERTICES_MAX = 64 };

struct vertex_sets {
	uint64_t next[SET_VERTICES_MAX];  /* the vertices that may follow each */
	uint64_t showing[SYMBOL_ANY + 1]; /* the vertices that can show each symbol */
	uint8_t symbol[SET_VERTICES_MAX];
	uint64_t starts;      /* where a word may begin */
	uint64_t tails;       /* those that follow another of their face */
	uint64_t inner;       /* those that a tail follows: no word ends on one */
	uint64_t letter_ends; /* those that show the last symbol of a letter */
	uint64_t wild;
	uint64_t other_faces; /* the first of each face that is not its tile's first */
	uint64_t
	    either[SET_VERTICES_MAX / 2]; /* for each either-or tile, the first of every face */
	uint32_t either_count;
	uint32_t count;
	bool reuse;
	const struct graph *graph;
};

/* Whether the search's moves can be told as sets. */
static inline bool
vertex_sets_hold(const struct graph *graph, const struct search *search)
{
	return graph->count <= SET_VERTICES_MAX && search->grid->heading_count == 1;
}

void vertex_sets_fill(
    struct vertex_sets *sets, const struct graph *graph, const struct search *search);

/* The first vertex of each face of the cell. */
static inline uint64_t
vertex_sets_faces(const struct vertex_sets *sets, uint32_t cell)
{
	uint64_t faces = bit(cell);

	while ((cell = sets->graph->vertices[cell].other) != 0)
		faces |= bit(cell);
	return faces;
}

/* The cells that the vertices of some paths lie on. */
static inline uint64_t
vertex_sets_cells(const struct vertex_sets *sets, uint64_t vertices)
{
	uint64_t cells = vertices & ~sets->tails & ~sets->other_faces;

	for (vertices &= sets->other_faces; vertices != 0; vertices &= vertices - 1)
		cells |= bit(sets->graph->vertices[bits_lowest(vertices)].cell);
	return cells;
}

#endif
