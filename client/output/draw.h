/* Pictures of a board, in text. It is given in its canonical form. */
#ifndef CLIENT_OUTPUT_DRAW_H
#define CLIENT_OUTPUT_DRAW_H

#include "proto/picture.h"
#include "proto/reply.h"

void draw_board(struct text board);

/* The other tiles have that style. */
void draw_marked(struct text board, const struct mark *marks, size_t count, const char *unmarked);

/* Numbers the cells of a path, such as "0,1,2". */
void draw_path(struct text board, struct text cells);

/* Shades each cell of a CELLS reply by its uses. */
void draw_heat(struct text board, const struct reply *cells);

#endif
