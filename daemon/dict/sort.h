/* Puts words in the order that a trie is built from. */
#ifndef DICT_SORT_H
#define DICT_SORT_H

#include "base/work.h"

/* Sorts words by code point, drops repeats, and returns how many are left. */
size_t sort_words(const char **words, size_t count);

/* The same for words that all differ, within a request's budget. */
bool sort_words_within(struct work *work, const char **words, size_t count);

#endif
