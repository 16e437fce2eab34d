/* A page with a picture of any board, and perhaps of a path on it. */
#ifndef CLIENT_OUTPUT_PAGES_SVG_BOARD_H
#define CLIENT_OUTPUT_PAGES_SVG_BOARD_H

#include "proto/util/text.h"

/* The board is in its canonical form. The path and its word may be empty, and the title NULL. */
void svg_board_print(struct text board, struct text path, struct text word, const char *title);

#endif
