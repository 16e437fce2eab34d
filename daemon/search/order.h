/* The orders in which SOLVE lists words. */
#ifndef SEARCH_ORDER_H
#define SEARCH_ORDER_H

#include "search/solution.h"

enum order { ORDER_POINTS, ORDER_ALPHA, ORDER_LENGTH };

bool solution_sort(struct solution *solution, enum order order, struct work *work);

#endif
