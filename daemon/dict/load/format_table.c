#include "dict/load/format_table.h"

#include <stdlib.h>

#include "base/arena.h"
#include "proto/files/decode.h"
#include "proto/files/table.h"

enum { ROWS_MAX = 256, COLUMNS_MAX = 32, HEADER_ROWS_MAX = 10 };

/* The table's first rows, and what they show of its layout. */
struct layout {
	struct wordlist *list;
	struct arena arena;
	struct text cells[ROWS_MAX][COLUMNS_MAX];
	size_t widths[ROWS_MAX]; /* the cells that are not empty */
	size_t rows;
	size_t first_row; /* of the words */
	bool has_header, holds_total;
	int column;
};

struct column {
	size_t filled, words, numbers, distinct;
};

static void
sample_cell(void *context, const struct table_cell *cell)
{
	struct layout *layout = context;

	if (cell->row >= ROWS_MAX)
		return;
	layout->rows = cell->row + 1;
	layout->widths[cell->row] += cell->text.length > 0;
	if (cell->column < COLUMNS_MAX) {
		const char *copy = arena_string(&layout->arena, cell->text);
		layout->cells[cell->row][cell->column] = text_of(copy != NULL ? copy : "");
	}
}

/*
 * A spreadsheet may end in a sum, so a word "Total" among others in lower case waits for another
 * row.
 */
static void
read_cell(void *context, const struct table_cell *cell)
{
	struct layout *layout = context;

	if (cell->row < layout->first_row || cell->column != (size_t)layout->column)
		return;
	if (layout->holds_total)
		wordlist_add(layout->list, TEXT("Total"));
	layout->holds_total = layout->list->capitalised_count == 0 && layout->list->entries > 0 &&
	    text_is(cell->text, "Total") && cell->text.at[0] == 'T';
	if (!layout->holds_total)
		wordlist_add(layout->list, cell->text);
}

static struct column
survey(const struct layout *layout, size_t column, size_t from_row)
{
	struct text texts[ROWS_MAX];
	struct column found = { 0 };

	for (size_t row = from_row; row < layout->rows; row++) {
		const struct text cell = layout->cells[row][column];
		if (cell.length == 0)
			continue;
		texts[found.filled++] = cell;
		found.words += format_is_word(layout->list, cell);
		found.numbers += format_is_number(cell);
	}
	found.distinct = format_count_distinct(texts, found.filled);
	return found;
}

static bool
is_label(struct text cell)
{
	struct text token;
	size_t tokens = 0;

	for (struct text rest = cell; text_token(&rest, &token);)
		tokens++;
	return tokens <= 3 && !format_is_number(cell);
}

static bool
is_over_numbers(const struct layout *layout, size_t row)
{
	for (size_t column = 0; column < COLUMNS_MAX; column++) {
		const struct text cell = layout->cells[row][column];
		const struct column below = survey(layout, column, row + 1);
		if (cell.length > 0 && !format_is_number(cell) && below.numbers > below.filled / 2)
			return true;
	}
	return false;
}

/* A header is all labels, and either names a column as people do, or has a label over numbers. */
static bool
is_header(const struct layout *layout, size_t row)
{
	const bool over_numbers = is_over_numbers(layout, row);
	bool named = false;

	for (size_t column = 0; column < COLUMNS_MAX; column++) {
		const struct text cell = layout->cells[row][column];
		if (cell.length == 0)
			continue;
		if (!is_label(cell))
			return false;
		named |= format_names_words(cell) || (column > 0 && format_names_notes(cell));
	}
	/* Further down, a row of labels may as well be a word with its definition. */
	return (named || over_numbers) &&
	    (row == 0 ||
	        (layout->widths[row] > 1 &&
	            (over_numbers || layout->widths[row - 1] < layout->widths[row])));
}

static bool
find_named_column(struct layout *layout)
{
	for (int column = 0; layout->has_header && column < COLUMNS_MAX; column++)
		if (format_names_words(layout->cells[layout->first_row - 1][column])) {
			layout->column = column;
			return true;
		}
	return false;
}

/* The last of the leading rows that could be a header: any before it are a title. */
static void
find_header(struct layout *layout)
{
	for (size_t row = 0; row < HEADER_ROWS_MAX && row < layout->rows; row++) {
		if (is_header(layout, row)) {
			layout->has_header = true;
			layout->first_row = row + 1;
			/*
			 * It has a second row only if that, too, stands over numbers, and this did
			 * not say "word".
			 */
			if (layout->widths[row] > 1 &&
			    (find_named_column(layout) || !is_over_numbers(layout, row + 1)))
				return;
		} else if (layout->widths[row] > 1 &&
		    layout->widths[row] >= layout->widths[row + 1] &&
		    format_is_word(layout->list, layout->cells[row][0])) {
			return;
		}
	}
}

/* The words are the first column of varied words. Three such columns are no word and its notes. */
static bool
find_column(struct layout *layout, struct error *error)
{
	int first = -1, first_varied = -1, varied = 0;

	if (find_named_column(layout))
		return true;
	for (int column = COLUMNS_MAX - 1; column >= 0; column--) {
		const struct column found = survey(layout, (size_t)column, layout->first_row);
		if (found.words <= found.filled / 2)
			continue;
		first = column;
		if (found.distinct > found.filled / 2) {
			first_varied = column;
			varied += found.distinct * 4 >= found.filled * 3;
		}
	}
	if (varied > 2)
		return FAIL(error, ERROR_DICT,
		    "%d columns could each be the words; head the right one \"word\", "
		    "or put one word on each line",
		    varied);
	layout->column = first_varied >= 0 ? first_varied : first >= 0 ? first : 0;
	return true;
}

static const char *
name_of(char delimiter)
{
	return delimiter == ',' ? "commas" : delimiter == ';' ? "semicolons" : "tabs";
}

static bool
plan(struct layout *layout, char delimiter, struct error *error)
{
	find_header(layout);
	if (!find_column(layout, error))
		return false;
	buffer_printf(&layout->list->format, "column %d of a table with %s%s", layout->column + 1,
	    name_of(delimiter), layout->has_header ? " and a header" : "");
	return true;
}

static void
read_any_cell(void *list, const struct table_cell *cell)
{
	wordlist_add(list, cell->text);
}

bool
format_read_row(struct wordlist *list, struct text line, char delimiter, struct error *error)
{
	buffer_printf(&list->format, "one line of words with %s", name_of(delimiter));
	return table_read(line, delimiter, SIZE_MAX, read_any_cell, list, error);
}

bool
format_read_table(struct wordlist *list, struct text text, char delimiter, struct error *error)
{
	struct layout *layout = calloc(1, sizeof(*layout));

	if (layout == NULL)
		return FAIL_NO_MEMORY(error);
	layout->list = list;
	const bool ok = table_read(text, delimiter, ROWS_MAX, sample_cell, layout, error) &&
	    plan(layout, delimiter, error) &&
	    table_read(text, delimiter, SIZE_MAX, read_cell, layout, error);
	arena_free(&layout->arena);
	free(layout);
	return ok;
}
