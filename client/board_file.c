/*
 * Reads a board from a file, in any of the forms in which people save one. There are three steps:
 * write a dot for each hole; split the text into rows of cells; and tell the rows of the board from
 * any title or size above them.
 *
 * Where a line could be read in two ways, the file is refused with advice, as a wrong guess would
 * silently give another board.
 */
#include "client/board_file.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "client/input.h"
#include "client/output.h"
#include "proto/error.h"
#include "proto/files/file.h"
#include "proto/files/sheet.h"

int32_t
board_take_letter(struct text *row)
{
	if (text_skip(row, TEXT("Qu")))
		return 'Q';
	return text_rune(row);
}

/* ---- Holes that are written as # ---- */

#define SEPARATORS TEXT(" \t,;|\"/")

/* A line that can be changed in place. A #, a space and a dot are all one byte. */
struct line {
	char *at;
	size_t length;
};

static struct text
text_in(struct line line)
{
	return (struct text){ line.at, line.length };
}

static bool
is_cell(int32_t rune)
{
	return rune >= 0x80 || ascii_is_letter((uint32_t)rune) ||
	    text_has(TEXT("?._#"), (char)rune);
}

/* What a row looks like, with an x for each cell. It is empty if the line holds anything else. */
static void
write_shape(struct text line, struct buffer *shape)
{
	buffer_truncate(shape, 0);
	for (line = text_trim(line); line.length > 0;) {
		const int32_t rune = board_take_letter(&line);
		if (!is_cell(rune) && !text_has(SEPARATORS, (char)rune)) {
			buffer_truncate(shape, 0);
			return;
		}
		if (rune != ' ' || line.at[0] != ' ')
			buffer_add_byte(shape, (char)(is_cell(rune) ? 'x' : rune));
	}
}

static size_t
count_bytes(struct text text, bool (*test)(uint32_t c))
{
	size_t count = 0;

	for (size_t i = 0; i < text.length; i++)
		count += test(text_byte(text, i));
	return count;
}

static bool
is_x(uint32_t c)
{
	return c == 'x';
}

static bool
is_hash(uint32_t c)
{
	return c == '#';
}

static bool
is_letter_byte(uint32_t c)
{
	return c >= 0x80 || ascii_is_letter(c);
}

static bool
is_mostly_lower(struct text text)
{
	return count_bytes(text, ascii_is_lower) * 2 > count_bytes(text, ascii_is_letter);
}

/* A line that is surely a row: the last with a letter and no #, or else the last with a letter. */
static struct text
model_row(const struct line *lines, size_t count)
{
	struct text model = TEXT("");

	for (size_t i = 0; i < count; i++) {
		const struct text line = text_trim(text_in(lines[i]));
		if (count_bytes(line, is_letter_byte) > 0 &&
		    (!text_has(line, '#') || model.length == 0 || text_has(model, '#')))
			model = line;
	}
	return model;
}

/* What is known of the rows, while it is decided which # are holes and which begin comments. */
struct grid {
	struct text model;
	struct buffer shape, other_shape; /* that of the model, and room for another line's */
	size_t plain_rows;                /* those with no # */
	size_t first, last; /* the first and last lines that have that shape and a letter */
};

static bool
has_row_shape(struct grid *grid, struct line line)
{
	write_shape(text_in(line), &grid->other_shape);
	return buffer_length(&grid->shape) > 1 &&
	    text_equal(buffer_text(&grid->shape), buffer_text(&grid->other_shape));
}

/*
 * "#one" has the shape of a row of four. It may be a comment if its case differs from the model's,
 * or if the rows without a # already make a square.
 */
static bool
may_be_comment(const struct grid *grid, struct text line)
{
	line = text_trim(line);
	return line.at[0] == '#' && count_bytes(line, is_hash) == 1 &&
	    (is_mostly_lower(line) != is_mostly_lower(grid->model) ||
	        grid->plain_rows == count_bytes(buffer_text(&grid->shape), is_x));
}

