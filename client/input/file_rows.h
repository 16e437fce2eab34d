/* A board file as rows of cells, whatever its form: plain rows, a table, Markdown or JSON. */
#ifndef CLIENT_INPUT_FILE_ROWS_H
#define CLIENT_INPUT_FILE_ROWS_H

#include "client/input/board.h"

enum { ROWS_MAX = 4 * BOARD_SIDE_MAX };

struct file_row {
	struct buffer cells; /* with a space between each two */
	size_t count, line;
	size_t first_column, next_column; /* in a table */
	bool has_gap;
};

struct sheet {
	struct board *board;
	struct file_row rows[ROWS_MAX];
	size_t count;
	bool has_cells; /* the form says where a tile ends, so that several letters are one */
};

void sheet_read(struct sheet *sheet, struct text text);
_Noreturn void sheet_refuse(const struct sheet *sheet, size_t line, const char *cause);

#endif
