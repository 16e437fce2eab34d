/*
 * The wavefront search, for boards of up to 64 vertices. A recursive search waits on mispredicted
 * branches and on one cache miss after another. This one keeps all the partial paths of one length
 * in arrays and advances them together, without branching on what it finds.
 */
#ifndef SEARCH_WAVE_WAVEFRONT_H
#define SEARCH_WAVE_WAVEFRONT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct kernel;
struct search;
struct trie;
struct work;

enum { WAVE_VERTICES_MAX = 64 };

/* The engines that give up on some boards say so, and another takes over. */
enum outcome { OUTCOME_DONE, OUTCOME_FAILED, OUTCOME_DECLINED };

/* A thread's working memory, and the result of its last search. All zero is ready for use. */
struct wave {
	/* The words of d symbols are the nodes hits[ends[d - 1]] up to hits[ends[d]]. */
	uint32_t *hits;
	uint32_t ends[WAVE_VERTICES_MAX + 1];
	uint32_t depth;

	uint32_t states; /* visited so far */
	void *memory;    /* for the kernel to lay out */
	uint8_t *seen;   /* for each node; all 0 between searches */
	size_t seen_nodes;
};

/* Leaves each word once in the scratch space's wave, whatever its length. */
enum outcome wavefront_search(const struct search *search, const struct trie *trie);

/* Whether the tiles and the rules are of a kind that it can search, whatever the size. */
bool wavefront_suits(const struct search *search);

bool wave_prepare(struct wave *wave, const struct trie *trie, struct work *work);
void wave_free(struct wave *wave);

#endif
