/* A lexicon is the words that one request sees: a dictionary, under its connection's edits. */
#ifndef DICT_LEXICON_H
#define DICT_LEXICON_H

#include "dict/edits.h"

/* What spelling a word from its number counts as in work_spend(), besides one for each letter. */
enum { SPELLING_EFFORT = 20 };

struct lexicon {
	const struct dict *dict;
	struct edits *edits; /* or NULL */
	struct folding folding;
};

/* One trie of a lexicon, which an engine searches by itself. */
struct lexicon_part {
	const struct lexicon *lexicon;
	const struct trie *trie;
	const uint32_t *offsets;     /* of an added_trie; NULL for the dictionary's own */
	const struct bitmap *hidden; /* the numbers that do not count; NULL if all do */
};

struct lexicon_parts {
	struct lexicon_part each[ADDED_TRIES_MAX + 1];
	size_t count;
};

/* The word's number, or NO_WORD. */
word_number_t lexicon_find(const struct lexicon *lexicon, const struct word *word);

/* The reverse: as letters, and as UTF-8 that lasts as long as the request. */
void lexicon_spell(const struct lexicon *lexicon, word_number_t number, struct word *word);
bool lexicon_text(
    const struct lexicon *lexicon, word_number_t number, struct text *text, struct work *work);

bool lexicon_size(const struct lexicon *lexicon, struct work *work, size_t *size);

/* Each word counts in just one part. The smallest are first, and the dictionary's is last. */
bool lexicon_parts(const struct lexicon *lexicon, struct work *work, struct lexicon_parts *parts);

/* The number of the word that ends at a node of the part's trie. */
static inline word_number_t
part_number(const struct lexicon_part *part, uint32_t node)
{
	return part->offsets != NULL
	    ? word_number_of_added(&part->lexicon->dict->trie, part->offsets[node])
	    : node;
}

static inline bool
part_hides(const struct lexicon_part *part, word_number_t number)
{
	return part->hidden != NULL && bitmap_has(part->hidden, number);
}

/* Whether, among its words of one length, a smaller number is earlier in the alphabet. */
static inline bool
part_is_ordered(const struct lexicon_part *part)
{
	return part->offsets == NULL && alphabet_is_narrow(&part->trie->alphabet);
}

#endif
