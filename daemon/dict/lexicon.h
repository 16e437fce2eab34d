/* The words that a request sees: a dictionary, under one connection's edits. */
#ifndef DICT_LEXICON_H
#define DICT_LEXICON_H

#include "dict/dict.h"
#include "dict/edits.h"

struct lexicon {
	const struct dict *dict;
	struct edits *edits;
	struct folding folding;
};

struct tries {
	const struct trie *each[1 + EDITS_LAYERS_MAX]; /* the dictionary's own is first */
	size_t count;
};

bool lexicon_has(const struct lexicon *lexicon, const struct word *word);
bool lexicon_size(const struct lexicon *lexicon, struct work *work, size_t *size);

/* Adds or removes folded words, all or none, and counts those for which that was a change. */
bool lexicon_edit(const struct lexicon *lexicon, struct work *work, const struct text *words,
    size_t count, enum edit edit, size_t *changed);

/* The tries to search. Their words must then pass lexicon_keeps(). */
bool lexicon_tries(const struct lexicon *lexicon, struct work *work, struct tries *tries);

/* Whether a word of that trie counts: it is not removed, nor counted from another trie. */
bool lexicon_keeps(const struct lexicon *lexicon, const struct trie *trie, struct text word);
bool lexicon_keeps_all(const struct lexicon *lexicon, const struct trie *trie);

#endif
