/* Sorts that stop when a request's budget runs out. qsort(3) could run far past a time limit. */
#ifndef BASE_SORT_H
#define BASE_SORT_H

#include "base/work.h"

/* Sorts as qsort(3) does. If it fails, the array's contents are lost. */
bool sort_within(struct work *work, void *array, size_t count, size_t size,
    int (*compare)(const void *, const void *));

/*
 * Returns the indexes of the keys, smallest key first; or NULL. Equal keys keep their order. It is
 * faster than sort_within(), as it has no branch that depends on a comparison.
 */
uint32_t *sort_keys(struct work *work, const uint32_t *keys, size_t count);

/* Sorts words by code point, which is the order that trie_build() needs. */
bool sort_words_within(struct work *work, const char **words, size_t count);

/*
 * The same, with no budget. It cannot fail. It returns true if the words were in order already and
 * all different, so that the caller need not look for repeats.
 */
bool sort_words(const char **words, size_t count);

#endif
