/* Tells a board file's title and size line from its rows, and writes those for the daemon. */
#include <stdlib.h>

#include "client/output.h"
#include "client/sheet.h"
#include "proto/decode.h"

struct census {
	size_t tokens, numbers, words;
};

static struct census
count_tokens(const struct file_row *row)
{
	struct census census = { 0, 0, 0 };
	struct text token;

	for (struct text rest = buffer_text(&row->cells); text_token(&rest, &token);
	     census.tokens++) {
		size_t characters = 0;
		for (struct text left = token; left.length > 0; text_rune(&left))
			characters++;
		census.numbers += text_is_digits(token);
		census.words += !text_is_digits(token) && characters > 2 && token.at[0] != '[';
	}
	return census;
}

static bool
is_capitalised(struct text text)
{
	return text.length > 2 && !ascii_is_lower(text_byte(text, 0)) &&
	    ascii_is_letter(text_byte(text, 0)) && ascii_is_lower(text_byte(text, 1)) &&
	    ascii_is_lower(text_byte(text, 2));
}

/* A mistyped first row must not pass for a title, so a title has to read as one. */
static bool
is_title(const struct sheet *sheet, size_t index)
{
	const struct file_row *row = &sheet->rows[index], *last = &sheet->rows[sheet->count - 1];
	const struct text text = buffer_text(&row->cells);
	const struct census census = count_tokens(row);

	if (census.numbers == census.tokens)
		return census.tokens > 2;
	if (census.tokens > 1)
		return census.words > 0 &&
		    (census.words + census.numbers) * 2 >= census.tokens - (census.tokens > 2);
	if (text.at[text.length - 1] == ':' || text_has(text, '=') ||
	    (is_capitalised(text) && !is_capitalised(buffer_text(&last->cells))))
		return true;
	const bool stands_apart = row[1].line > row->line + 1 && index + 2 < sheet->count &&
	    row[2].line == row[1].line + 1;
	return census.words > 0 &&
	    (last->count > 1 ? text.length != last->count
	                     : stands_apart && text.length != buffer_length(&last->cells));
}

/* "4 4", "4x4" or "4". */
static bool
take_size(struct board *board, const struct file_row *row)
{
	struct text rest = buffer_text(&row->cells), rows;

	text_split(&rest, text_has(rest, ' ') ? ' ' : text_has(rest, 'X') ? 'X' : 'x', &rows);
	if (!text_is_digits(rows) || (rest.at != NULL && !text_is_digits(rest)))
		return false;
	buffer_printf(
	    &board->text, "%.*sx%.*s ", TEXT_ARGS(rows), TEXT_ARGS(rest.at != NULL ? rest : rows));
	board->size_line = row->line;
	return true;
}

/* Whether it runs A, B, C, as the heads of a spreadsheet's columns do. */
static bool
runs_from_a(const struct file_row *row)
{
	const struct text text = buffer_text(&row->cells);

	for (size_t i = 0; i < text.length; i += 2)
		if (text_byte(text, i) != 'A' + i / 2)
			return false;
	return row->count > 2 && text.length == 2 * row->count - 1;
}

static void
check_columns(const struct sheet *sheet, size_t first)
{
	const struct file_row *top = &sheet->rows[first];

	if (sheet->has_cells && runs_from_a(top) && sheet->count - first == top->count + 1)
		sheet_refuse(sheet, top->line,
		    "this could be a row, or the names of the columns; remove it, or put the size above it");
	for (size_t i = first; i < sheet->count; i++)
		if (sheet->rows[i].has_gap || sheet->rows[i].first_column != top->first_column)
			sheet_refuse(
			    sheet, sheet->rows[i].line, "a cell is empty; write . for a hole");
}

static void
write_row(const struct sheet *sheet, const struct file_row *row, bool alone)
{
	struct buffer *out = &sheet->board->text;
	struct text token;

	for (struct text rest = buffer_text(&row->cells); text_token(&rest, &token);) {
		const bool bracket = sheet->has_cells && !alone && row->count > 1 &&
		    token.length > 1 && token.at[0] != '[';
		buffer_printf(out, bracket ? "[%.*s] " : "%.*s ", TEXT_ARGS(token));
	}
	const struct text written = text_trim(buffer_text(out));
	if (!alone && written.length > 0 && written.at[written.length - 1] != '/')
		buffer_add_byte(out, '/');
}

static void
write_board(struct sheet *sheet)
{
	struct board *board = sheet->board;
	size_t first = 0;

	if (sheet->count == 0)
		fail("board", "%s: there is no board in it", quote_name(board->file).text);
	while (first + 1 < sheet->count && is_title(sheet, first))
		first++;
	if (first + 1 < sheet->count && take_size(board, &sheet->rows[first]))
		first++;
	check_columns(sheet, first);
	for (size_t i = first; i < sheet->count; i++) {
		write_row(sheet, &sheet->rows[i], sheet->count - first == 1);
		if (board->rows < COUNT_OF(board->row_lines))
			board->row_lines[board->rows++] = sheet->rows[i].line;
	}
}

void
board_parse_file(struct board *board, struct text bytes)
{
	const struct decode_hints hints = { .latin1 = true, .mend = "save it as UTF-8" };
	struct sheet *sheet = require_memory(calloc(1, sizeof(*sheet)));
	struct decoded decoded;
	struct error error;

	sheet->board = board;
	if (!decode_text(&decoded, bytes, &hints, &error))
		fail("input", "%s: %s", quote_name(board->file).text, error.text);
	sheet_read(sheet, decoded.text);
	write_board(sheet);
	for (size_t i = 0; i < sheet->count; i++)
		buffer_free(&sheet->rows[i].cells);
	free(sheet);
	decode_free(&decoded);
}
