/*
 * Folding turns text into letters that can be compared: composed capitals, with or without their
 * accents as the language has it. Word lists, boards and players' words all fold alike.
 */
#ifndef DICT_FOLD_H
#define DICT_FOLD_H

#include "dict/language.h"
#include "dict/word.h"

enum accents { ACCENTS_BY_LANGUAGE, ACCENTS_KEEP, ACCENTS_STRIP };

struct folding {
	const struct language *language;
	enum accents accents;
};

enum fold_result { FOLD_OK, FOLD_NOT_LETTERS, FOLD_TOO_LONG };

enum fold_result fold_word(struct folding folding, struct text text, struct word *word);

/*
 * A short cut for a word of A to Z, which only needs capitals: it writes them, up to
 * WORD_LETTERS_MAX bytes. It fails for any other text, which is then for fold_word().
 */
bool fold_a_to_z(struct folding folding, struct text text, char *out);

/* Takes what a reader sees as one character: a code point, and all that combine with it. */
struct text fold_next_character(struct text *rest);

/* Whether the letter would merge with one written before it. */
bool letter_combines(letter_t letter);

#endif
