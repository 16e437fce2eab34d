/* A lexicon is the words that one request sees: a dictionary, under its connection's edits, and
 * perhaps only one tier of those. */
#ifndef DICT_LEXICON_H
#define DICT_LEXICON_H

#include "dict/edits.h"

/* What spelling a word from its number counts as in work_spend(), besides one for each letter. */
enum { SPELLING_EFFORT = 20 };

enum tier { TIER_ANY, TIER_COMMON, TIER_BONUS };

struct lexicon {
	const struct dict *dict;
	struct edits *edits; /* or NULL */
	struct folding folding;
	enum tier only;
	uint32_t common; /* the worst rank of a common word */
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

/* The dictionary's own node for a word, where its spellings and senses are; or TRIE_ROOT. */
uint32_t lexicon_node(const struct lexicon *lexicon, word_number_t number, struct text folded);

/* Of a word that the connection added. */
struct text lexicon_added_text(const struct lexicon *lexicon, word_number_t number);

/* The reverse of lexicon_find(): as letters, and as UTF-8 that lasts as long as the request. */
void lexicon_spell(const struct lexicon *lexicon, word_number_t number, struct word *word);
bool lexicon_text(
    const struct lexicon *lexicon, word_number_t number, struct text *text, struct work *work);

bool lexicon_size(const struct lexicon *lexicon, struct work *work, size_t *size);

/* Each word counts in just one part. The smallest are first, and the dictionary's is last. */
bool lexicon_parts(const struct lexicon *lexicon, struct work *work, struct lexicon_parts *parts);

static inline struct lexicon
lexicon_of(const struct dict *dict)
{
	return (struct lexicon){ dict, NULL, dict->folding, TIER_ANY, dict->common };
}

static inline uint32_t
lexicon_rank(const struct lexicon *lexicon, word_number_t number)
{
	return word_number_is_added(&lexicon->dict->trie, number)
	    ? 1
	    : ranks_of(&lexicon->dict->ranks, number);
}

static inline enum tier
lexicon_tier(const struct lexicon *lexicon, word_number_t number)
{
	return lexicon_rank(lexicon, number) <=
	        ranks_last_common(&lexicon->dict->ranks, lexicon->common)
	    ? TIER_COMMON
	    : TIER_BONUS;
}

/* Of a word of the dictionary itself; never of one that the connection added. */
static inline bool
lexicon_is_rude(const struct lexicon *lexicon, word_number_t number)
{
	return !word_number_is_added(&lexicon->dict->trie, number) &&
	    ranks_is_rude(&lexicon->dict->ranks, number);
}

/* The number of the word that ends at a node of the part's trie. */
static inline word_number_t
part_number(const struct lexicon_part *part, uint32_t node)
{
	return part->offsets != NULL
	    ? word_number_of_added(&part->lexicon->dict->trie, part->offsets[node])
	    : node;
}

/* Whether, among its words of one length, a smaller number is earlier in the alphabet. */
static inline bool
part_is_ordered(const struct lexicon_part *part)
{
	return part->offsets == NULL && alphabet_is_narrow(&part->trie->alphabet);
}

#endif
