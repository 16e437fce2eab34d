/* Sorts by numbers alone, which takes no comparison that could be mispredicted. */
#ifndef BASE_KEY_SORT_H
#define BASE_KEY_SORT_H

#include "base/work.h"

/* The indexes of the keys, from that of the smallest; equal keys keep their order. Or NULL. */
uint32_t *key_sort(struct work *work, const uint32_t *keys, size_t count);

#endif
