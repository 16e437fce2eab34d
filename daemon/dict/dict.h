/* A dictionary is a word list once it is loaded. It never changes, so every thread may read it. */
#ifndef DICT_DICT_H
#define DICT_DICT_H

#include "dict/fold.h"
#include "dict/trie.h"

enum { DIGEST_DIGITS = 32 };

struct dict {
	const char *name;
	struct folding folding;
	struct trie trie;
	size_t skipped;
	char digest[DIGEST_DIGITS + 1]; /* XXH128 of the sorted words, each with a newline */
};

void dict_free(struct dict *dict);

#endif
