/* Decodes a board or a player's words. What is not Unicode is in the encoding of the list's
 * language. */
#ifndef CLIENT_INPUT_LANGUAGE_H
#define CLIENT_INPUT_LANGUAGE_H

#include "proto/files/decode.h"

/* It gives the code of that language. It takes a request, so it is called only if need be. */
struct language_source {
	const char *(*code)(const void *context);
	const void *context;
};

/* As decode_text(). `file` is for a warning. */
bool language_decode(struct decoded *out, struct text bytes, const char *file,
    const struct language_source *language, struct error *error);

#endif
