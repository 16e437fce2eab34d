/*
 * On a board with many wildcards, most letters can lie only on a wildcard, and so are all alike. If
 * only E is shown, CAKE, ROSE and MULE have the same paths. A condensed trie has one word for all
 * of them, so an engine searches for it once.
 */
#ifndef SEARCH_CONDENSED_H
#define SEARCH_CONDENSED_H

#include "search/search.h"

struct condensed {
	struct trie trie; /* in the request's memory */
	const struct trie *whole;
	/* The whole trie's nodes for node n are from members[starts[n]] up to members[starts[n +
	 * 1]]. */
	uint32_t *members, *starts;
};

/* Whether the graph has enough wildcards, and lacks enough letters, for condensing to be of use. */
bool condensed_could_help(const struct graph *graph, const struct search *search);

/* Condenses the graph's trie. It also leaves out what is too long, or needs too many wildcards. */
bool condensed_build(
    struct condensed *condensed, const struct graph *graph, const struct search *search);

/* Turns hits that are nodes of the condensed trie into the hits of all their words. */
bool condensed_expand(const struct condensed *condensed, struct hits *hits,
    const struct lexicon_part *part, const struct search *search);

/* A member of a word may be only the beginning of other words. */
static inline bool
condensed_member_is_word(const struct condensed *condensed, uint32_t index)
{
	return (condensed->whole->nodes[condensed->members[index]].children & NODE_WORD) != 0;
}

#endif
