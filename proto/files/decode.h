/* Turns a file's bytes into UTF-8, and that into lines. Both programs must read files alike. */
#ifndef PROTO_FILES_DECODE_H
#define PROTO_FILES_DECODE_H

#include <iconv.h>

#include "proto/error.h"
#include "proto/util/buffer.h"

#define DECODE_UTF8 "UTF-8"
#define DECODE_LATIN1 "ISO-8859-1"

enum { ENCODING_NAME_BYTES_MAX = 64 };

struct encoding {
	const char
	    *name; /* as the user gave it, or NULL; decode_file() sets the one that it used */
	const char *option; /* that names it, as "encoding="; or NULL, if this file can have none */
};

/* Replaces the bytes with UTF-8 that has no BOM and no NUL. */
bool decode_file(struct buffer *contents, struct encoding *encoding, struct error *error);

/* The steps of that, for a stream. The first takes any BOM, which overrides the named encoding. */
const char *decode_take_encoding(struct text *bytes, const char *named);
bool decode_open(iconv_t *converter, const char *encoding, struct error *error);

/* Moves what it can from one buffer to the other. It fails at bytes that do not fit. */
bool decode_convert(iconv_t converter, struct buffer *from, struct buffer *to, bool is_all);

/* Removes every kind of space from both ends: no-break and zero-width ones, and stray BOMs. */
struct text decode_trim(struct text text);

/* Appends the text with a plain space for each no-break or wide one. */
void decode_add_plain_spaces(struct buffer *out, struct text text);

/* The number of the line, from 1, that holds the byte. */
size_t decode_line_of(struct text text, size_t offset);

/* A place in a file's lines. */
struct lines {
	struct text rest;
	size_t number; /* of the line last taken */
};

/* Takes the next line that is neither blank nor a comment, without its padding. */
bool lines_next(struct lines *lines, struct text *line);

/* Passes over a title that is underlined with --- or ===, if there is one. */
void lines_skip_underlined(struct lines *lines);

/* Whether a trimmed line is blank, a comment, or a fence of Markdown. */
bool line_is_blank_or_comment(struct text line);

/* What a trimmed line holds before any " # comment". */
struct text line_before_comment(struct text line);

/* Takes the "- ", "• " or "12. " with which an item of a list begins, if the line has one. */
bool line_skip_bullet(struct text *line);

#endif
