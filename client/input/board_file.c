/* Tells a board file's title and size line from its rows, and writes those for the daemon. */
#include <stdlib.h>

#include "client/input/file_rows.h"
#include "client/output/output.h"
#include "proto/files/decode.h"

/* A longer cell is more likely a remark than a tile. */
enum { BARE_TILE_MAX = 3 };

struct census {
	size_t tokens, numbers, words;
};

static size_t
count_characters(struct text text)
{
	size_t count = 0;

	for (; text.length > 0; count++)
		text_rune(&text);
	return count;
}

static struct census
count_tokens(const struct file_row *row)
{
	struct census census = { 0, 0, 0 };
	struct text token;

	for (struct text rest = buffer_text(&row->cells); text_token(&rest, &token);
	     census.tokens++) {

		census.numbers += text_is_digits(token);
		census.words +=
		    !text_is_digits(token) && count_characters(token) > 2 && token.at[0] != '[';
	}
	return census;
}

/* A capital, and then a small letter that is not the u of Qu. */
static bool
is_capitalised(struct text text)
{
	return text.length > 2 && ascii_is_letter(text_byte(text, 0)) &&
	    !ascii_is_lower(text_byte(text, 0)) && ascii_is_lower(text_byte(text, 1)) &&
	    (text.at[0] != 'Q' || ascii_is_lower(text_byte(text, 2)));
}

static size_t
width_of(const struct file_row *row)
{
	return row->count > 1 ? row->count : count_characters(buffer_text(&row->cells));
}

static bool
is_wordy(struct census census)
{
	return census.tokens > 1 && census.words > 0 &&
	    (census.words + census.numbers) * 2 >= census.tokens - (census.tokens > 2);
}

static bool
reads_as_title(const struct sheet *sheet, size_t index)
{
	const struct file_row *row = &sheet->rows[index], *last = &sheet->rows[sheet->count - 1];
	const struct text text = buffer_text(&row->cells);
	const struct census census = count_tokens(row);
	const bool stands_apart = row[1].line > row->line + 1 && index + 2 < sheet->count &&
	    row[2].line == row[1].line + 1;

	if (census.tokens > 1)
		return is_wordy(census);
	return text_has(text, '=') ||
	    (is_capitalised(text) && !is_capitalised(buffer_text(&last->cells))) ||
	    (census.words > 0 && (last->count > 1 || stands_apart));
}

/* A row, mistyped or not, must never pass for a title: in doubt, the daemon gets to refuse it. */
static bool
is_title(const struct sheet *sheet, size_t index)
{
	const struct file_row *row = &sheet->rows[index], *last = &sheet->rows[sheet->count - 1];
	const struct text text = buffer_text(&row->cells);
	const struct census census = count_tokens(row), next = count_tokens(&row[1]);
	const size_t below = sheet->count - index - 1, width = width_of(last);

	if (census.numbers == census.tokens)
		return census.tokens > 2;
	if (next.numbers == next.tokens || text_equal(text_after(text, text.length - 1), TEXT(":")))
		return true;
	if (is_wordy(count_tokens(last)) || !reads_as_title(sheet, index))
		return false;
	const bool is_prose =
	    census.tokens > 1 && (row->count == 1 || !sheet->has_cells) && is_capitalised(text);
	return is_prose || (below + 1 != width && (width_of(row) != width || below == width));
}

/* "4 4", "4x4" or "4". */
static bool
take_size(struct board *board, const struct file_row *row)
{
	const struct text rest = buffer_text(&row->cells);
	const struct text rows = text_first(rest, text_span_until(rest, TEXT(" xX")));
	const struct text columns =
	    rows.length < rest.length ? text_after(rest, rows.length + 1) : rows;

	if (!text_is_digits(rows) || !text_is_digits(columns))
		return false;
	buffer_printf(&board->text, "%.*sx%.*s ", TEXT_ARGS(rows), TEXT_ARGS(columns));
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
check_layout(const struct sheet *sheet, size_t first)
{
	const struct file_row *top = &sheet->rows[first];

	if (sheet->has_cells && runs_from_a(top) && sheet->count - first == top->count + 1)
		sheet_refuse(sheet, top->line,
		    "this could be a row, or the names of the columns; remove it, or put the size above it");
	const size_t side = width_of(top);
	if (side > 1 && sheet->count - first >= side + 2 &&
	    top[side].line > top[side - 1].line + 1 && top[1].line == top->line + 1 &&
	    top[side + 1].line == top[side].line + 1)
		sheet_refuse(sheet, top[side].line,
		    "a second board seems to begin; put one in a file, or remove the gap");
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
		if (bracket && count_characters(token) > BARE_TILE_MAX)
			sheet_refuse(sheet, row->line,
			    "a cell holds a whole word; remove it, or if it is a tile, put it in [brackets]");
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
	check_layout(sheet, first);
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
