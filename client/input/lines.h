/*
 * The lines of standard input, as they come, in bounded memory. They are UTF-8, unless a BOM or
 * --encoding says otherwise. All zero is ready for use.
 */
#ifndef CLIENT_INPUT_LINES_H
#define CLIENT_INPUT_LINES_H

#include <iconv.h>

#include "proto/util/buffer.h"

struct input_lines {
	struct buffer bytes;
	size_t scanned; /* the bytes that are known to hold no newline */
	bool ended;
	bool skipping; /* the rest of a line that was too long */
	char line_end; /* 0 until the first is seen */

	enum { INPUT_UNKNOWN, INPUT_UTF8, INPUT_CONVERTED } form;
	const char *encoding;
	iconv_t converter;
	struct buffer unconverted;
};

/* Reads once, which waits unless there is something to read. */
void input_lines_read(struct input_lines *input);

/* Takes the next line, if all of it has come. It is good until the next read. */
bool input_lines_take(struct input_lines *input, struct text *line);
void input_lines_free(struct input_lines *input);

#endif
