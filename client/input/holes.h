/* Some board files have a # or a space for a hole, which elsewhere are a comment and padding. */
#ifndef CLIENT_INPUT_HOLES_H
#define CLIENT_INPUT_HOLES_H

#include "proto/util/buffer.h"

/* Appends the same lines, with a dot for each such hole, and plain spaces for any others. */
void holes_mark(struct text text, struct buffer *out);

#endif
