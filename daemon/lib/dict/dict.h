/*
 * A dictionary is a word list once it is loaded: its words, and their ranks, spellings and
 * definitions. It never changes, so every thread may read it.
 */
#ifndef DICT_DICT_H
#define DICT_DICT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "dict/fold.h"
#include "dict/trie.h"
#include "dict/wordnet.h"
#include "proto/text.h"

/* ---- Ranks ---- */

/*
 * How common each word of a dictionary is. A word's rank is 1 plus the number of words that are
 * commoner. Those that nothing ranked tie after the rest, and then come the rude ones.
 */

enum { RANK_LEVELS = UINT8_MAX + 1 };

/*
 * Many lists have only a few different ranks. Each rank then gets a number, its level, and a node
 * needs only one byte.
 */
struct rank_block {
	uint32_t ranked; /* how many words have a rank */
	uint32_t rude;   /* the rank of the rude words; 0 if there are none */
	uint32_t of_level[RANK_LEVELS];
	uint32_t by_node[]; /* a rank for each node; or with levels, a byte for each */
};

/* All zero is a list with no ranks, in which every word has rank 1. */
struct ranks {
	struct rank_block *block;
	size_t bytes;
	bool has_levels;
};

/* Builds the block from each node's rank, or 0 for none. It fails if there is no memory. */
bool ranks_build(
    struct ranks *ranks, const uint32_t *by_node, uint32_t nodes, uint32_t ranked, uint32_t rude);

/* Checks that the block has the right size for that many nodes, and sets `has_levels`. */
bool ranks_check(struct ranks *ranks, uint32_t nodes);

static inline uint32_t
ranks_of(const struct ranks *ranks, uint32_t node)
{
	if (ranks->has_levels)
		return ranks->block->of_level[((const uint8_t *)ranks->block->by_node)[node]];
	return ranks->block != NULL ? ranks->block->by_node[node] : 1;
}

static inline bool
ranks_is_rude(const struct ranks *ranks, uint32_t node)
{
	return ranks->block != NULL && ranks_of(ranks, node) == ranks->block->rude;
}

/* The worst rank that counts as common: `wanted`, unless that would take in unranked words. */
static inline uint32_t
ranks_last_common(const struct ranks *ranks, uint32_t wanted)
{
	if (ranks->block != NULL && ranks->block->ranked < wanted)
		return ranks->block->ranked;
	return wanted;
}

/* ---- Word texts ---- */

/*
 * Texts that some of a dictionary's words have: their spellings, or their definitions. A word may
 * have several, and share them with other words. Each is lines that are safe to send.
 */

struct word_text {
	uint32_t node;
	uint32_t offset; /* of the text, in the block's bytes; it ends with a NUL */
};

struct text_block {
	uint32_t count;
	struct word_text index[]; /* by node; the bytes follow it */
};

/* All zero means that no word has a text. */
struct word_texts {
	struct text_block *block;
	size_t bytes;
};

/* The texts of one word that are still to be taken. */
struct text_cursor {
	const struct word_text *next, *end;
	const char *bytes;
	uint32_t node;
};

/* Checks a block that came from a file. No text may have an empty line, or a `forbidden` byte. */
bool word_texts_check(const struct word_texts *texts, const char *forbidden);

/* Finds a word's texts. Each call of word_texts_next() then takes one. */
struct text_cursor word_texts_of(const struct word_texts *texts, uint32_t node);
bool word_texts_next(struct text_cursor *cursor, struct text *text);

/* ---- The dictionary ---- */

enum { DIGEST_DIGITS = 32 };

struct dict {
	const char *name;
	struct folding folding;
	struct trie trie;
	size_t skipped;                 /* entries of the list that were left out */
	char digest[DIGEST_DIGITS + 1]; /* XXH128 of the sorted words, each with a newline */

	struct ranks ranks;
	uint32_t common; /* the worst rank of a common word, unless a request says otherwise */
	enum spelling_case usual_case; /* of a word with no spellings */
	struct word_texts spellings;   /* one text for a word, with commas between them */
	struct word_texts definitions; /* a line for each sense */
	struct wordnet *wordnet;       /* for the words with no definition; or NULL */
};

void dict_free(struct dict *dict);

/* ---- Word numbers ---- */

/*
 * A word's number. What is known of words is kept in arrays and bitmaps that it indexes.
 *
 * A word of the dictionary has the number of the trie node at which it ends, which is what an
 * engine has in hand, so a search pays nothing for it. A word that a connection has added
 * comes after the last node, by the offset of its text in the edit table. So the numbers have gaps;
 * and they mean the same for as long as the dictionary's digest does.
 */

typedef uint32_t word_number_t;

#define NO_WORD ((word_number_t)TRIE_ROOT)

static inline word_number_t
word_number_of_added(const struct trie *dictionary, uint32_t offset)
{
	return dictionary->size + offset;
}

static inline bool
word_number_is_added(const struct trie *dictionary, word_number_t number)
{
	return number >= dictionary->size;
}

/* The reverse of word_number_of_added(). */
static inline uint32_t
word_number_offset(const struct trie *dictionary, word_number_t number)
{
	return number - dictionary->size;
}

#endif
