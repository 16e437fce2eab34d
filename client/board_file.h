/* Reads a board from a file, in any of the forms in which people save one. */
#ifndef CLIENT_BOARD_FILE_H
#define CLIENT_BOARD_FILE_H

#include "proto/bounds.h"
#include "proto/buffer.h"

/* A board in the protocol's notation, which the daemon has yet to check. All zero is empty. */
struct board {
	struct buffer text;
	const char *file; /* its name, or NULL if the board was one line of text */
	size_t size_line,
	    row_lines[BOARD_SIDE_MAX + 1]; /* where they are in the file, for errors */
	size_t rows;
};

/* The path "-" is standard input. A fault ends the program. */
void board_read_file(struct board *board, const char *path);
void board_read_text(struct board *board, struct text text);

/* For a caller that has read the file itself, and has set `file`. */
enum { BOARD_FILE_MIB_MAX = 16 };
void board_parse(struct board *board, struct text text);

/* The line of the file that an error from the daemon is about. */
size_t board_line_of_error(const struct board *board, struct text message);
void board_free(struct board *board);

/* Takes the next character of a row. "Qu" is one tile, so it is taken whole, and gives 'Q'. */
int32_t board_take_letter(struct text *row);

#endif
