/* What the wavefront engine offers besides its hits: its kernels, and the cells of each word. */
#ifndef SEARCH_WAVEFRONT_H
#define SEARCH_WAVEFRONT_H

#include "search/kernels/kernel.h"
#include "search/search.h"

/* The kernels, the fastest first. One may be here several times, for different instruction sets. */
extern const struct kernel kernels[];
extern const size_t kernel_count;

/* The kernel of that name, or NULL. "auto" is the fastest that this processor runs. */
const struct kernel *kernel_find(struct text name, struct error *error);

/* The sets of all of one word's paths, merged. */
struct word_vertices {
	uint64_t vertices;
	union {
		uint64_t worth;  /* if the graph has worths */
		uint64_t starts; /* from wavefront_cover(): the vertices on which a path starts */
	};
};

/* The words that count in the search, each once. */
struct wave_words {
	uint32_t *nodes;
	struct word_vertices *sets; /* one for each, unless nothing is merged */
	uint32_t count;
	/* Those of n letters are from ends[n - 1] up to ends[n]; without sets, of n vertices. */
	uint32_t *ends, longest;
};

/* Finds each word with the union of all of its paths. It may decline. */
enum outcome wavefront_cover(const struct search *search, const struct vertex_sets *sets,
    bool is_trial, struct wave_words *words);

#endif
