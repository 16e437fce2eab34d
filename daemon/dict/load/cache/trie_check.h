/* The searches index a trie unchecked, so one that came from a file must be checked whole first. */
#ifndef DICT_LOAD_CACHE_TRIE_CHECK_H
#define DICT_LOAD_CACHE_TRIE_CHECK_H

#include "dict/trie.h"

/*
 * Whether trie_build() could have made its nodes and parents, with its letters and their uses. It
 * sets the rest: the letters' codes, and the count of words.
 */
bool trie_check(struct trie *trie);

#endif
