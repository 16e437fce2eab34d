/* Brings together the sets of vertices of each word's paths, among the hits of a wave. */
#ifndef SEARCH_WAVE_WORD_SETS_H
#define SEARCH_WAVE_WORD_SETS_H

#include "search/wave/kernel.h"

struct word_set {
	uint32_t node, length;
	uint64_t vertices;
	union {
		uint64_t worth;  /* of the best path, if the graph has worths */
		uint64_t starts; /* of all paths */
	};
};

/* Only of the lengths and the paths that count in the search. */
struct word_sets {
	struct word_set *each;
	size_t count;
};

/* The set that is worth most. Of equals it is the smallest number, so that all kernels agree. */
bool word_sets_find_best(
    struct word_sets *words, const struct search *search, const struct kernel_input *input);

/* The union of the sets, which must hold their first vertices too. */
bool word_sets_find_all(
    struct word_sets *words, const struct search *search, const struct kernel_input *input);

#endif
