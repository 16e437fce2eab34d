/* A dictionary is a word list once it is loaded. It never changes, so every thread may read it. */
#ifndef DICT_DICT_H
#define DICT_DICT_H

#include "dict/details/ranks.h"
#include "dict/details/spelling.h"
#include "dict/details/word_texts.h"
#include "dict/details/wordnet.h"
#include "dict/trie.h"

enum { DIGEST_DIGITS = 32 };

struct dict {
	const char *name;
	struct folding folding;
	struct trie trie;
	size_t skipped;
	char digest[DIGEST_DIGITS + 1]; /* XXH128 of the sorted words, each with a newline */

	struct ranks ranks;
	uint32_t common; /* the worst rank of a common word, unless a request says otherwise */
	enum spelling_case usual_case; /* of a word with no spellings */
	struct word_texts spellings;   /* for a word that has any, one text, with commas */
	struct word_texts definitions; /* a line for each sense */
	struct wordnet *wordnet;       /* for the words that have none; or NULL */
};

void dict_free(struct dict *dict);

#endif
