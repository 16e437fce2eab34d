/*
 * Files that have a structure: tables, which libcsv reads into a sheet, and JSON, which jansson
 * reads. Both lists and boards may come so.
 */
#ifndef PROTO_FILES_SHEET_H
#define PROTO_FILES_SHEET_H

#include <jansson.h>

#include "proto/files/file.h"

/* A file as rows of cells, whatever form it had. All zero is an empty sheet. */
struct sheet {
	struct buffer bytes; /* of all the cells, end to end */
	struct buffer ends;  /* for each cell, a uint32_t: where its bytes end */
	struct buffer rows;  /* a struct sheet_row for each */
	size_t count;        /* of rows */
};

struct sheet_row {
	uint32_t line;         /* of the file, from 1; in JSON, its place in the list */
	uint32_t first, width; /* its cells, without any empty ones at the end */
};

/* Adds a cell to the row that is being written, without its padding. */
void sheet_add_cell(struct sheet *sheet, struct text cell);

/* A row with nothing in it, or only the dashes of a rule, is left out. */
void sheet_end_row(struct sheet *sheet, size_t line);

/* Adds the rows of a table whose cells are quoted as spreadsheets quote them. */
bool sheet_add_table(struct sheet *sheet, struct lines lines, char delimiter, struct error *error);

/* Whether memory ran out while cells were added. */
bool sheet_failed(const struct sheet *sheet);
void sheet_free(struct sheet *sheet);

static inline struct sheet_row
sheet_row(const struct sheet *sheet, size_t row)
{
	return ((const struct sheet_row *)(const void *)sheet->rows.bytes)[row];
}

/* Past the end of a row, it is empty. */
static inline struct text
sheet_cell(const struct sheet *sheet, size_t row, size_t column)
{
	const struct sheet_row cells = sheet_row(sheet, row);
	const uint32_t *ends = (const void *)sheet->ends.bytes;

	if (column >= cells.width)
		return TEXT("");
	const size_t index = cells.first + column, start = index > 0 ? ends[index - 1] : 0;
	return (struct text){ sheet->bytes.bytes + start, ends[index] - start };
}

/*
 * Reads JSON, a JSON value on each line, or a list of quoted words from Python or JavaScript. It
 * returns false if the text is none of these. Else `value` is what it holds, with several values
 * made into one list; or NULL if it is broken, and then the error is set.
 */
bool json_file_read(struct lines lines, json_t **value, struct error *error);

#endif
