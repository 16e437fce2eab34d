/* The memory of the vector kernels: an array for each field of a path, so that a lane is a path. */
#ifndef SEARCH_WAVE_LANES_H
#define SEARCH_WAVE_LANES_H

#include "search/wave/kernel.h"

/* For up to 32 vertices. */
struct lanes {
	/* Paths that have just moved. */
	struct {
		uint32_t node[WAVE_CAPACITY], used[WAVE_CAPACITY], reach[WAVE_CAPACITY];
	} arriving;
	/* Paths with moves left to try. */
	struct {
		uint32_t children[WAVE_CAPACITY], first[WAVE_CAPACITY];
		uint32_t used[WAVE_CAPACITY], moves[WAVE_CAPACITY];
	} leaving;
};
_Static_assert(sizeof(struct lanes) <= WAVE_MEMORY, "raise WAVE_MEMORY");

/* Writes the paths of one vertex, and returns their count. */
ALWAYS_INLINE uint32_t
lanes_start(struct lanes *lanes, const struct vertex_sets *sets, const struct node *nodes)
{
	const struct node root = nodes[TRIE_ROOT];
	uint32_t count = 0;

	for (uint64_t rest = sets->starts; rest != 0; rest &= rest - 1) {
		const uint32_t vertex = bits_lowest(rest);
		lanes->arriving.node[count] = node_child(root, sets->symbol[vertex]);
		lanes->arriving.used[count] = bit32(vertex);
		lanes->arriving.reach[count] = (uint32_t)sets->next[vertex];
		count += root.children >> sets->symbol[vertex] & 1;
	}
	return count;
}

#endif
