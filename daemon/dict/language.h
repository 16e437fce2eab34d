/* How text becomes letters. Word lists, boards and players' words all fold by these functions. */
#ifndef DICT_LANGUAGE_H
#define DICT_LANGUAGE_H

#include "base/work.h"

/* A folded letter: the code point of a capital, or of a letter that has no case. */
typedef uint32_t letter_t;

enum accents { ACCENTS_BY_LANGUAGE, ACCENTS_KEEP, ACCENTS_STRIP };

struct language {
	const char *name;
	const char *debian_files; /* the names of its lists in /usr/share/dict */
	const char *own_letters;  /* those that keep their accents when others lose them */
	enum script { SCRIPT_NONE, SCRIPT_LATIN, SCRIPT_GREEK, SCRIPT_HEBREW, SCRIPT_ANY } strips;
	bool latin1;   /* its files, if not UTF-8, are Latin-1 */
	bool german;   /* umlauts are spelt out, and every noun has a capital */
	bool dotted_i; /* i is İ */
};

struct folding {
	const struct language *language;
	enum accents accents;
};

struct word {
	letter_t letters[WORD_LETTERS_MAX];
	uint32_t length;
};

enum fold_result { FOLD_OK, FOLD_NOT_LETTERS, FOLD_TOO_LONG };

const struct language *language_default(void);
bool language_find(struct text name, const struct language **language, struct error *error);

/* The language of one of Debian's lists, by its name; or NULL. */
const struct language *language_of_list(struct text name);

enum fold_result fold_word(struct folding folding, struct text text, struct word *word);

/* The same, if the text is a word of A to Z and that is all there is to it. It writes up to
 * WORD_LETTERS_MAX bytes. */
bool fold_a_to_z(struct folding folding, struct text text, char *out);

/* Takes what a reader sees as one character: a code point, and all that combine with it. */
struct text fold_next_character(struct text *rest);

/* Whether the letter would merge with one written before it. */
bool letter_combines(letter_t letter);

/* Writes UTF-8, at most four bytes a letter, and returns its end. */
char *letters_write(char *out, const letter_t *letters, size_t count);

/* The word as UTF-8, in a buffer of WORD_BYTES_MAX. */
struct text word_spell(const struct word *word, char *buffer);

/* The same, in the request's memory. */
bool word_keep(const struct word *word, struct text *text, struct work *work);

/* The reverse of word_spell(). */
void word_read(struct word *word, struct text folded);

#endif
