/* Puts words in the order that a trie is built from. */
#ifndef DICT_SORT_H
#define DICT_SORT_H

#include "base/work.h"

/* Sorts words by code point. It may know that they all differ, and then it says so. */
bool sort_words(const char **words, size_t count);

/* Sorts them within a request's budget. */
bool sort_words_within(struct work *work, const char **words, size_t count);

#endif
