/* A board file as rows of cells, whatever its form: plain rows, a table, Markdown or JSON. */
#ifndef CLIENT_INPUT_FILE_ROWS_H
#define CLIENT_INPUT_FILE_ROWS_H

#include "proto/bounds.h"
#include "proto/util/buffer.h"

enum { ROWS_MAX = 4 * BOARD_SIDE_MAX };

struct file_row {
	struct buffer cells; /* with a space between each two */
	size_t count, line;
	size_t first_column, next_column; /* in a table */
	bool has_gap;
};

struct file_rows {
	const char *file; /* its name, for errors */
	struct file_row rows[ROWS_MAX];
	size_t count;
	bool has_cells; /* the form says where a tile ends, so that several letters are one */
};

void file_rows_read(struct file_rows *found, struct text text);
_Noreturn void file_rows_refuse(const struct file_rows *found, size_t line, const char *cause);

#endif
