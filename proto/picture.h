/* A board as rows of aligned text, with notes beside some tiles. Both programs draw it so. */
#ifndef PROTO_PICTURE_H
#define PROTO_PICTURE_H

#include "proto/util/buffer.h"

struct mark {
	size_t cell;
	const char *style; /* a terminal's escape; it is read only if the picture has a style */
	char note[24];
};

struct picture {
	struct text board;        /* in its canonical form; it is consumed as rows are written */
	const struct mark *marks; /* by ascending cell; likewise */
	size_t mark_count;
	const char *margin;        /* what begins each row */
	const char *style, *plain; /* the escapes for a tile with no mark, and after any; or NULL */

	size_t tile_width, note_width, next_cell;
};

/* Takes the first tile of a canonical form, without its brackets; QU is Qu. */
struct text picture_take_tile(struct text *board);

/* Numbers the steps of a path. There must be room for a mark a step. Returns how many it made. */
size_t picture_mark_path(struct mark *marks, const uint16_t *path, size_t steps, const char *style);

/* Call it first. Returns the columns that a row takes. */
size_t picture_measure(struct picture *picture);

/* Appends the next row, with its newline; or fails, if there is none. */
bool picture_write_row(struct picture *picture, struct buffer *out);

#endif
