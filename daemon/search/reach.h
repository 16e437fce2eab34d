/*
 * Reach sets: the cells where a prefix can end are the neighbours of the last set that show its
 * next symbol. Each trie node is visited once, however many paths spell it. The sets forget which
 * cells a path has used and its direction, so they find every word, and under some rules more.
 */
#ifndef SEARCH_REACH_H
#define SEARCH_REACH_H

#include "search/graph.h"

/* Called for each word that may be on the board, with the cells where it may end. */
typedef bool reach_visitor(void *context, uint32_t node, uint32_t length, struct cells ends);

bool reach_visit(
    const struct search *search, const struct trie *trie, reach_visitor *visit, void *context);

/* Finds exactly the words on the board: where the sets prove too little, the tracer decides. */
bool reach_search(
    const struct search *search, const struct trie *trie, bool paths, struct hits *hits);

#endif
