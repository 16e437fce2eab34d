/* Turns a file as people save it into UTF-8. Both programs read such files, and must read alike. */
#ifndef PROTO_FILES_DECODE_H
#define PROTO_FILES_DECODE_H

#include "proto/error.h"
#include "proto/util/buffer.h"

struct decode_hints {
	const char *encoding; /* as the user named it, or NULL */
	const char *legacy;   /* from decode_legacy_encoding(): what is not Unicode may be that */
	const char *mend;     /* what to tell the user when the encoding cannot be told */
};

struct decoded {
	struct text text; /* valid, without a BOM or NULs; it may point into the bytes */
	const char *encoding;
	bool is_legacy; /* it was not Unicode, whether or not it could then be read */
	struct buffer storage;
};

#define DECODE_LATIN1 "WINDOWS-1252"

/* The one encoding that a language's files have when they are not Unicode; NULL if there are more.
 */
const char *decode_legacy_encoding(struct text language);

/* UTF-16 or UTF-32, as the first bytes show by their mark or their NULs; else NULL. */
const char *decode_wide_encoding(struct text bytes);

/* Call decode_free() whether or not it succeeds. */
bool decode_text(
    struct decoded *out, struct text bytes, const struct decode_hints *hints, struct error *error);
void decode_free(struct decoded *decoded);

/* Removes every kind of space from both ends: no-break and zero-width ones, and stray BOMs. */
struct text decode_trim(struct text text);

/* Appends the text with a plain space for each no-break or wide one. */
void decode_add_plain_spaces(struct buffer *out, struct text text);

/* Takes the next line that is neither blank nor a comment, without its padding. */
bool decode_next_line(struct text *rest, struct text *line);

/* Where the text goes on after an underlined title, if it has one. */
struct text decode_after_title(struct text text);

/* Whether a trimmed line is blank, a comment, or a fence of Markdown. */
bool decode_is_remark(struct text line);

/* Takes the "- ", "• " or "12. " with which an item of a list begins, if the trimmed line has one.
 */
bool decode_skip_bullet(struct text *line);

/* The number of the line, from 1, that holds the byte. */
size_t decode_line_of(struct text text, size_t offset);

#endif
