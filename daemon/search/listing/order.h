/* The orders in which SOLVE lists words. */
#ifndef SEARCH_ORDER_H
#define SEARCH_ORDER_H

#include "search/listing/solution.h"

/* Below 0 if the first word is listed before the second. */
int order_compare(enum order order, const struct found *first, const struct found *second);

/* The same, without reading their text; 0 where only the alphabet can tell. */
int order_compare_unspelt(enum order order, const struct found *first, const struct found *second);

bool solution_sort(struct solution *solution, enum order order, struct work *work);

#endif
