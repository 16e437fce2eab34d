/*
 * Folding turns text into letters that can be compared: composed capitals, with or without their
 * accents as the language has it. Word lists, boards and players' words all fold alike.
 */
#ifndef DICT_FOLD_H
#define DICT_FOLD_H

#include "dict/language.h"
#include "dict/word.h"

enum accents { ACCENTS_BY_LANGUAGE, ACCENTS_KEEP, ACCENTS_STRIP };

enum { FOLD_TO_MAX = 4, SPELLING_BYTES_MAX = 4 * WORD_BYTES_MAX };

/* A list's own folding, which follows its language's. */
struct fold_table {
	size_t count;
	struct fold_pair {
		letter_t from, to[FOLD_TO_MAX];
		uint32_t length;
	} pairs[]; /* by `from` */
};

struct folding {
	const struct language *language;
	enum accents accents;
	bool join;                /* spaces, hyphens and apostrophes in a word are closed up */
	uint32_t table_hash;      /* which can be compared once the table is gone */
	struct fold_table *table; /* the dictionary's; or NULL */
};

enum fold_result { FOLD_OK, FOLD_NOT_LETTERS, FOLD_TOO_LONG };

enum fold_result fold_word(struct folding folding, struct text text, struct word *word);

/* The same for the letters of a tile: none is closed up, and in some languages a mark may be first.
 */
enum fold_result fold_tile(struct folding folding, struct text text, struct word *word);

/* A text that fold_word() takes, composed and no more, in a buffer of SPELLING_BYTES_MAX. */
struct text fold_compose(struct text text, char *buffer);

/* The same, with "_" for each space: as a reply shows it. */
struct text fold_spelling(struct text text, char *buffer);

const struct fold_pair *fold_table_find(const struct fold_table *table, letter_t letter);

static inline bool
folding_is_same(struct folding a, struct folding b)
{
	return a.language == b.language && a.accents == b.accents && a.table_hash == b.table_hash;
}

/* Whether it does nothing to A to Z but make capitals. */
static inline bool
folding_keeps_a_to_z(struct folding folding)
{
	return !folding.language->dotted_i &&
	    (folding.table == NULL || folding.table->count == 0 ||
	        folding.table->pairs[0].from >= 0x80);
}

/*
 * A short cut for a word of A to Z, which only needs capitals: it writes them, up to
 * WORD_LETTERS_MAX bytes. It fails for any other text, which is then for fold_word().
 */
bool fold_a_to_z(struct folding folding, struct text text, char *out);

/* Takes what a reader sees as one character: a code point, and all that combine with it. */
struct text fold_next_character(struct text *rest);

/* Whether the letter would merge with one written before it. */
bool letter_combines(letter_t letter);

/* Whether a folded word may hold it. */
bool letter_is_folded(letter_t letter);

#endif
