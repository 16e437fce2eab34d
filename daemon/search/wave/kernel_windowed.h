/* The board and the paths of the windowed engine, as its kernel needs them. */
#ifndef SEARCH_WAVE_KERNEL_WINDOWED_H
#define SEARCH_WAVE_KERNEL_WINDOWED_H

#include "search/graph.h"
#include "search/wave/kernel.h"

/*
 * A path's window is 8 rows of 8 bits, one for each cell that it has used, with its own at row 3,
 * column 3. A move is named by its bit in the rows and columns from 2 on: 0 is up and to the left.
 */
enum { WINDOW_CENTRE = 27, WINDOW_CORNER = 18, MOVE_STAY = 9, MOVE_NAMES = 19 };

/* To forget a cell a path must go four steps from it, and four more to land on it again. */
enum { WINDOWED_EXACT_STEPS = 8 };

enum { WINDOWED_LONG_TILE = 0x80 };

struct windowed_board {
	const struct node *nodes;
	const struct vertex *vertices;
	/* By cell: each neighbour's first symbol, as a set. */
	const uint32_t (*entries)[DIRECTIONS];
	const uint8_t *symbols;       /* by cell: its first, and perhaps WINDOWED_LONG_TILE */
	uint32_t offsets[MOVE_NAMES]; /* by move: what to add to a cell's number */
};

struct windowed_arriving {
	uint32_t node, cell;
	uint64_t window;
};

struct windowed_leaving {
	struct node node;
	uint64_t window;
	uint32_t cell, moves;
};

struct windowed_hit {
	uint32_t node, cell;
};

struct windowed_paths {
	struct windowed_arriving arriving[WAVE_CAPACITY];
	struct windowed_leaving leaving[WAVE_CAPACITY];
	struct windowed_hit hits[WAVE_CAPACITY];
	size_t count, hit_count; /* of the arriving, and of the last level's words */
};
_Static_assert(sizeof(struct windowed_paths) <= WAVE_MEMORY, "raise WAVE_MEMORY");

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

#endif
