/* The protocol's error codes, and an error with its message. */
#ifndef PROTO_ERROR_H
#define PROTO_ERROR_H

#include <stdbool.h>

#include "proto/bounds.h"
#include "proto/util/macros.h"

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

#endif
