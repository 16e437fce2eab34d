#include "proto/files/sheet.h"

#include <csv.h>

bool
sheet_failed(const struct sheet *sheet)
{
	return sheet->bytes.failed || sheet->ends.failed || sheet->rows.failed;
}

void
sheet_add_cell(struct sheet *sheet, struct text cell)
{
	if (sheet_failed(sheet))
		return;
	buffer_add(&sheet->bytes, decode_trim(cell));
	sheet->bytes.failed |= sheet->bytes.end > UINT32_MAX;
	const uint32_t end = (uint32_t)sheet->bytes.end;
	buffer_add(&sheet->ends, (struct text){ (const char *)&end, sizeof(end) });
}

void
sheet_end_row(struct sheet *sheet, size_t line)
{
	const struct sheet_row above =
	    sheet->count > 0 ? sheet_row(sheet, sheet->count - 1) : (struct sheet_row){ 0 };
	const uint32_t *ends = (const void *)sheet->ends.bytes, first = above.first + above.width;
	const size_t start = first > 0 ? ends[first - 1] : 0;
	size_t cells = sheet->ends.end / sizeof(*ends), dashes = start;

	if (sheet_failed(sheet))
		return;
	while (dashes < sheet->bytes.end && text_has(TEXT("-=:+"), sheet->bytes.bytes[dashes]))
		dashes++;
	if (dashes == sheet->bytes.end) {
		sheet->bytes.end = start;
		sheet->ends.end = first * sizeof(*ends);
		return;
	}
	while (cells > first + 1 && ends[cells - 1] == ends[cells - 2])
		cells--;
	sheet->ends.end = cells * sizeof(*ends);
	const struct sheet_row row = { (uint32_t)line, first, (uint32_t)cells - first };
	buffer_add(&sheet->rows, (struct text){ (const char *)&row, sizeof(row) });
	sheet->count = sheet->rows.end / sizeof(row);
}

void
sheet_free(struct sheet *sheet)
{
	buffer_free(&sheet->bytes);
	buffer_free(&sheet->ends);
	buffer_free(&sheet->rows);
	sheet->count = 0;
}

struct table {
	struct sheet *sheet;
	size_t line; /* on which the row began; 0 between rows */
};

static void
on_cell(void *bytes, size_t length, void *context)
{
	sheet_add_cell(((struct table *)context)->sheet, (struct text){ bytes, length });
}

static void
on_row_end(int terminator, void *context)
{
	struct table *table = context;

	(void)terminator;
	sheet_end_row(table->sheet, table->line);
	table->line = 0;
}

/* Lists that are made from text have a " among their words, which must not open a quoted cell. */
static bool
has_stray_quote(struct text line, char delimiter)
{
	struct text after = TEXT(""), piece;
	size_t quotes = 0;

	while (text_split(&line, '"', &piece) && line.at != NULL) {
		after = line;
		quotes++;
	}
	return quotes % 2 == 1 && after.length > 0 &&
	    (delimiter == '\t' ? text_has(after, delimiter) : after.at[0] == delimiter);
}

/* libcsv gets a line at a time, so that comments are left out and each row knows its line. */
bool
sheet_add_table(struct sheet *sheet, struct lines lines, char delimiter, struct error *error)
{
	struct table table = { sheet, 0 };
	struct csv_parser parser;
	struct text line;

	csv_init(&parser, 0);
	csv_set_delim(&parser, (unsigned char)delimiter);
	csv_set_blk_size(&parser, 1 << 20);
	while (!sheet_failed(sheet) && text_line(&lines.rest, &line)) {
		lines.number++;
		if (table.line == 0) {
			if (line_is_blank_or_comment(decode_trim(line)))
				continue;
			table.line = lines.number;
			csv_set_quote(&parser, has_stray_quote(line, delimiter) ? '\0' : '"');
		}
		csv_parse(&parser, line.at, line.length, on_cell, on_row_end, &table);
		csv_parse(&parser, "\n", 1, on_cell, on_row_end, &table);
		sheet->bytes.failed |= csv_error(&parser) != CSV_SUCCESS;
	}
	csv_free(&parser);
	if (sheet_failed(sheet))
		return FAIL_NO_MEMORY(error);
	if (table.line != 0)
		return FAIL(error, ERROR_USAGE,
		    "line %zu opens a quote that never closes; is the file cut off?", table.line);
	return true;
}
