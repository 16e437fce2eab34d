#include "client/input/board_file.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "client/input/file_rows.h"
#include "client/input/files.h"
#include "client/output/fail.h"
#include "proto/files/decode.h"
#include "proto/util/quote.h"

/* A longer cell is more likely a remark than a tile. */
enum { BARE_TILE_MAX = 3 };

enum { FILE_MIB_MAX = 16 };

struct token_counts {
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

static struct token_counts
count_tokens(const struct file_row *row)
{
	struct token_counts counts = { 0, 0, 0 };
	struct text token;

	for (struct text rest = buffer_text(&row->cells); text_token(&rest, &token);
	     counts.tokens++) {
		counts.numbers += text_is_digits(token);
		counts.words +=
		    !text_is_digits(token) && count_characters(token) > 2 && token.at[0] != '[';
	}
	return counts;
}

/* A capital, and then a small letter that is not the u of Qu. */
static bool
is_capitalised(struct text text)
{
	return text.length > 2 && ascii_is_letter(text_byte(text, 0)) &&
	    !ascii_is_lower(text_byte(text, 0)) && ascii_is_lower(text_byte(text, 1)) &&
	    (text.at[0] != 'Q' || ascii_is_lower(text_byte(text, 2)));
}

/* In tiles. */
static size_t
width_of(const struct file_row *row)
{
	size_t width = 0;

	for (struct text rest = buffer_text(&row->cells); rest.length > 0; width++)
		if (!text_skip(&rest, TEXT("Qu")))
			text_rune(&rest);
	return row->count > 1 ? row->count : width;
}

/* Whether it is as wide as the last row, and has nothing but what tiles are written with. */
static bool
could_be_row(const struct file_rows *found, size_t index)
{
	const struct file_row *row = &found->rows[index], *last = &found->rows[found->count - 1];
	struct text cell;

	if (width_of(row) != width_of(last) || (row->count > 1) != (last->count > 1))
		return false;
	for (struct text rest = buffer_text(&row->cells); text_token(&rest, &cell);) {
		if (row->count > 1 && count_characters(cell) > BARE_TILE_MAX)
			return false;
		for (size_t i = 0; i < cell.length; i++)
			if (text_byte(cell, i) < 0x80 && !ascii_is_letter(text_byte(cell, i)) &&
			    !text_has(TEXT("?._"), cell.at[i]))
				return false;
	}
	return true;
}

static bool
has_small_letter(const struct file_row *row)
{
	for (struct text rest = buffer_text(&row->cells); rest.length > 0;)
		if (!text_skip(&rest, TEXT("Qu")) && utf8proc_islower(text_rune(&rest)))
			return true;
	return false;
}

static bool
has_only_long_cells(const struct file_row *row)
{
	struct text cell;

	for (struct text rest = buffer_text(&row->cells); text_token(&rest, &cell);)
		if (count_characters(cell) == 1 || cell.at[0] == '[')
			return false;
	return row->count > 1;
}

static bool
is_wordy(struct token_counts counts)
{
	return counts.tokens > 1 && counts.words > 0 &&
	    (counts.words + counts.numbers) * 2 >= counts.tokens - (counts.tokens > 2);
}

/* Whether a blank line or a rule is below it, but not below the next row. */
static bool
stands_apart(const struct file_rows *found, size_t index)
{
	const struct file_row *row = &found->rows[index];

	return !found->has_cells && index + 2 < found->count && row[1].line > row->line + 1 &&
	    row[2].line == row[1].line + 1;
}

static bool
reads_as_title(const struct file_rows *found, size_t index)
{
	const struct file_row *row = &found->rows[index], *last = &found->rows[found->count - 1];
	const struct text text = buffer_text(&row->cells);
	const struct token_counts counts = count_tokens(row);

	if (counts.tokens > 1)
		return is_wordy(counts);
	if (is_capitalised(text) && !is_capitalised(buffer_text(&last->cells)))
		return true;
	return text_has(text, '=') ||
	    (counts.words > 0 && (last->count > 1 || stands_apart(found, index)));
}

/* A row, mistyped or not, must never pass for a title: in doubt, the daemon gets to refuse it. */
static bool
is_title(const struct file_rows *found, size_t index)
{
	const struct file_row *row = &found->rows[index], *last = &found->rows[found->count - 1];
	const struct text text = buffer_text(&row->cells);
	const struct token_counts counts = count_tokens(row), next = count_tokens(&row[1]);
	const size_t below = found->count - index - 1, width = width_of(last);

	if (could_be_row(found, index) && next.numbers < next.tokens)
		return false;
	if (counts.numbers == counts.tokens)
		return counts.tokens > 2;
	if (next.numbers == next.tokens || text_equal(text_after(text, text.length - 1), TEXT(":")))
		return true;
	if (is_wordy(count_tokens(last)) || !reads_as_title(found, index))
		return false;
	/* A board is most likely square, so this line is no title if it would complete one. */
	const bool is_prose =
	    counts.tokens > 1 && (row->count == 1 || !found->has_cells) && is_capitalised(text);
	return is_prose || below + 1 != width || stands_apart(found, index);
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

/* The first row may be unlike the rest: a title such as "Cats", or words such as "ME,MR". */
static bool
is_odd_first_row(const struct file_rows *found, size_t first)
{
	const struct file_row *top = &found->rows[first], *last = &found->rows[found->count - 1];
	const bool is_square = found->count - first == width_of(last);

	if (top == last || !could_be_row(found, first))
		return false;
	if (has_only_long_cells(top))
		return !is_square && !has_only_long_cells(last);
	if (has_small_letter(top) && !has_small_letter(last) && top->count == 1)
		return true;
	return !is_square && (reads_as_title(found, first) || stands_apart(found, first));
}

static void
check_layout(const struct file_rows *found, size_t first, bool has_size)
{
	const struct file_row *top = &found->rows[first];

	if (!has_size && found->has_cells && runs_from_a(top) &&
	    found->count - first == top->count + 1)
		file_rows_refuse(found, top->line,
		    "this could be a row, or the names of the columns; remove it, or put the size above it");
	if (!has_size && is_odd_first_row(found, first))
		file_rows_refuse(found, top->line,
		    "this could be a row, or a title; put \"# \" before a title, or the size (such as 5x4) above the rows");
	const size_t side = width_of(top);
	if (side > 1 && found->count - first >= side + 2 &&
	    top[side].line > top[side - 1].line + 1 && top[1].line == top->line + 1 &&
	    top[side + 1].line == top[side].line + 1)
		file_rows_refuse(found, top[side].line,
		    "a second board seems to begin; put one in a file, or remove the gap");
	for (size_t i = first; i < found->count; i++)
		if (found->rows[i].has_gap || found->rows[i].first_column != top->first_column)
			file_rows_refuse(
			    found, found->rows[i].line, "a cell is empty; write . for a hole");
}

static void
write_row(struct buffer *out, const struct file_rows *found, const struct file_row *row, bool alone)
{
	struct text token;

	for (struct text rest = buffer_text(&row->cells); text_token(&rest, &token);) {
		const bool bracket = found->has_cells && !alone && row->count > 1 &&
		    token.length > 1 && token.at[0] != '[';
		if (bracket && count_characters(token) > BARE_TILE_MAX)
			file_rows_refuse(found, row->line,
			    "a cell holds a whole word; remove it, or if it is a tile, put it in [brackets]");
		buffer_printf(out, bracket ? "[%.*s] " : "%.*s ", TEXT_ARGS(token));
	}
	const struct text written = text_trim(buffer_text(out));
	if (!alone && written.length > 0 && written.at[written.length - 1] != '/')
		buffer_add_byte(out, '/');
}

static void
write_board(struct board *board, const struct file_rows *found)
{
	size_t first = 0;

	if (found->count == 0)
		fail("board", "%s: there is no board in it", quote_name(board->file).text);
	while (first + 1 < found->count && is_title(found, first))
		first++;
	if (first + 1 < found->count && take_size(board, &found->rows[first]))
		first++;
	check_layout(found, first, board->size_line != 0);
	for (size_t i = first; i < found->count; i++) {
		write_row(&board->text, found, &found->rows[i], found->count - first == 1);
		if (board->rows < COUNT_OF(board->row_lines))
			board->row_lines[board->rows++] = found->rows[i].line;
	}
}

static void
parse(struct board *board, struct text text)
{
	struct file_rows *found = require_memory(calloc(1, sizeof(*found)));

	found->file = board->file;
	file_rows_read(found, text);
	write_board(board, found);
	for (size_t i = 0; i < found->count; i++)
		buffer_free(&found->rows[i].cells);
	free(found);
}

void
board_read_file(struct board *board, const char *path)
{
	struct buffer contents = { 0 };

	board->file = input_name(path);
	input_read(path, FILE_MIB_MAX, &contents);
	parse(board, buffer_text(&contents));
	buffer_free(&contents);
}

/* An argument of several lines, as "$(cat FILE)" gives, is read as that file would be. */
void
board_read_text(struct board *board, struct text text)
{
	if (!text_has(text, '\n') && !text_has(text, '\r')) {
		decode_add_plain_spaces(&board->text, text);
		return;
	}
	board->file = "the board";
	parse(board, text);
}

/* The daemon names a row; the user has a file with lines. */
size_t
board_line_blamed(const struct board *board, struct text message)
{
	uint64_t row;

	if (!text_skip(&message, TEXT("row ")))
		return board->size_line != 0 ? board->size_line : board->row_lines[0];
	size_t digits = 0;
	while (digits < message.length && ascii_is_digit(text_byte(message, digits)))
		digits++;
	return board
	    ->row_lines[text_number(text_first(message, digits), 1, board->rows, &row) ? row - 1
	                                                                               : 0];
}

void
board_free(struct board *board)
{
	buffer_free(&board->text);
}