/* Writes a dot for each # in a row. Returns the number of a line that may be a comment, or 0. */
static size_t
mark_hashes(struct line *lines, size_t count)
{
	struct grid grid = { model_row(lines, count), .first = count };
	size_t unclear = 0;

	write_shape(grid.model, &grid.shape);
	for (size_t i = 0; i < count; i++)
		if (has_row_shape(&grid, lines[i]) &&
		    count_bytes(text_in(lines[i]), is_letter_byte) > 0) {
			grid.plain_rows += count_bytes(text_in(lines[i]), is_hash) == 0;
			grid.first = i < grid.first ? i : grid.first;
			grid.last = i;
		}
	/* A line of nothing but # is decoration, unless it is between rows. */
	for (size_t i = grid.first; i <= grid.last && i < count; i++) {
		if (!has_row_shape(&grid, lines[i]))
			continue;
		if (unclear == 0 && may_be_comment(&grid, text_in(lines[i])))
			unclear = i + 1;
		for (char *hash; (hash = memchr(lines[i].at, '#', lines[i].length)) != NULL;)
			*hash = '.';
	}
	buffer_free(&grid.shape);
	buffer_free(&grid.other_shape);
	return unclear;
}

/* ---- Holes that are written as spaces ---- */

/* The characters in the line; or 0, if one of them is neither a cell nor a space. */
static size_t
line_width(struct text line)
{
	size_t width = 0;

	for (; line.length > 0; width++) {
		const int32_t rune = text_rune(&line);
		if (rune == '#' || (rune != ' ' && !is_cell(rune)))
			return 0;
	}
	return width;
}

/* Whether each row has as many runs of letters as the others, and more than one. */
static bool
are_spaced_alike(const struct line *rows, size_t count)
{
	size_t first = 0;

	for (size_t i = 0; i < count; i++) {
		struct text rest = text_in(rows[i]), token;
		size_t tokens = 0;
		while (text_token(&rest, &token))
			tokens++;
		first = i == 0 ? tokens : first;
		if (tokens != first || tokens < 2)
			return false;
	}
	return true;
}

/* A space is a hole where another row has a cell in its column. */
static void
mark_gaps(struct line *rows, size_t count, size_t width)
{
	bool *used = require_memory(calloc(width, sizeof(bool))), has_neighbours = false;

	for (size_t i = 0; i < count; i++) {
		struct text rest = text_in(rows[i]);
		for (size_t column = 0; column < width; column++)
			used[column] |= text_rune(&rest) != ' ';
	}
	for (size_t column = 1; column < width; column++)
		has_neighbours |= used[column - 1] && used[column];
	/* Tiles with spaces between them may only be out of line, as they are after a Qu. */
	const bool is_padding = has_neighbours && are_spaced_alike(rows, count);
	for (size_t i = 0; i < count && !is_padding; i++) {
		struct text rest = text_in(rows[i]);
		for (size_t column = 0; column < width; column++)
			if (text_rune(&rest) == ' ' && used[column])
				rows[i].at[rows[i].length - rest.length - 1] = '.';
	}
	free(used);
}

/* Looks for such holes in the last rows of the file, as far up as they have the same width. */
static void
mark_spaces(struct line *lines, size_t count)
{
	while (count > 0 && line_is_blank_or_comment(text_trim(text_in(lines[count - 1]))))
		count--;
	const size_t width = count > 0 ? line_width(text_in(lines[count - 1])) : 0;
	size_t first = count;
	while (width > 0 && first > 0 && line_width(text_in(lines[first - 1])) == width)
		first--;
	while (first < count && text_trim(text_in(lines[first])).length == 0)
		first++;
	if (count - first > 1)
		mark_gaps(lines + first, count - first, width);
}

/*
 * Appends the same lines, with a dot for each hole, and a plain space for any other kind of space.
 * Returns the number of a line that could be a row or a comment, or 0.
 */
