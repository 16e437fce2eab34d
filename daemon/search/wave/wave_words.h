/* Turns the hits of the wavefront into its words: each once, and what its paths' sets say of it. */
#ifndef SEARCH_WAVE_WAVE_WORDS_H
#define SEARCH_WAVE_WAVE_WORDS_H

#include "search/wave/kernel.h"

enum merging {
	MERGE_NOTHING,
	MERGE_WORTH, /* only the greatest worth */
	MERGE_BEST, /* the set that is worth most; of equals the largest number, so kernels agree */
	MERGE_ALL,  /* the union of the sets, which must hold their first vertices too */
};

struct word_set {
	uint64_t vertices;
	union {
		uint64_t worth; /* if the graph has worths */
		uint64_t starts;
	};
};

/* Only the words and the paths that count in the search. */
struct wave_words {
	uint32_t *nodes;
	struct word_set *sets; /* one for each, unless nothing is merged */
	uint32_t count;
	/* Those of n letters are from ends[n - 1] up to ends[n]; without sets, of n vertices. */
	uint32_t *ends, longest;
};

bool wave_words_find(struct wave_words *words, const struct search *search,
    const struct kernel_input *input, enum merging merging);

#endif
