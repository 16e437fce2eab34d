/* A word as the daemon compares it: an array of folded letters (see fold.h), and its UTF-8. */
#ifndef DICT_WORD_H
#define DICT_WORD_H

#include "base/work.h"

/* The code point of a capital, or of a letter that has no case. */
typedef uint32_t letter_t;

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

/* The word as UTF-8, in a buffer of WORD_BYTES_MAX. */
struct text word_spell(const struct word *word, char *buffer);

/* The same, in the request's memory. */
bool word_keep(const struct word *word, struct text *text, struct work *work);

/* The reverse of word_spell(). */
void word_read(struct word *word, struct text folded);

#endif
