/*
 * A wave is all the paths of one length, which the wavefront and windowed engines advance together.
 * This is the memory for it, which a thread keeps from search to search.
 */
#ifndef SEARCH_WAVE_WAVE_H
#define SEARCH_WAVE_WAVE_H

#include "dict/trie.h"

enum {
	WAVE_VERTICES_MAX = 64,
	WAVE_OPEN_MAX = 1 << 14, /* the paths of one length that can go on */
	/* Each has at most eight moves; the rest is slack for whole vectors. */
	WAVE_CAPACITY = 8 * WAVE_OPEN_MAX + 80,
	WAVE_STATES_MAX = 1 << 17, /* the paths of all lengths */
	WAVE_MEMORY = 64 * WAVE_CAPACITY,
};

/* All zero is ready for wave_prepare(). */
struct wave {
	/* The words of d symbols are the nodes hits[ends[d - 1]] up to hits[ends[d]]. */
	uint32_t *hits;
	uint32_t ends[WAVE_VERTICES_MAX + 1];
	uint32_t depth;

	uint32_t states; /* the paths so far */
	void *memory;    /* for the kernel to lay out */
	uint8_t *seen;   /* for each node; all 0 between searches */
	size_t seen_nodes;
};

bool wave_prepare(struct wave *wave, const struct trie *trie, struct work *work);
void wave_free(struct wave *wave);

/* Ends a level of so many paths, of which `open` can go on; says whether the next one fits. */
ALWAYS_INLINE bool
wave_end_level(struct wave *wave, const uint32_t *hits_end, size_t states, size_t open)
{
	wave->ends[++wave->depth] = (uint32_t)(hits_end - wave->hits);
	wave->states += (uint32_t)states;
	return open <= WAVE_OPEN_MAX && wave->states <= WAVE_STATES_MAX;
}

#endif
