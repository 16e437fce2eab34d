/* A board as rows of aligned text, with notes beside some tiles. Both programs draw it so. */
#ifndef PROTO_PICTURE_H
#define PROTO_PICTURE_H

#include "proto/buffer.h"

/* How one cell stands out: by its style, and by a note beside its tile. */
struct mark {
	size_t cell;
	const char *style; /* a terminal's escape; it is read only if the picture has a style */
	char note[24];
};

struct picture {
	struct text board;        /* in its canonical form; it is consumed as rows are written */
	const struct mark *marks; /* by ascending cell; they are consumed too */
	size_t mark_count;
	const char *margin;        /* what begins each row */
	const char *style, *plain; /* the escapes for a tile with no mark, and after any; or NULL */

	/* The caller leaves these at zero. */
	size_t tile_width, note_width, next_cell;
};

/* Takes the first tile of a canonical form, without its brackets; QU is Qu. */
struct text picture_take_tile(struct text *board);

/* Marks a path's cells with their steps, and counts the marks. It needs room for `steps` marks. */
size_t picture_mark_path(struct mark *marks, const uint16_t *path, size_t steps, const char *style);

/* Returns the columns that a row takes. Call it before writing any row. */
size_t picture_measure(struct picture *picture);

/* Appends the next row, with its newline; or fails, if there is none. */
bool picture_write_row(struct picture *picture, struct buffer *out);

#endif
