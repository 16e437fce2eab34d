#include "proto/files/table.h"

#include <csv.h>

#include "proto/files/decode.h"

struct reader {
	table_visitor *visit;
	void *context;
	struct table_cell cell;
	bool row_has_text, in_row;
};

static void
on_cell(void *bytes, size_t length, void *context)
{
	struct reader *reader = context;

	reader->cell.text = decode_trim((struct text){ bytes, length });
	if (reader->cell.text.length > 0) {
		reader->row_has_text = true;
		reader->visit(reader->context, &reader->cell);
	}
	reader->cell.column++;
}

static void
on_row_end(int terminator, void *context)
{
	struct reader *reader = context;

	(void)terminator;
	reader->cell.row += reader->row_has_text;
	reader->cell.column = 0;
	reader->row_has_text = reader->in_row = false;
}

/* A tab must not be trimmed where it is the delimiter; decode_trim() does the rest. */
static int
is_space(unsigned char c)
{
	return c == ' ';
}

static bool
feed(struct csv_parser *parser, struct reader *reader, struct text bytes)
{
	return csv_parse(parser, bytes.at, bytes.length, on_cell, on_row_end, reader) ==
	    bytes.length;
}

/* Where spaces part the cells, a run of them is one delimiter. */
static bool
feed_line(struct csv_parser *parser, struct reader *reader, struct text line)
{
	struct text token;

	if (csv_get_delim(parser) != ' ')
		return feed(parser, reader, line);
	while (text_token(&line, &token))
		if (!feed(parser, reader, token) || !feed(parser, reader, TEXT(" ")))
			return false;
	return true;
}

/*
 * Lists made from text have a " among their words. Taken for a quote, it would swallow the rows
 * below.
 */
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

static bool
read_rows(struct csv_parser *parser, struct reader *reader, struct text text, size_t rows_max,
    struct error *error)
{
	struct text line;

	for (size_t number = 1; reader->cell.row < rows_max && text_line(&text, &line); number++) {
		if (!reader->in_row && decode_is_remark(decode_trim(line)))
			continue;
		if (!reader->in_row) {
			reader->cell.line = number;
			csv_set_quote(parser,
			    has_stray_quote(line, (char)csv_get_delim(parser)) ? '\0' : '"');
		}
		reader->in_row = true;
		if (!feed_line(parser, reader, line) || !feed(parser, reader, TEXT("\n")))
			return FAIL_NO_MEMORY(error);
	}
	return !reader->in_row ||
	    FAIL(error, ERROR_USAGE,
	        "line %zu opens a quote that never closes; is the file cut off?",
	        reader->cell.line);
}

bool
table_read(struct text text, char delimiter, size_t rows_max, table_visitor *visit, void *context,
    struct error *error)
{
	struct reader reader = { .visit = visit, .context = context };
	struct csv_parser parser;

	if (csv_init(&parser, 0) != 0)
		return FAIL_NO_MEMORY(error);
	csv_set_delim(&parser, (unsigned char)delimiter);
	csv_set_space_func(&parser, is_space);
	csv_set_blk_size(&parser, 1 << 16);
	const bool ok = read_rows(&parser, &reader, text, rows_max, error);
	csv_free(&parser);
	return ok;
}
