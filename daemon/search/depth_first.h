/* The depth-first search: any board, any rules. It declines a board on which it stalls. */
#ifndef SEARCH_DEPTH_FIRST_H
#define SEARCH_DEPTH_FIRST_H

#include "search/graph.h"

enum outcome depth_first_search(
    const struct search *search, const struct trie *trie, bool paths, struct hits *hits);

#endif
