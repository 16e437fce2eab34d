/* Keeps the spellings of those words that a list does not merely spell plainly. */
#ifndef DICT_LOAD_DETAILS_SPELLINGS_H
#define DICT_LOAD_DETAILS_SPELLINGS_H

#include "dict/dict.h"
#include "dict/load/wordlist.h"

/* The dictionary's trie is that of the list. `nodes` has the node of each of its words. */
bool spellings_build(
    struct dict *dict, const struct wordlist *list, const uint32_t *nodes, struct error *error);

#endif
