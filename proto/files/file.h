/*
 * Reads a file, turns its bytes into UTF-8, and that into lines. The daemon and the client both use
 * it, so that they read a file alike.
 */
#ifndef PROTO_FILES_FILE_H
#define PROTO_FILES_FILE_H

#include <iconv.h>

#include "proto/buffer.h"
#include "proto/error.h"

/* ---- Whole files, and their names ---- */

struct file_limits {
	size_t mib_max;    /* counted after gzip */
	bool only_regular; /* refuse a pipe or a device, which could keep us waiting for ever */
};

/*
 * Reads a whole file (standard input, for NULL), through gzip if need be. `gzipped` may be NULL. An
 * error does not name the file.
 */
bool file_read(const char *path, struct file_limits limits, struct buffer *contents, bool *gzipped,
    struct error *error);

/* Reads a small file of the kernel's into `bytes`. The line is empty if it cannot be read. */
struct text file_first_line(const char *path, char *bytes, size_t size);

/* Waits until all is written, even if the descriptor is non-blocking. Else errno says why not. */
bool file_write(int fd, struct text text);

bool file_is_folder(const char *path);

/* A file's name without its folders and extensions. */
struct text file_stem(struct text path);

/* Whether the name ends so, in any case, before any ".gz". */
bool file_has_extension(const char *path, const char *extension);

/* ---- From bytes to UTF-8 ---- */

#define DECODE_UTF8 "UTF-8"
#define DECODE_LATIN1 "ISO-8859-1"

enum { ENCODING_NAME_BYTES_MAX = 64 };

struct encoding {
	const char *name;   /* the user's, or NULL; decode_file() sets the one that it used */
	const char *option; /* for errors: "encoding=", say; or NULL, if this file can have none */
};

/* Replaces the bytes with UTF-8 that has no NUL, and no BOM (byte order mark). */
bool decode_file(struct buffer *contents, struct encoding *encoding, struct error *error);

/* The steps of that, for a stream. The first takes any BOM, which overrides the named encoding. */
const char *decode_take_encoding(struct text *bytes, const char *named);
bool decode_open(iconv_t *converter, const char *encoding, struct error *error);

/*
 * Converts what it can from one buffer into the other. It fails at bytes that are not in the
 * encoding. `is_all` says that no more will come, so a character that is cut off fails too.
 */
bool decode_convert(iconv_t converter, struct buffer *from, struct buffer *to, bool is_all);

/* ---- Spaces and lines ---- */

/* Removes every kind of space from both ends: no-break and zero-width ones, and stray BOMs. */
struct text text_trim_unicode(struct text text);

/* Appends the text with a plain space for each no-break or wide one. */
void decode_add_plain_spaces(struct buffer *out, struct text text);

/* The number of the line, from 1, that holds the byte. */
size_t line_number_at(struct text text, size_t offset);

/* A place in a file's lines. */
struct lines {
	struct text rest;
	size_t number; /* of the line last taken */
};

/* Takes the next line that is neither blank nor a comment, without its padding. */
bool lines_next(struct lines *lines, struct text *line);

/* Passes over a title that is underlined with --- or ===, if there is one. */
void lines_skip_underlined(struct lines *lines);

/* Whether a trimmed line is blank, a comment, or the ``` that Markdown puts around code. */
bool line_is_blank_or_comment(struct text line);

/* What a trimmed line holds before any " # comment". */
struct text line_before_comment(struct text line);

/* Takes the "- ", "• " or "12. " with which an item of a list begins, if the line has one. */
bool line_skip_bullet(struct text *line);

#endif
