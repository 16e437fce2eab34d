#include "dict/details/ranks.h"

#include <sys/param.h>

#include <stdlib.h>

/* Level 0 is that of no rank. It fails if there are too many levels. */
static bool
fill_levels(struct rank_block *block, const uint32_t *by_node, uint32_t nodes)
{
	uint8_t *level_of_rank = calloc(MAX(block->ranked, block->rude) + 1, 1),
	        *levels = (uint8_t *)block->by_node;
	uint32_t count = 1, node = 0;

	block->of_level[0] = block->ranked + 1;
	for (; level_of_rank != NULL && node < nodes; node++) {
		const uint32_t rank = by_node[node];
		if (rank != 0 && level_of_rank[rank] == 0) {
			if (count == RANK_LEVELS)
				break;
			block->of_level[count] = rank;
			level_of_rank[rank] = (uint8_t)count++;
		}
		levels[node] = level_of_rank[rank];
	}
	free(level_of_rank);
	return node == nodes;
}

bool
ranks_build(
    struct ranks *ranks, const uint32_t *by_node, uint32_t nodes, uint32_t ranked, uint32_t rude)
{
	size_t bytes = sizeof(struct rank_block) + nodes * sizeof(uint32_t);
	struct rank_block *block = calloc(1, bytes), *smaller;

	if (block == NULL)
		return false;
	block->ranked = ranked;
	block->rude = rude;
	if (fill_levels(block, by_node, nodes)) {
		bytes = sizeof(struct rank_block) + nodes;
		smaller = realloc(block, bytes);
		block = smaller != NULL ? smaller : block;
	} else {
		for (uint32_t node = 0; node < nodes; node++)
			block->by_node[node] = by_node[node] != 0 ? by_node[node] : ranked + 1;
	}
	*ranks = (struct ranks){ block, .bytes = bytes };
	return ranks_check(ranks, nodes);
}

bool
ranks_check(struct ranks *ranks, uint32_t nodes)
{
	ranks->has_levels = ranks->bytes == sizeof(struct rank_block) + nodes;
	return ranks->block == NULL || ranks->has_levels ||
	    ranks->bytes == sizeof(struct rank_block) + nodes * sizeof(uint32_t);
}
