/* The fillings of a Strands board, for a terminal. */
#ifndef CLIENT_OUTPUT_DRAW_STRANDS_H
#define CLIENT_OUTPUT_DRAW_STRANDS_H

#include "proto/reply.h"

/* Draws the first, with a colour for each strand, and lists the others. */
void draw_strands(struct text board, const struct reply *fillings);

#endif