static size_t
mark_holes(struct text text, struct buffer *out)
{
	struct text line;
	size_t count = 0;

	decode_add_plain_spaces(out, text);
	require_buffer(out);
	if (out->bytes == NULL)
		return 0;
	text = buffer_text(out);
	struct line *lines =
	    require_memory(calloc(line_number_at(text, text.length), sizeof(*lines)));
	while (text_line(&text, &line))
		lines[count++] = (struct line){ out->bytes + (line.at - out->bytes), line.length };
	const size_t unclear = mark_hashes(lines, count);
	mark_spaces(lines, count);
	free(lines);
	return unclear;
}

/* ---- Rows of cells, from plain lines, a table, Markdown or JSON ---- */

enum { ROWS_MAX = 4 * BOARD_SIDE_MAX };

struct file_row {
	struct buffer cells; /* with a space between each two */
	size_t count, line;
	size_t first_column, next_column; /* in a table */
	bool has_gap;                     /* an empty cell lies between two others */
};

struct file_rows {
	const char *file; /* its name, for errors */
	struct file_row rows[ROWS_MAX];
	size_t count;
	bool is_table; /* the form marks where a cell ends, so several letters are one tile */
};

static _Noreturn void
refuse_line(const struct file_rows *found, size_t line, const char *cause)
{
	fail("board", "%s: line %zu: %s", quote_name(found->file).text, line, cause);
}

static struct file_row *
add_row(struct file_rows *found, size_t line)
{
	if (found->count == ROWS_MAX)
		refuse_line(found, line, "the board has too many rows; the largest is 256x256");
	found->rows[found->count].line = line;
	return &found->rows[found->count++];
}

static void
add_cell(struct file_row *row, struct text cell, size_t column)
{
	if (row->count++ == 0)
		row->first_column = column;
	else
		buffer_add_byte(&row->cells, ' ');
	row->has_gap |= row->count > 1 && column != row->next_column;
	row->next_column = column + 1;
	buffer_add(&row->cells, cell);
}

/* Whether it is a line such as "-----" or "|---|---|". */
static bool
is_ruled_line(struct text line)
{
	size_t dashes = 0;

	for (size_t i = 0; i < line.length; i++) {
		if (!text_has(TEXT("-=|+: "), line.at[i]))
			return false;
		dashes += line.at[i] == '-' || line.at[i] == '=';
	}
	return dashes > 0;
}

/* Takes the next line, without any comment. It skips blank lines and ruled ones. */
static bool
next_line(struct text *rest, struct text *line, size_t *number)
{
	while (text_line(rest, line)) {
		++*number;
		*line = text_trim_unicode(text_first(*line, text_span_until(*line, TEXT("#"))));
		if (!line_is_blank_or_comment(*line) && !is_ruled_line(*line))
			return true;
	}
	return false;
}

/* The length of the first cell. A delimiter within a tile's brackets does not end it. */
static size_t
cell_length(struct text line, const char *delimiters)
{
	bool bracketed = false;
	size_t length = 0;

	for (;
	     length < line.length && (bracketed || !text_has(text_of(delimiters), line.at[length]));
	     length++)
		bracketed = line.at[length] == '[' || (bracketed && line.at[length] != ']');
	return length;
}

static void
split_row(struct file_rows *found, struct text line, size_t number, const char *delimiters)
{
	struct file_row *row = NULL;

	for (size_t column = 0; line.length > 0;) {
		const size_t length = cell_length(line, delimiters);
		const struct text cell = text_trim_unicode(text_first(line, length));
		if (cell.length > 0 && row == NULL)
			row = add_row(found, number);
		if (cell.length > 0)
			add_cell(row, cell, column);
		column += cell.length > 0 || found->is_table;
		line = text_after(line, length + (length < line.length));
	}
}

static void
read_lines(struct file_rows *found, struct text text, const char *delimiters)
{
	struct text line;

	for (size_t number = 0; next_line(&text, &line, &number);) {
		if (found->is_table)
			text_skip(&line, TEXT("|"));
		split_row(found, line, number, delimiters);
	}
}

