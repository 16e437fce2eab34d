/*
 * Words, and how each language folds text into them. Folding turns text into letters that can be
 * compared: composed capitals, with or without their accents as the language has it. Word lists,
 * boards and players' words are all folded in the same way.
 */
#ifndef DICT_FOLD_H
#define DICT_FOLD_H

#include "base/work.h"
#include "proto/error.h"
#include "proto/text.h"

/* ---- Words ---- */

/* The code point of a capital, or of a letter that has no case. */
typedef uint32_t letter_t;

/* A word after folding. */
struct word {
	letter_t letters[WORD_LETTERS_MAX];
	uint32_t length;
};

static inline bool
word_equal(const struct word *a, const struct word *b)
{
	return a->length == b->length &&
	    memcmp(a->letters, b->letters, a->length * sizeof(letter_t)) == 0;
}

/* Writes UTF-8, at most four bytes a letter, and returns its end. */
char *letters_write(char *out, const letter_t *letters, size_t count);

/* Writes the word as UTF-8, into a buffer of WORD_BYTES_MAX. */
struct text word_to_utf8(const struct word *word, char *buffer);

/* Writes the word as UTF-8, into the request's memory. */
bool word_to_utf8_alloc(const struct word *word, struct text *text, struct work *work);

/* The reverse of word_to_utf8(). */
void word_from_utf8(struct word *word, struct text folded);

/* ---- Languages ---- */

enum script { SCRIPT_NONE, SCRIPT_LATIN, SCRIPT_GREEK, SCRIPT_HEBREW, SCRIPT_ANY };

/* A language that `lang=` can name, and how it treats accents and capitals. */
struct language {
	const char *name;
	const char *debian_files; /* the names of its lists in /usr/share/dict */
	const char *own_letters;  /* those that keep their accents when others lose them */
	enum script strips;       /* loses its accents; so does Latin, unless this is NONE */
	bool debian_is_latin1;    /* Debian's list of it may be in Latin-1 */
	bool german;              /* umlauts are spelt out, and every noun has a capital */
	bool dotted_i;            /* i is İ */
	/* A vowel sign may be a tile. It is off where that would change a seed's board. */
	bool marks_are_tiles;
};

const struct language *language_default(void);

/* Finds the language that `lang=` names. Any other name is an error. */
bool language_find(struct text name, const struct language **language, struct error *error);

/* Whether it is the language of that code, or one of its dialects. */
bool language_is(const struct language *language, const char *code);

/* The language of a code such as "en-GB"; or NULL. */
const struct language *language_of_code(struct text code);

/* The language of one of Debian's lists, by its name; or NULL. */
const struct language *language_of_list(struct text name);

/* The language of a Hunspell dictionary, by its name, such as de_DE or fr; or NULL. */
const struct language *language_of_hunspell(struct text name);

/* ---- Folding ---- */

enum accents { ACCENTS_BY_LANGUAGE, ACCENTS_KEEP, ACCENTS_STRIP };

enum { FOLD_TO_MAX = 4, SPELLING_BYTES_MAX = 4 * WORD_BYTES_MAX };

/* The pairs of a list's fold= option. They apply after the rules of its language. */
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
	uint32_t table_hash;      /* for comparing foldings after a table is freed */
	struct fold_table *table; /* the dictionary's; or NULL */
};

enum fold_result { FOLD_OK, FOLD_NOT_LETTERS, FOLD_TOO_LONG };

enum fold_result fold_word(struct folding folding, struct text text, struct word *word);

/* Folds the letters of a tile. `join` does not apply, and in some languages a mark may be first. */
enum fold_result fold_tile(struct folding folding, struct text text, struct word *word);

/*
 * Composes a text that fold_word() accepts, but keeps its case and accents. The buffer must have
 * SPELLING_BYTES_MAX.
 */
struct text fold_compose(struct text text, char *buffer);

/* The same, with "_" for each space: as a reply shows it. */
struct text fold_spelling(struct text text, char *buffer);

/* The pair that changes a letter; or NULL. */
const struct fold_pair *fold_table_find(const struct fold_table *table, letter_t letter);

static inline bool
folding_is_same(struct folding a, struct folding b)
{
	return a.language == b.language && a.accents == b.accents && a.table_hash == b.table_hash;
}

/* Whether the folding only makes capitals of the letters A to Z. */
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

/* Whether a folded word may contain the letter. */
bool letter_is_folded(letter_t letter);

/* ---- Spellings ---- */

/*
 * A spelling is a word as its list has it. A plain one follows from the folded word, as its small
 * letters or as its capitals, and so need not be stored.
 */

/* The values can be combined with |, for a word that a list has in both cases. */
enum spelling_case { SPELT_OTHERWISE = 0, SPELT_SMALL = 1, SPELT_CAPITAL = 2 };

/* The plain spelling in that case, in a buffer of WORD_BYTES_MAX. */
struct text spelling_plain(
    struct folding folding, const struct word *word, enum spelling_case wanted, char *buffer);

/* Which plain spelling of the word the text is. One with no case counts as small. */
enum spelling_case spelling_case_of(
    struct folding folding, const struct word *word, struct text text);

#endif
