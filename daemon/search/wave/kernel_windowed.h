/* The board of the windowed engine, as its kernels need it. */
#ifndef SEARCH_WAVE_KERNEL_WINDOWED_H
#define SEARCH_WAVE_KERNEL_WINDOWED_H

#include "search/wave/kernel.h"

enum { WINDOWED_LONG_TILE = 0x80 };

struct windowed_board {
	const struct node *nodes;
	const struct vertex *vertices;
	/* By cell: each neighbour's first symbol, as a set. */
	const uint32_t (*entries)[DIRECTIONS];
	const uint8_t *symbols; /* by cell: its first, and perhaps WINDOWED_LONG_TILE */
	uint32_t columns, steps_most;
};

/* Follows the rest of a tile of several symbols. */
static inline bool
windowed_finish_tile(const struct windowed_board *board, uint32_t cell, uint32_t *node)
{
	for (uint32_t v = board->vertices[cell].next; v != 0; v = board->vertices[v].next) {
		if ((board->nodes[*node].children & bit32(board->vertices[v].symbol)) == 0)
			return false;
		*node = node_child(board->nodes[*node], board->vertices[v].symbol);
	}
	return true;
}

/* The node that the cell's tile leads to, if a word begins so. */
ALWAYS_INLINE bool
windowed_start(const struct windowed_board *board, uint32_t cell, uint32_t *node)
{
	const struct node root = board->nodes[TRIE_ROOT];
	const uint32_t symbol = board->vertices[cell].symbol;

	*node = node_child(root, symbol);
	return (root.children & bit32(symbol)) != 0 && windowed_finish_tile(board, cell, node);
}

#endif
