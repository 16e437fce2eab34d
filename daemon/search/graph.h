/*
 * A board in one trie's terms: a graph whose vertices show one symbol each. What the tiles allow is
 * compiled into it, so that no engine looks at a tile. Vertex n begins the first face of cell n;
 * the other symbols of long tiles, and the other faces, come after the last cell. The edges between
 * cells are the grid's, less those that a vertex's `entry` and `traits` leave out.
 */
#ifndef SEARCH_GRAPH_H
#define SEARCH_GRAPH_H

#include "dict/trie.h"
#include "search/search.h"

/* For a hole and for a wildcard. Neither is a bit of any node's children. */
enum { SYMBOL_NONE = SYMBOLS, SYMBOL_ANY };

enum vertex_trait {
	VERTEX_LAST_ONLY = 1,     /* no path goes on to another cell, at the face's end */
	VERTEX_INSIDE_LETTER = 2, /* the next vertex shows more of the same letter */
};

struct vertex {
	uint32_t next;  /* in the same face, or 0 */
	uint32_t other; /* the first vertex of the tile's next face, or 0 */
	uint32_t entry; /* the symbols that it shows to a path from another cell */
	uint16_t cell;
	uint8_t symbol;
	uint8_t traits;
};

struct graph {
	const struct trie *trie;
	struct vertex *vertices;
	struct worth *worths; /* by vertex, a face's being on its first; NULL if none is needed */
	uint32_t count;
	uint32_t symbols; /* all that some vertex can show */
	bool has_choices; /* some cell can be read in more than one way */
};

bool graph_compile(struct graph *graph, const struct search *search, const struct trie *trie);

/* The symbols that it shows to a path that starts on it, or is already on its face. */
static inline uint32_t
vertex_symbols(const struct vertex *vertex)
{
	return vertex->symbol == SYMBOL_ANY ? NODE_SYMBOLS : bit32(vertex->symbol) & NODE_SYMBOLS;
}

#endif
