/*
 * A board in one trie's terms: vertices of one symbol each. Vertex n begins the first face of
 * cell n; the other symbols of long tiles, and the other faces, come after the last cell.
 */
#ifndef SEARCH_GRAPH_H
#define SEARCH_GRAPH_H

#include "dict/trie.h"
#include "search/search.h"

/* Neither is a bit of any node's children. */
enum { SYMBOL_NONE = SYMBOLS, SYMBOL_ANY };

struct vertex {
	uint32_t next;  /* in the same face, or 0 */
	uint32_t other; /* the head of the tile's next face, or 0 */
	uint16_t cell;
	uint8_t symbol;
	bool first_only, last_only;
	const struct face *face;
};

struct graph {
	struct vertex *vertices;
	uint32_t count;
	uint32_t symbols; /* all that some vertex can show */
};

/* A word of one trie that is on the board. */
struct hit {
	uint32_t node;
	uint32_t length;   /* in letters */
	uint64_t worth;    /* of its best path's tiles, where paths differ */
	struct cells path; /* where paths were asked for */
};

struct hits {
	struct hit *each;
	size_t count;
};

bool graph_compile(struct graph *graph, const struct search *search, const struct trie *trie);
bool hits_add(struct hits *hits, struct hit hit, struct work *work);

static inline uint32_t
vertex_symbols(const struct vertex *vertex)
{
	return vertex->symbol == SYMBOL_ANY ? NODE_SYMBOLS : bit32(vertex->symbol) & NODE_SYMBOLS;
}

#endif
