/* The tiles of a board in its canonical form, for drawing. */
#ifndef CLIENT_OUTPUT_TILES_H
#define CLIENT_OUTPUT_TILES_H

#include "proto/util/text.h"

struct tiles {
	struct text *each; /* without their brackets; QU is Qu. They point into the board's text. */
	size_t count, rows, columns;
};

struct tiles tiles_of(struct text board);
void tiles_free(struct tiles *tiles);

/* Takes the next cell of a path such as "0,1,2". */
bool tiles_next_cell(const struct tiles *tiles, struct text *path, size_t *cell);

#endif
