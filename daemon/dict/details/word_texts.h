/*
 * Texts that some of a dictionary's words have: their spellings, or their definitions. A word may
 * have several, and share them with other words. Each is lines that are safe to send.
 */
#ifndef DICT_DETAILS_WORD_TEXTS_H
#define DICT_DETAILS_WORD_TEXTS_H

#include "proto/util/text.h"

struct word_text {
	uint32_t node, offset; /* among the bytes, where it ends with a NUL */
};

struct text_block {
	uint32_t count;
	struct word_text index[]; /* by node; the bytes follow it */
};

/* All zero is none. */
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

/* Whether a block from elsewhere is sound, and no text is empty or has one of those bytes. */
bool word_texts_check(const struct word_texts *texts, const char *forbidden);

struct text_cursor word_texts_of(const struct word_texts *texts, uint32_t node);
bool word_texts_next(struct text_cursor *cursor, struct text *text);

#endif
