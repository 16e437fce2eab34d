/* The first few words of a long list, found without spelling or keeping the rest. */
#ifndef SEARCH_SHORTLIST_H
#define SEARCH_SHORTLIST_H

#include "search/listing/order.h"

/* As solution_add(), but of the hits it lists only the `limit` that come first in that order. */
bool shortlist_add(struct solution *solution, const struct hits *hits,
    const struct lexicon_part *part, const struct search *search, enum order order, size_t limit);

#endif
