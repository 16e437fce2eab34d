/* Players' words, put into a request so that each stays one word, whatever was typed. */
#ifndef CLIENT_INPUT_WORDS_H
#define CLIENT_INPUT_WORDS_H

#include "proto/util/buffer.h"

void word_add_to_request(struct buffer *out, struct text word);

/* These append a player's words after "NAME:": a file's, or those of a list that has commas. */
void words_add_file(struct buffer *out, const char *path);
void words_add_list(struct buffer *out, struct text list);

#endif
