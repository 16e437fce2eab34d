#include "client/input/board_file.h"

#include <stdlib.h>

#include "client/input/file_rows.h"
#include "client/output/fail.h"
#include "proto/files/decode.h"
#include "proto/files/file.h"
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

static size_t
width_of(const struct file_row *row)
{
	return row->count > 1 ? row->count : count_characters(buffer_text(&row->cells));
}

static bool
is_wordy(struct token_counts counts)
{
	return counts.tokens > 1 && counts.words > 0 &&
	    (counts.words + counts.numbers) * 2 >= counts.tokens - (counts.tokens > 2);
}

static bool
reads_as_title(const struct file_rows *found, size_t index)
{
	const struct file_row *row = &found->rows[index], *last = &found->rows[found->count - 1];
	const struct text text = buffer_text(&row->cells);
	const struct token_counts counts = count_tokens(row);
	const bool stands_apart = row[1].line > row->line + 1 && index + 2 < found->count &&
	    row[2].line == row[1].line + 1;

	if (counts.tokens > 1)
		return is_wordy(counts);
	return text_has(text, '=') ||
	    (is_capitalised(text) && !is_capitalised(buffer_text(&last->cells))) ||
	    (counts.words > 0 && (last->count > 1 || stands_apart));
}

/* A row, mistyped or not, must never pass for a title: in doubt, the daemon gets to refuse it. */
static bool
is_title(const struct file_rows *found, size_t index)
{
	const struct file_row *row = &found->rows[index], *last = &found->rows[found->count - 1];
	const struct text text = buffer_text(&row->cells);
	const struct token_counts counts = count_tokens(row), next = count_tokens(&row[1]);
	const size_t below = found->count - index - 1, width = width_of(last);

	if (counts.numbers == counts.tokens)
		return counts.tokens > 2;
	if (next.numbers == next.tokens || text_equal(text_after(text, text.length - 1), TEXT(":")))
		return true;
	if (is_wordy(count_tokens(last)) || !reads_as_title(found, index))
		return false;
	const bool is_prose =
	    counts.tokens > 1 && (row->count == 1 || !found->has_cells) && is_capitalised(text);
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
check_layout(const struct file_rows *found, size_t first)
{
	const struct file_row *top = &found->rows[first];

	if (found->has_cells && runs_from_a(top) && found->count - first == top->count + 1)
		file_rows_refuse(found, top->line,
		    "this could be a row, or the names of the columns; remove it, or put the size above it");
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
	check_layout(found, first);
	for (size_t i = first; i < found->count; i++) {
		write_row(&board->text, found, &found->rows[i], found->count - first == 1);
		if (board->rows < COUNT_OF(board->row_lines))
			board->row_lines[board->rows++] = found->rows[i].line;
	}
}

static void
parse(struct board *board, struct text bytes)
{
	struct file_rows *found = require_memory(calloc(1, sizeof(*found)));
	struct decoded decoded;
	struct error error;

	found->file = board->file;
	if (!language_decode(&decoded, bytes, board->file, &board->language, &error))
		fail("input", "%s: %s", quote_name(board->file).text, error.text);
	file_rows_read(found, decoded.text);
	write_board(board, found);
	for (size_t i = 0; i < found->count; i++)
		buffer_free(&found->rows[i].cells);
	free(found);
	decode_free(&decoded);
}

void
board_read_file(struct board *board, const char *path)
{
	const bool is_input = strcmp(path, "-") == 0;
	struct buffer contents = { 0 };
	struct error error;

	board->file = is_input ? "standard input" : path;
	if (!file_read(is_input ? NULL : path, FILE_MIB_MAX, &contents, NULL, &error))
		fail("input", "%s: %s", quote_name(board->file).text, error.text);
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
