/*
 * The wavefront for large boards, run from a few start cells at a time. No set can hold all of
 * their cells, so a path remembers only those it has used within three steps of where it is.
 */
#ifndef SEARCH_WAVE_WINDOWED_H
#define SEARCH_WAVE_WINDOWED_H

#include "search/graph.h"

enum outcome windowed_search(
    const struct search *search, const struct trie *trie, struct hits *hits);

#endif
