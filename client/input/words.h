/* Players' words, put into a request so that each stays one word, whatever was typed. */
#ifndef CLIENT_INPUT_WORDS_H
#define CLIENT_INPUT_WORDS_H

#include "client/input/language.h"

void word_add_to_request(struct buffer *out, struct text word);

/* These append words with commas between them: a file's, or those of a list that has commas. */
void words_add_file(struct buffer *out, const char *path, const struct language_source *language);
void words_add_list(struct buffer *out, struct text list);

#endif
