/* Collects the texts of a dictionary's words, in any order, and makes them safe to send. */
#ifndef DICT_LOAD_DETAILS_TEXTS_BUILDER_H
#define DICT_LOAD_DETAILS_TEXTS_BUILDER_H

#include "dict/details/word_texts.h"
#include "proto/error.h"
#include "proto/util/buffer.h"

/* All zero is empty. */
struct texts_builder {
	struct buffer bytes, owners;
	size_t start; /* of the text that is being written */
};

/* Appends to the current line. Each run of spaces, breaks and control characters is one space. */
void texts_write(struct texts_builder *builder, struct text text);
void texts_end_line(struct texts_builder *builder);

/* Ends a text, and returns its offset; or NO_TEXT, if it was blank. */
#define NO_TEXT SIZE_MAX
size_t texts_end(struct texts_builder *builder);

/* Gives a text to a word. A word's texts keep this order, without repeats. */
void texts_give(struct texts_builder *builder, uint32_t node, size_t offset);

/* Frees the builder, whether or not it succeeds. It sets how many words have a text. */
bool texts_finish(
    struct texts_builder *builder, struct word_texts *texts, size_t *words, struct error *error);

#endif
