/* Finds all of a lexicon's words on a board: an engine searches each part, and hits add up. */
#ifndef SEARCH_SOLVE_H
#define SEARCH_SOLVE_H

#include "search/order.h"

bool solve_totals(
    const struct search *search, const struct lexicon *lexicon, struct totals *totals);
bool solve_words(const struct search *search, const struct lexicon *lexicon, bool with_paths,
    enum order order, struct solution *solution);

#endif
