/* Turns a file as people save it into UTF-8. Both programs read such files, and must read alike. */
#ifndef PROTO_FILES_DECODE_H
#define PROTO_FILES_DECODE_H

#include "proto/error.h"
#include "proto/util/buffer.h"

struct decode_hints {
	const char *encoding; /* as the user named it, or NULL */
	bool latin1;          /* whether what is not Unicode may be taken for Latin-1 */
	const char *mend;     /* what to tell the user when the encoding cannot be told */
};

struct decoded {
	struct text text; /* valid, without a BOM or NULs; it may point into the bytes */
	const char *encoding;
	struct buffer storage;
};

/* Call decode_free() whether or not it succeeds. */
bool decode_text(
    struct decoded *out, struct text bytes, const struct decode_hints *hints, struct error *error);
void decode_free(struct decoded *decoded);

/* Removes every kind of space from both ends: no-break and zero-width ones, and stray BOMs. */
struct text decode_trim(struct text text);

/* Takes the next line that is neither blank nor a comment, without its padding. */
bool decode_next_line(struct text *rest, struct text *line);

/* Where the text goes on after an underlined title, if it has one. */
struct text decode_after_title(struct text text);

/* Whether a trimmed line is blank, a comment, or a fence of Markdown. */
bool decode_is_remark(struct text line);

/* Whether the text, below any remarks, looks like JSON. */
bool decode_find_json(struct text text, struct text *json, size_t *lines_above);

/* The number of the line, from 1, that holds the byte. */
size_t decode_line_of(struct text text, size_t offset);

#endif
