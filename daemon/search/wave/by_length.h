/*
 * Reads a finished wave. Where a word's depth is its length, and its length gives its score, a
 * level is counted whole, and sorting it is sorting its nodes.
 */
#ifndef SEARCH_WAVE_BY_LENGTH_H
#define SEARCH_WAVE_BY_LENGTH_H

#include "search/graph.h"
#include "search/solve.h"

/* Each of these two is for such a trie and such rules. */
bool by_length_total(const struct search *search, const struct trie *trie, struct totals *totals);

/* Longest first, then alphabetically. It declines a wave that would be quicker to sort as words. */
enum outcome by_length_list(
    const struct search *search, const struct trie *trie, struct solution *solution);

/* For any trie and rules. */
bool by_length_hits(const struct search *search, const struct trie *trie, struct hits *hits);

#endif
