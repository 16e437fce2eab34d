/* Errors, and how a user's own text is quoted in them. */
#ifndef PROTO_ERROR_H
#define PROTO_ERROR_H

#include <stdbool.h>

#include "proto/bounds.h"
#include "proto/text.h"

/* ---- Making a user's bytes safe to show in a reply, a log or a terminal ---- */

/* Returned by value, so that `quote(x).text` can be an argument of printf. */
struct quoted {
	char text[320];
};

/* In double quotes, escaped, and shortened to a few dozen bytes. */
struct quoted quote(struct text text);

/* The same, with room for most of a request. */
struct quoted quote_long(struct text text);

/* Escaped, with no quotes, and with room for a long path. */
struct quoted quote_name(const char *name);

/* The same, for text that is not a C string. */
struct quoted quote_bare(struct text text);

/* Whether all of it shows when printed: it has no space, control or invisible character. */
bool quote_is_visible(struct text text);

/* The offset of the first control character (a tab is none) or bad UTF-8; else the length. */
size_t quote_first_unsafe(struct text text);

/* ---- The protocol's error codes, and an error with its message ---- */

enum error_code {
	ERROR_COMMAND,
	ERROR_USAGE,
	ERROR_BOARD,
	ERROR_NO_BOARD,
	ERROR_WORD,
	ERROR_DICT,
	ERROR_LIMIT,
	ERROR_TIMEOUT,
	ERROR_UNSATISFIED,
	ERROR_DENIED,
	ERROR_BUSY,
	ERROR_FULL,
	ERROR_INTERNAL,
	ERROR_CODES,
};

struct error {
	enum error_code code;
	char text[768];
};

extern const char *const error_names[ERROR_CODES];

void error_format(struct error *error, enum error_code code, const char *format, ...)
    PRINTF_LIKE(3);

/* Puts a place, such as a file's name, and a colon before the message. */
void error_prefix(struct error *error, const char *format, ...) PRINTF_LIKE(2);

/* For `return FAIL(...)`. A macro, so that static analysers see that it is false. */
#define FAIL(...) (error_format(__VA_ARGS__), false)
#define FAIL_NO_MEMORY(error) FAIL(error, ERROR_BUSY, "out of memory; try again")

/* The index of an option's value among its keywords; or -1, and an error that lists them. */
int choose(const char *key, struct text value, const char *const *keywords, size_t count,
    struct error *error);

#endif
