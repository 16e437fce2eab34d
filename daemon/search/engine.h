/*
 * An engine is one way to find all the words of a trie on a board. Every engine is given the same
 * input, and yields the same hits; they differ in what they can take, and in speed.
 */
#ifndef SEARCH_ENGINE_H
#define SEARCH_ENGINE_H

#include "search/graph.h"
#include "search/hits.h"

struct engine_input {
	const struct search *search;
	const struct lexicon_part *part;
	/* It gives the cells of a best path for each word, if there are no more words than this. */
	size_t paths_most;
	bool must_finish; /* however little progress it makes; only with paths_most */
	struct graph graph;
};

struct engine {
	const char *name;
	/* Whether it can be right for this input. */
	bool (*accepts)(const struct engine_input *input);
	/* It may still decline, if it overflows its memory or makes too little progress. */
	enum outcome (*run)(const struct engine_input *input, struct hits *hits);
};

/* Whether the hits must have `paths`: for their cells, or for their worth. */
static inline bool
engine_needs_paths(const struct engine_input *input)
{
	return input->paths_most > 0 || search_paths_differ(input->search);
}

static inline struct hit_list
engine_empty_list(const struct engine_input *input)
{
	return (struct hit_list){ .keeps_worth = search_paths_differ(input->search),
		.cells_most = input->paths_most };
}

#endif
