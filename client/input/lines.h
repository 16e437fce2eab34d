/* The lines of standard input, as they come, in bounded memory. All zero is ready for use. */
#ifndef CLIENT_INPUT_LINES_H
#define CLIENT_INPUT_LINES_H

#include "proto/util/buffer.h"

struct input_lines {
	struct buffer bytes;
	size_t scanned; /* the bytes that are known to hold no newline */
	bool ended;
	bool skipping; /* the rest of a line that was too long */
};

/* Reads once, which waits unless there is something to read. */
void input_lines_read(struct input_lines *input);

/* Takes the next line, if all of it has come. It is good until the next read. */
bool input_lines_take(struct input_lines *input, struct text *line);

#endif
