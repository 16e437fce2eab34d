/* The words and phrases of a short list, as its author wrote them. All zero is an empty list. */
#ifndef PROTO_FILES_PHRASES_H
#define PROTO_FILES_PHRASES_H

#include "proto/error.h"
#include "proto/util/buffer.h"

struct phrases {
	char **each;
	size_t count;
	bool failed; /* for want of memory */
	/* The first line that had a clue, or 0; and the index of the phrase that it went with. */
	size_t clue_line, clued;
};

/* Adds those of a text that has commas between them; or of a whole file, decoded. */
void phrases_add_list(struct phrases *phrases, struct text list);
bool phrases_add_text(struct phrases *phrases, struct text text, struct error *error);
void phrases_free(struct phrases *phrases);

/* Appends the phrase without its spaces, hyphens, apostrophes and full stops. */
void phrase_close_up(struct buffer *out, struct text phrase);

#endif
