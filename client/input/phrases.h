/* The words and phrases of a short list, as its author wrote them. All zero is an empty list. */
#ifndef CLIENT_INPUT_PHRASES_H
#define CLIENT_INPUT_PHRASES_H

#include "proto/files/list.h"

struct phrases {
	char **each;
	size_t count;
};

/* Adds those of a text that has commas between them; or those of a file. */
void phrases_add_list(struct phrases *phrases, struct text list);
void phrases_add_file(
    struct phrases *phrases, const char *path, enum list_use use, struct list_options options);
void phrases_remove(struct phrases *phrases, size_t index);
void phrases_free(struct phrases *phrases);

/* Appends the phrase without its spaces, hyphens, apostrophes and full stops. */
void phrase_close_up(struct buffer *out, struct text phrase);

/* The same, for a request: what could not be a word goes as "-", which the daemon refuses. */
void phrase_add_to_request(struct buffer *out, struct text phrase);

#endif
