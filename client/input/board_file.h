/*
 * Puts a board, as people save it, into the protocol's notation: it tells a title and a size line
 * from the rows. The daemon judges the result, so each row's line is kept for its errors.
 */
#ifndef CLIENT_INPUT_BOARD_FILE_H
#define CLIENT_INPUT_BOARD_FILE_H

#include "proto/bounds.h"
#include "proto/util/buffer.h"

/* All zero is ready for use. */
struct board {
	struct buffer text;
	const char *file; /* its name, or NULL if the board was one line of text */
	size_t size_line, row_lines[BOARD_SIDE_MAX + 1];
	size_t rows;
};

/* The path "-" is standard input. */
void board_read_file(struct board *board, const char *path);
void board_read_text(struct board *board, struct text text);

/* The line of the file that an error from the daemon is about. */
size_t board_line_blamed(const struct board *board, struct text message);
void board_free(struct board *board);

#endif
