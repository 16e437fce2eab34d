/* The words that one request sees: a dictionary, under its connection's ADD and REMOVE. */
#ifndef DICT_LEXICON_H
#define DICT_LEXICON_H

#include "base/bits.h"
#include "base/work.h"
#include "dict/dict.h"
#include "dict/trie.h"

/* ---- Edits ---- */

enum edit { EDIT_NONE, EDIT_ADDED, EDIT_REMOVED };

struct edit_entry {
	uint32_t offset; /* of its word in the table's text; it never changes */
	uint16_t length;
	uint8_t edit; /* the last one */
	bool ever_added;
};

/* A hash table of the words that a connection has added or removed. */
struct edit_table {
	struct buffer text;         /* the folded words, each with a NUL */
	struct edit_entry *entries; /* in the order of their first edit */
	uint32_t *slots;            /* open addressing; an index into entries, plus one */
	uint32_t *added; /* the offsets of the words that were ever added, oldest first */
	size_t count, capacity, added_count, added_bytes;
	uint64_t seed; /* secret, so that no client can choose words that collide */
};

static inline struct text
edit_table_word(const struct edit_table *table, const struct edit_entry *entry)
{
	return (struct text){ table->text.bytes + entry->offset, entry->length };
}

enum { ADDED_TRIES_MAX = 24 };

struct added_trie {
	struct trie trie;
	uint32_t *offsets; /* by the node of a word: where the edit table's text has it */
	size_t from;       /* its first word in the table's `added` */
};

/*
 * The words that a connection has ever added, as tries that the engines can search. Each trie is
 * under half the size of the one before, and new words rebuild only the last few. So if a client
 * alternates ADD and SOLVE, each word is rebuilt only a logarithmic number of times.
 */
struct added_tries {
	struct added_trie *each[ADDED_TRIES_MAX];
	size_t count;
	size_t words; /* how many of the table's `added` they hold */
};

/*
 * The words that one connection has added to a dictionary, or removed. The table keeps them as
 * text, so that they outlast a reload. The rest is derived from it.
 */
struct edits {
	struct edit_table table;
	struct added_tries tries;
	/*
	 * The numbers that a search may find, but must not count: removed words, and the
	 * dictionary's copy of an added word.
	 */
	struct bitmap hidden;
	/* That bitmap covers so many table entries, for the dictionary with this digest. */
	size_t hidden_entries;
	char hidden_digest[DIGEST_DIGITS];
};

/* Returns NULL if there is no memory. */
struct edits *edits_new(void);

/* These two take NULL as no edits. */
void edits_free(struct edits *edits);
size_t edits_bytes(const struct edits *edits);

/* The most that edits_bytes() can grow by an edit of `count` words, of `bytes` bytes in all. */
size_t edits_bytes_for(
    const struct edits *edits, const struct dict *dict, enum edit edit, size_t count, size_t bytes);

/* Adds or removes folded words, all or none, and counts those for which that was a change. */
bool edits_apply(struct edits *edits, const struct dict *dict, const struct text *words,
    size_t count, enum edit edit, size_t *changed, struct work *work);

/* ---- Lexicons ---- */

/* What spelling a word from its number counts as in work_spend(), besides one for each letter. */
enum { SPELLING_EFFORT = 20 };

enum tier { TIER_ANY, TIER_COMMON, TIER_BONUS };

/* A dictionary, with a connection's edits, and perhaps only one tier of its words. */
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
	const uint32_t *offsets; /* for lexicon_part_number(); NULL in the dictionary's own trie */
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

/* The text of a word that the connection added. */
struct text lexicon_added_text(const struct lexicon *lexicon, word_number_t number);

/* The reverse of lexicon_find(): as letters, and as UTF-8 that lasts as long as the request. */
void lexicon_spell(const struct lexicon *lexicon, word_number_t number, struct word *word);
bool lexicon_text(
    const struct lexicon *lexicon, word_number_t number, struct text *text, struct work *work);

/* Counts the words of all tiers. */
bool lexicon_size(const struct lexicon *lexicon, struct work *work, size_t *size);

/* Lists the tries to search: smallest first, the dictionary's last. A word counts in only one. */
bool lexicon_parts(const struct lexicon *lexicon, struct work *work, struct lexicon_parts *parts);

static inline struct lexicon
lexicon_of(const struct dict *dict)
{
	return (struct lexicon){ dict, NULL, dict->folding, TIER_ANY, dict->common };
}

/* A word that the connection added has rank 1. */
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
	const uint32_t last_common = ranks_last_common(&lexicon->dict->ranks, lexicon->common);

	return lexicon_rank(lexicon, number) <= last_common ? TIER_COMMON : TIER_BONUS;
}

/* A word that the connection added is never rude. */
static inline bool
lexicon_is_rude(const struct lexicon *lexicon, word_number_t number)
{
	return !word_number_is_added(&lexicon->dict->trie, number) &&
	    ranks_is_rude(&lexicon->dict->ranks, number);
}

/* The number of the word that ends at a node of the part's trie. */
static inline word_number_t
lexicon_part_number(const struct lexicon_part *part, uint32_t node)
{
	return part->offsets != NULL
	    ? word_number_of_added(&part->lexicon->dict->trie, part->offsets[node])
	    : node;
}

/* Whether, among its words of one length, a smaller number is earlier in the alphabet. */
static inline bool
lexicon_part_is_ordered(const struct lexicon_part *part)
{
	return part->offsets == NULL && alphabet_is_narrow(&part->trie->alphabet);
}

#endif
