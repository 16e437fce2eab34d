/*
 * How common each word of a dictionary is. A word's rank is 1 plus the number of words that are
 * commoner. Those that nothing ranked tie after the rest, and then come the rude ones.
 */
#ifndef DICT_DETAILS_RANKS_H
#define DICT_DETAILS_RANKS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { RANK_LEVELS = UINT8_MAX + 1 };

/* A list that is ranked by levels has few different ranks, so a byte for each node will do. */
struct rank_block {
	uint32_t ranked; /* how many words */
	uint32_t rude;   /* the rank of the rude words; 0 if there are none */
	uint32_t of_level[RANK_LEVELS];
	uint32_t by_node[]; /* ranks; or bytes, which are levels */
};

/* All zero is a list with no ranks, in which every word has rank 1. */
struct ranks {
	struct rank_block *block;
	size_t bytes;
	bool has_levels;
};

/* From the rank of each node, which is 0 if it has none. It fails if there is no memory. */
bool ranks_build(
    struct ranks *ranks, const uint32_t *by_node, uint32_t nodes, uint32_t ranked, uint32_t rude);

/* Whether a block from elsewhere fits so many nodes. It sets `has_levels`. */
bool ranks_check(struct ranks *ranks, uint32_t nodes);

static inline uint32_t
ranks_of(const struct ranks *ranks, uint32_t node)
{
	if (ranks->has_levels)
		return ranks->block->of_level[((const uint8_t *)ranks->block->by_node)[node]];
	return ranks->block != NULL ? ranks->block->by_node[node] : 1;
}

static inline bool
ranks_is_rude(const struct ranks *ranks, uint32_t node)
{
	return ranks->block != NULL && ranks_of(ranks, node) == ranks->block->rude;
}

/* The worst rank of a common word, when those up to `wanted` are: an unranked word never is. */
static inline uint32_t
ranks_last_common(const struct ranks *ranks, uint32_t wanted)
{
	return ranks->block != NULL && ranks->block->ranked < wanted ? ranks->block->ranked
	                                                             : wanted;
}

#endif
