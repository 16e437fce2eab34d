/* Counts the words on each cell of a board. */
#ifndef SEARCH_COVERAGE_H
#define SEARCH_COVERAGE_H

#include "search/trace.h"

/* Counts how many words start on each cell, and pass through it, by any path. */
bool coverage_find(
    const struct search *search, const struct lexicon *lexicon, struct coverage *coverage);

/* How many tiles are in no word. */
uint32_t coverage_unused(const struct coverage *coverage, const struct board *board);

#endif
