/* The cells of text with commas, semicolons, tabs or spaces, quoted as spreadsheets quote them. */
#ifndef PROTO_FILES_TABLE_H
#define PROTO_FILES_TABLE_H

#include "proto/error.h"
#include "proto/util/text.h"

struct table_cell {
	struct text text; /* without quotes or padding; valid only during the call */
	size_t line;      /* from 1 */
	size_t row;       /* from 0, not counting comments and rows with nothing in them */
	size_t column;
};

typedef void table_visitor(void *context, const struct table_cell *cell);

/* Visits the cells that are not empty, in at most that many rows. */
bool table_read(struct text text, char delimiter, size_t rows_max, table_visitor *visit,
    void *context, struct error *error);

#endif
