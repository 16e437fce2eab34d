/* Some board files have a # or a space for a hole, which elsewhere are a comment and padding. */
#ifndef CLIENT_INPUT_HOLES_H
#define CLIENT_INPUT_HOLES_H

#include "proto/util/buffer.h"

/* Appends the same lines, with a dot for each such hole, and plain spaces for any others. It gives
 * the number of a line that could be a row or a comment; or 0. */
size_t holes_mark(struct text text, struct buffer *out);

#endif
