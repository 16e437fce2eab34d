/*
 * A wave is all the paths of one length, a level, which the wavefront and windowed engines advance
 * together. This is the memory for it, which a thread keeps from search to search.
 */
#ifndef SEARCH_WAVE_WAVE_H
#define SEARCH_WAVE_WAVE_H

#include "dict/trie.h"

enum {
	WAVE_DEPTH_MAX = 64,
	WAVE_PATHS_MAX = 1 << 17,            /* of all levels */
	WAVE_CAPACITY = WAVE_PATHS_MAX + 80, /* with slack for whole vectors */
	WAVE_RUNS_MAX = 1 << 15,
	WAVE_MEMORY = 56 * WAVE_CAPACITY,
};

/* Paths that differ only in their nodes, which are adjacent. */
struct run {
	uint64_t used;
	uint32_t first;
	uint8_t count, vertex;
};

/* The paths that spell words, repeats and all. */
struct wave_hits {
	uint32_t nodes[WAVE_CAPACITY];
	uint32_t used[2][WAVE_CAPACITY]; /* the low and the high half of a set, if it is wanted */
};

/* All zero is ready for wave_prepare(). */
struct wave {
	/* The hits of level n are from ends[n - 1] up to ends[n]. */
	struct wave_hits *hits;
	uint32_t ends[WAVE_DEPTH_MAX + 1];
	uint32_t depth;
	uint32_t paths;     /* so far */
	uint32_t open_most; /* the paths of one level that can go on, whatever their moves */

	struct run *runs; /* that are to join the next level */
	size_t run_count, run_paths;

	void *memory;  /* for the kernel to lay out */
	uint8_t *seen; /* by node: the stamp of the last search that found it */
	size_t seen_nodes;
	uint8_t stamp;
};

bool wave_prepare(struct wave *wave, const struct trie *trie, struct work *work);
void wave_free(struct wave *wave);

/* One that no node has. */
uint8_t wave_new_stamp(struct wave *wave);

/* Begins a search, in which no path has more than so many moves. */
ALWAYS_INLINE void
wave_empty(struct wave *wave, uint32_t moves_most)
{
	wave->open_most = WAVE_PATHS_MAX / moves_most;
	wave->depth = wave->paths = 0;
	wave->run_count = wave->run_paths = 0;
}

/* Each fails if the wave overflows. */
ALWAYS_INLINE bool
wave_begin_level(struct wave *wave, size_t paths)
{
	if (wave->paths + paths > WAVE_PATHS_MAX || wave->depth == WAVE_DEPTH_MAX)
		return false;
	wave->paths += (uint32_t)paths;
	return true;
}

ALWAYS_INLINE bool
wave_end_level(struct wave *wave, size_t hits, size_t open)
{
	wave->ends[++wave->depth] = (uint32_t)hits;
	return open <= wave->open_most;
}

#endif
