#include "client/input/file_rows.h"

#include "client/input/holes.h"
#include "client/output/fail.h"
#include "proto/files/decode.h"
#include "proto/files/json.h"
#include "proto/files/sheet.h"
#include "proto/util/quote.h"

void
file_rows_refuse(const struct file_rows *found, size_t line, const char *cause)
{
	fail("board", "%s: line %zu: %s", quote_name(found->file).text, line, cause);
}

static struct file_row *
row_on(struct file_rows *found, size_t line)
{
	if (found->count == ROWS_MAX)
		file_rows_refuse(
		    found, line, "the board has too many rows; the largest is 256x256");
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

static bool
is_rule(struct text line)
{
	size_t dashes = 0;

	for (size_t i = 0; i < line.length; i++)
		if (!text_has(TEXT("-=|+: "), line.at[i]))
			return false;
		else
			dashes += line.at[i] == '-' || line.at[i] == '=';
	return dashes > 0;
}

static bool
next_line(struct text *rest, struct text *line, size_t *number)
{
	while (text_line(rest, line)) {
		++*number;
		*line = decode_trim(text_first(*line, text_span_until(*line, TEXT("#"))));
		if (!line_is_blank_or_comment(*line) && !is_rule(*line))
			return true;
	}
	return false;
}

/* The length of the first cell. A delimiter within a tile's brackets is none. */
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
		const struct text cell = decode_trim(text_first(line, length));
		if (cell.length > 0)
			add_cell(row = row != NULL ? row : row_on(found, number), cell, column);
		column += cell.length > 0 || found->has_cells;
		line = text_after(line, length + (length < line.length));
	}
}

static void
read_lines(struct file_rows *found, struct text text, const char *delimiters)
{
	struct text line;

	for (size_t number = 0; next_line(&text, &line, &number);) {
		if (found->has_cells)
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
		struct file_row *row = row_on(found, sheet_row(&sheet, i).line);
		for (size_t column = 0; column < sheet_row(&sheet, i).width; column++) {
			const struct text cell = sheet_cell(&sheet, i, column);
			if (text_has(cell, '\n'))
				file_rows_refuse(found, row->line,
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
read_json_row(struct file_rows *found, json_t *items, size_t number)
{
	struct file_row *row = row_on(found, number);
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
	if (!found->has_cells)
		holes_mark(buffer_text(&lines), &marked);
	for (struct text rest = buffer_text(found->has_cells ? &lines : &marked);
	     text_line(&rest, &line);)
		add_cell(row, decode_trim(line), row->count);
	buffer_free(&lines);
	buffer_free(&marked);
}

static json_t *
grid_within(json_t *root)
{
	static const char *const keys[] = { "board", "grid", "rows", "tiles", "letters" };

	for (size_t i = 0; i < COUNT_OF(keys); i++)
		if (json_object_get(root, keys[i]) != NULL)
			return json_object_get(root, keys[i]);
	return json_object_size(root) == 1 ? json_object_iter_value(json_object_iter(root)) : root;
}

/* A flat list is one line, so that the daemon's own rule says whether it is tiles or rows. */
static void
read_json(struct file_rows *found, json_t *root)
{
	json_t *grid = grid_within(root);

	if (json_is_object(grid))
		file_rows_refuse(found, 1, "the JSON object has no \"board\"; save a list of rows");
	found->has_cells = json_is_array(json_array_get(grid, 0));
	for (size_t i = 0; found->has_cells && i < json_array_size(grid); i++)
		read_json_row(found, json_array_get(grid, i), 1);
	if (!found->has_cells)
		read_json_row(found, grid, 1);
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

	found->has_cells = delimiter != ' ';
	if (delimiter == ' ' || delimiter == '|')
		read_lines(found, text, delimiter == ' ' ? " \t" : "|");
	else
		read_table(found, text, delimiter);
}

void
file_rows_read(struct file_rows *found, struct text text)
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
	const size_t unclear = holes_mark(text, &marked);
	if (unclear > 0)
		file_rows_refuse(found, unclear,
		    "this could be a row, or a comment; write . for a hole, or a space after the # of a comment");
	read_text(found, buffer_text(&marked));
	buffer_free(&marked);
}
