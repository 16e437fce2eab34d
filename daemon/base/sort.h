/* Sorts within a request's budget: qsort(3) alone could run far past a time limit. */
#ifndef BASE_SORT_H
#define BASE_SORT_H

#include "base/work.h"

/* As qsort(3). If it fails, the array's contents are lost. */
bool sort_within(struct work *work, void *array, size_t count, size_t size,
    int (*compare)(const void *, const void *));

#endif