static void
read_table(struct file_rows *found, struct text text, char delimiter)
{
	struct sheet sheet = { .count = 0 };
	struct error error;

	if (!sheet_add_table(&sheet, (struct lines){ text, 0 }, delimiter, &error))
		fail("board", "%s: %s", quote_name(found->file).text, error.text);
	for (size_t i = 0; i < sheet.count; i++) {
		struct file_row *row = add_row(found, sheet_row(&sheet, i).line);
		for (size_t column = 0; column < sheet_row(&sheet, i).width; column++) {
			const struct text cell = sheet_cell(&sheet, i, column);
			if (text_has(cell, '\n'))
				refuse_line(found, row->line,
				    "a cell holds a line break; put one tile in each");
			if (cell.length > 0)
				add_cell(row, cell, column);
		}
	}
	sheet_free(&sheet);
}

static struct text
json_cell(const struct file_rows *found, json_t *items, size_t index)
{
	const json_t *item = json_is_array(items) ? json_array_get(items, index) : items;
	const struct text cell = { json_string_value(item), json_string_length(item) };

	if (cell.length == 0 || text_span_until(cell, TEXT("\r\n\0")) < cell.length)
		fail("board",
		    "%s: row %zu of the JSON grid has a cell that is not letters; write \".\" for a hole",
		    quote_name(found->file).text, found->count);
	return cell;
}

/* The strings may be tiles, or whole rows with their holes. */
static void
read_json_row(struct file_rows *found, json_t *items)
{
	struct file_row *row = add_row(found, 1);
	struct buffer lines = { 0 }, marked = { 0 };
	struct text line;

	for (size_t i = 0; i < (json_is_array(items) ? json_array_size(items) : 1); i++) {
		const struct text cell = json_cell(found, items, i);
		const bool is_holes = text_trim(cell).length == 0;
		for (size_t j = 0; j < cell.length; j++)
			buffer_add_byte(
			    &lines, (char)(is_holes || cell.at[j] == '#' ? '.' : cell.at[j]));
		buffer_add_byte(&lines, '\n');
	}
	if (!found->is_table)
		mark_holes(buffer_text(&lines), &marked);
	for (struct text rest = buffer_text(found->is_table ? &lines : &marked);
	     text_line(&rest, &line);)
		add_cell(row, text_trim_unicode(line), row->count);
	buffer_free(&lines);
	buffer_free(&marked);
}

static json_t *
find_json_grid(json_t *root)
{
	static const char *const keys[] = { "board", "grid", "rows", "tiles", "letters" };

	for (size_t i = 0; i < COUNT_OF(keys); i++)
		if (json_object_get(root, keys[i]) != NULL)
			return json_object_get(root, keys[i]);
	return json_object_size(root) == 1 ? json_object_iter_value(json_object_iter(root)) : root;
}

/* A flat list becomes one line, and the daemon decides whether its items are tiles or rows. */
static void
read_json(struct file_rows *found, json_t *root)
{
	json_t *grid = find_json_grid(root);

	if (json_is_object(grid))
		refuse_line(found, 1, "the JSON object has no \"board\"; save a list of rows");
	found->is_table = json_is_array(json_array_get(grid, 0));
	if (found->is_table)
		for (size_t i = 0; i < json_array_size(grid); i++)
			read_json_row(found, json_array_get(grid, i));
	else
		read_json_row(found, grid);
	json_decref(root);
}

/* The last line is surely the board's, so it decides the form. */
static char
delimiter_of(struct text text)
{
	struct text line, last = TEXT("");

	for (size_t number = 0; next_line(&text, &line, &number);)
		last = line;
	if (text_has(last, '/'))
		return ' ';
	for (const char *delimiter = "|\t,;"; *delimiter != '\0'; delimiter++)
		if (cell_length(last, (const char[]){ *delimiter, '\0' }) < last.length)
			return *delimiter;
	return text_has(last, '"') ? ',' : ' ';
}

static void
read_text(struct file_rows *found, struct text text)
{
	const char delimiter = delimiter_of(text);

	found->is_table = delimiter != ' ';
	if (delimiter == ' ' || delimiter == '|')
		read_lines(found, text, delimiter == ' ' ? " \t" : "|");
	else
		read_table(found, text, delimiter);
}

static void
read_rows(struct file_rows *found, struct text text)
{
	struct buffer marked = { 0 };
	struct error error;
	json_t *root;

	if (json_file_read((struct lines){ text, 0 }, &root, &error)) {
		if (root == NULL)
			fail("board", "%s: %s", quote_name(found->file).text, error.text);
		read_json(found, root);
		return;
	}
	const size_t unclear = mark_holes(text, &marked);
	if (unclear > 0)
		refuse_line(found, unclear,
		    "this could be a row, or a comment; write . for a hole, or a space after the # of a comment");
	read_text(found, buffer_text(&marked));
	buffer_free(&marked);
}

/* ---- Titles, sizes and the rows of the board ---- */

/* A longer cell is more likely a remark than a tile. */
enum { BARE_TILE_MAX = 3 };

struct token_counts {
	size_t tokens, numbers, words;
};

static struct token_counts
count_tokens(const struct file_row *row)
{
	struct token_counts counts = { 0, 0, 0 };
	struct text token;

	for (struct text rest = buffer_text(&row->cells); text_token(&rest, &token);
	     counts.tokens++) {
		counts.numbers += text_is_digits(token);
		counts.words +=
		    !text_is_digits(token) && text_count_runes(token) > 2 && token.at[0] != '[';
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
row_width(const struct file_row *row)
{
	size_t width = 0;

	for (struct text rest = buffer_text(&row->cells); rest.length > 0; width++)
		board_take_letter(&rest);
	return row->count > 1 ? row->count : width;
}

/* Whether it is as wide as the last row, and has nothing but what tiles are written with. */
static bool
could_be_row(const struct file_rows *found, size_t index)
{
	const struct file_row *row = &found->rows[index], *last = &found->rows[found->count - 1];
	struct text cell;

	if (row_width(row) != row_width(last) || (row->count > 1) != (last->count > 1))
		return false;
	for (struct text rest = buffer_text(&row->cells); text_token(&rest, &cell);) {
		if (row->count > 1 && text_count_runes(cell) > BARE_TILE_MAX)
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
		if (utf8proc_islower(board_take_letter(&rest)))
			return true;
	return false;
}

static bool
has_only_long_cells(const struct file_row *row)
{
	struct text cell;

	for (struct text rest = buffer_text(&row->cells); text_token(&rest, &cell);)
		if (text_count_runes(cell) == 1 || cell.at[0] == '[')
			return false;
	return row->count > 1;
}

/* Whether about half of the tokens, or more, are words or numbers, as in a sentence. */
static bool
is_wordy(struct token_counts counts)
{
	return counts.tokens > 1 && counts.words > 0 &&
	    (counts.words + counts.numbers) * 2 >= counts.tokens - (counts.tokens > 2);
}

/* Whether a blank or ruled line is below it, but not below the next row. */
static bool
stands_apart(const struct file_rows *found, size_t index)
{
	const struct file_row *row = &found->rows[index];

	return !found->is_table && index + 2 < found->count && row[1].line > row->line + 1 &&
	    row[2].line == row[1].line + 1;
}

/* Whether the row looks like a title by itself. is_title() also looks at what is below it. */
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

/*
 * A row, even a mistyped one, must never be dropped as a title. So in doubt this says no, and the
 * daemon refuses the row.
 */
static bool
is_title(const struct file_rows *found, size_t index)
{
	const struct file_row *row = &found->rows[index], *last = &found->rows[found->count - 1];
	const struct text text = buffer_text(&row->cells);
	const struct token_counts counts = count_tokens(row), next = count_tokens(&row[1]);
	const size_t below = found->count - index - 1, width = row_width(last);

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
	    counts.tokens > 1 && (row->count == 1 || !found->is_table) && is_capitalised(text);
	return is_prose || below + 1 != width || stands_apart(found, index);
}

/* If the row is a size, such as "4 4", "4x4" or "4", appends that to the board. */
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
is_alphabet(const struct file_row *row)
{
	const struct text text = buffer_text(&row->cells);

	for (size_t i = 0; i < text.length; i += 2)
		if (text_byte(text, i) != 'A' + i / 2)
			return false;
	return row->count > 2 && text.length == 2 * row->count - 1;
}

/* Whether the first row is unlike the rest: a title such as "Cats", or words such as "ME,MR". */
static bool
is_odd_first_row(const struct file_rows *found, size_t first)
{
	const struct file_row *top = &found->rows[first], *last = &found->rows[found->count - 1];
	const bool is_square = found->count - first == row_width(last);

	if (top == last || !could_be_row(found, first))
		return false;
	if (has_only_long_cells(top))
		return !is_square && !has_only_long_cells(last);
	if (has_small_letter(top) && !has_small_letter(last) && top->count == 1)
		return true;
	return !is_square && (reads_as_title(found, first) || stands_apart(found, first));
}

/* Refuses a doubtful first row, a second board, and empty cells. */
static void
check_layout(const struct file_rows *found, size_t first, bool has_size)
{
	const struct file_row *top = &found->rows[first];

	if (!has_size && found->is_table && is_alphabet(top) &&
	    found->count - first == top->count + 1)
		refuse_line(found, top->line,
		    "this could be a row, or the names of the columns; remove it, or put the size above it");
	if (!has_size && is_odd_first_row(found, first))
		refuse_line(found, top->line,
		    "this could be a row, or a title; put \"# \" before a title, or the size (such as 5x4) above the rows");
	const size_t side = row_width(top);
	if (side > 1 && found->count - first >= side + 2 &&
	    top[side].line > top[side - 1].line + 1 && top[1].line == top->line + 1 &&
	    top[side + 1].line == top[side].line + 1)
		refuse_line(found, top[side].line,
		    "a second board seems to begin; put one in a file, or remove the gap");
	for (size_t i = first; i < found->count; i++)
		if (found->rows[i].has_gap || found->rows[i].first_column != top->first_column)
			refuse_line(
			    found, found->rows[i].line, "a cell is empty; write . for a hole");
}

/* Appends the row in the protocol's notation. `alone` says that it is the only row. */
static void
write_row(struct buffer *out, const struct file_rows *found, const struct file_row *row, bool alone)
{
	struct text token;

	for (struct text rest = buffer_text(&row->cells); text_token(&rest, &token);) {
		const bool bracket = found->is_table && !alone && row->count > 1 &&
		    token.length > 1 && token.at[0] != '[';
		if (bracket && text_count_runes(token) > BARE_TILE_MAX)
			refuse_line(found, row->line,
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

void
board_parse(struct board *board, struct text text)
{
	struct file_rows *found = require_memory(calloc(1, sizeof(*found)));

	found->file = board->file;
	read_rows(found, text);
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
	input_read(path, BOARD_FILE_MIB_MAX, &contents);
	board_parse(board, buffer_text(&contents));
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
	board_parse(board, text);
}

/* The daemon's message may begin with "row N". If not, the board's first line is blamed. */
size_t
board_line_of_error(const struct board *board, struct text message)
{
	uint64_t row;

	if (!text_skip(&message, TEXT("row ")))
		return board->size_line != 0 ? board->size_line : board->row_lines[0];
	size_t digits = 0;
	while (digits < message.length && ascii_is_digit(text_byte(message, digits)))
		digits++;
	if (!text_number(text_first(message, digits), 1, board->rows, &row))
		row = 1;
	return board->row_lines[row - 1];
}

void
board_free(struct board *board)
{
	buffer_free(&board->text);
}
