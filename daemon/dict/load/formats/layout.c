#include "dict/load/formats/layout.h"

#include <stdlib.h>

#include "proto/files/table.h"
#include "proto/util/quote.h"

enum { ROWS_MAX = 256, COLUMNS_MAX = 64, HEADER_ROWS_MAX = 10 };

struct column {
	size_t filled, words, phrases, tags, numbers;
};

struct surveyor {
	const struct wordlist *list;
	struct table_layout *layout;
	/* The first rows, which show the header, and how varied each column is. */
	struct arena arena;
	struct text cells[ROWS_MAX][COLUMNS_MAX];
	size_t widths[ROWS_MAX]; /* the cells that are not empty */
	size_t rows;
	struct column columns[COLUMNS_MAX]; /* of all rows below the header */
};

static void
keep_cell(void *context, const struct table_cell *cell)
{
	struct surveyor *surveyor = context;

	if (cell->row >= ROWS_MAX)
		return;
	surveyor->rows = cell->row + 1;
	surveyor->widths[cell->row]++;
	if (cell->column < COLUMNS_MAX) {
		const char *copy = arena_string(&surveyor->arena, cell->text);
		surveyor->cells[cell->row][cell->column] = text_of(copy != NULL ? copy : "");
	}
}

/* ---- The header ---- */

static bool
is_mostly_numbers(const struct surveyor *surveyor, size_t column, size_t from_row)
{
	size_t filled = 0, numbers = 0;

	for (size_t row = from_row; row < surveyor->rows; row++) {
		filled += surveyor->cells[row][column].length > 0;
		numbers += clue_is_number(surveyor->cells[row][column]);
	}
	return numbers > filled / 2;
}

static bool
is_label(struct text cell)
{
	struct text token;
	size_t tokens = 0;

	for (struct text rest = cell; text_token(&rest, &token);)
		tokens++;
	return tokens <= 3 && !clue_is_number(cell);
}

static bool
is_over_numbers(const struct surveyor *surveyor, size_t row)
{
	for (size_t column = 0; column < COLUMNS_MAX; column++) {
		const struct text cell = surveyor->cells[row][column];
		if (cell.length > 0 && !clue_is_number(cell) &&
		    is_mostly_numbers(surveyor, column, row + 1))
			return true;
	}
	return false;
}

/* A header is all labels, and either names a column as people do, or has a label over numbers. */
static bool
is_header(const struct surveyor *surveyor, size_t row)
{
	const bool over_numbers = is_over_numbers(surveyor, row);
	bool named = false;

	for (size_t column = 0; column < COLUMNS_MAX; column++) {
		const struct text cell = surveyor->cells[row][column];
		if (cell.length == 0)
			continue;
		if (!is_label(cell))
			return false;
		named |= clue_names_words(cell) || (column > 0 && clue_names_notes(cell));
	}
	/* Further down, a row of labels may as well be a word with its definition. */
	return (named || over_numbers) &&
	    (row == 0 ||
	        (surveyor->widths[row] > 1 &&
	            (over_numbers || surveyor->widths[row - 1] < surveyor->widths[row])));
}

static struct text
label_of(const struct surveyor *surveyor, size_t column)
{
	const struct table_layout *layout = surveyor->layout;

	return layout->has_header ? surveyor->cells[layout->first_row - 1][column] : TEXT("");
}

static bool
find_named_column(const struct surveyor *surveyor)
{
	enum naming best = NAMES_NO_WORDS;

	for (size_t column = 0; column < COLUMNS_MAX; column++)
		if (clue_names_words(label_of(surveyor, column)) > best) {
			best = clue_names_words(label_of(surveyor, column));
			surveyor->layout->column = column;
		}
	return best != NAMES_NO_WORDS;
}

/* The last of the leading rows that could be a header: any before it are a title. */
static void
find_header(const struct surveyor *surveyor)
{
	const size_t *widths = surveyor->widths;

	for (size_t row = 0; row < HEADER_ROWS_MAX && row < surveyor->rows; row++) {
		if (is_header(surveyor, row)) {
			surveyor->layout->has_header = true;
			surveyor->layout->first_row = row + 1;
			/* It has a second row only if that, too, stands over numbers, and this did
			 * not say "word". */
			if (widths[row] > 1 &&
			    (find_named_column(surveyor) || !is_over_numbers(surveyor, row + 1)))
				return;
		} else if (widths[row] > 1 && widths[row] >= widths[row + 1] &&
		    wordlist_is_word(surveyor->list, surveyor->cells[row][0])) {
			return;
		}
	}
}

/* ---- The columns ---- */

static bool
find_asked_column(const struct surveyor *surveyor, const char *name, struct error *error)
{
	struct table_layout *layout = surveyor->layout;
	uint64_t number;

	if (text_number(text_of(name), 1, UINT32_MAX, &number)) {
		size_t widest = 0;
		for (size_t cell = 0; cell < surveyor->rows * COLUMNS_MAX; cell++)
			if (surveyor->cells[cell / COLUMNS_MAX][cell % COLUMNS_MAX].length > 0 &&
			    cell % COLUMNS_MAX >= widest)
				widest = cell % COLUMNS_MAX + 1;
		layout->column = number - 1;
		return number <= widest || widest == COLUMNS_MAX ||
		    FAIL(error, ERROR_DICT, "column=%s, but the table has only %zu", name, widest);
	}
	for (size_t row = 0; row < HEADER_ROWS_MAX && row < surveyor->rows; row++)
		for (layout->column = 0; layout->column < COLUMNS_MAX; layout->column++)
			if (text_is(surveyor->cells[row][layout->column], name)) {
				layout->has_header = true;
				layout->first_row = row + 1;
				return true;
			}
	return FAIL(error, ERROR_DICT,
	    "no column is headed %s; write column= with a name from the header, or a number from 1",
	    quote(text_of(name)).text);
}

static void
count_cell(void *context, const struct table_cell *cell)
{
	struct surveyor *surveyor = context;

	if (cell->row < surveyor->layout->first_row || cell->column >= COLUMNS_MAX)
		return;
	struct column *column = &surveyor->columns[cell->column];
	column->filled++;
	if (clue_is_number(cell->text))
		return;
	if (!wordlist_is_word(surveyor->list, cell->text))
		column->phrases += clue_is_phrase(surveyor->list, cell->text);
	else if (clue_is_tag(cell->text))
		column->tags++;
	else
		column->words++;
}

/* In quarters: how many of the first cells of a column differ. */
static size_t
variety_of(const struct surveyor *surveyor, size_t column)
{
	struct text texts[ROWS_MAX];
	size_t count = 0;

	for (size_t row = surveyor->layout->first_row; row < surveyor->rows; row++)
		if (surveyor->cells[row][column].length > 0)
			texts[count++] = surveyor->cells[row][column];
	const size_t distinct = clue_count_distinct(texts, count);
	return distinct * 4 >= count * 3 ? 3 : distinct > count / 2 ? 2 : 1;
}

/* The words are the first column of varied words, among which there may be more phrases. */
static void
guess_column(const struct surveyor *surveyor)
{
	struct table_layout *layout = surveyor->layout;
	int best = 0;

	for (size_t i = 0; i < COLUMNS_MAX; i++) {
		const struct column *column = &surveyor->columns[i];
		const size_t variety = column->filled > 0 ? variety_of(surveyor, i) : 0;
		const size_t letters = column->words + column->tags;
		const bool has_entries = letters + column->phrases > column->filled / 2 &&
		    letters * 10 >= column->filled;
		const int merit = !has_entries          ? 0
		    : column->tags > column->filled / 2 ? 1
		    : variety < 2                       ? 2
		                                        : 3;
		if (merit > best) {
			best = merit;
			layout->column = i;
		}
		layout->word_columns += variety == 3 && column->words > column->filled / 2;
	}
	for (size_t i = COLUMNS_MAX; i-- > 0;) {
		const struct column *column = &surveyor->columns[i];
		if (i != layout->column && column->words > column->filled / 2 &&
		    variety_of(surveyor, i) > 1 && !clue_names_notes(label_of(surveyor, i)))
			layout->dropped_column = i + 1;
	}
}

/* Whether it runs 1, 2, 3, or from 0. */
static bool
numbers_the_rows(const struct surveyor *surveyor, size_t column)
{
	const size_t first = surveyor->layout->first_row;
	uint64_t start = 0, number;

	text_number(surveyor->cells[first][column], 0, 1, &start);
	for (size_t row = first; row < surveyor->rows; row++)
		if (!text_number(surveyor->cells[row][column], 0, ROWS_MAX, &number) ||
		    number != start + row - first)
			return false;
	return true;
}

/* The first column of numbers that say more than a row's place; one headed as counts, if any is. */
static void
find_counts(const struct surveyor *surveyor)
{
	struct table_layout *layout = surveyor->layout;
	int best = 0;

	for (size_t column = 0; column < COLUMNS_MAX; column++) {
		const struct text label = label_of(surveyor, column);
		const bool is_rank = text_is(label, "rank");
		if (column == layout->column ||
		    !is_mostly_numbers(surveyor, column, layout->first_row) ||
		    clue_names_other_numbers(label) ||
		    (!is_rank && numbers_the_rows(surveyor, column)))
			continue;
		const int merit = clue_names_counts(label) ? 3 : is_rank ? 2 : 1;
		if (merit > best) {
			best = merit;
			layout->count_column = column;
			layout->counts_are_ranks = is_rank;
		}
	}
}

/* The bytes of a column's first cells, if most are prose, or if any text will do; else 0. */
static size_t
prose_in(const struct surveyor *surveyor, size_t column)
{
	size_t filled = 0, spaced = 0, bytes = 0;

	for (size_t row = surveyor->layout->first_row; row < surveyor->rows; row++) {
		const struct text cell = surveyor->cells[row][column];
		filled += cell.length > 0;
		spaced += text_has(cell, ' ');
		bytes += cell.length;
	}
	if (is_mostly_numbers(surveyor, column, surveyor->layout->first_row))
		return 0;
	return surveyor->list->role == ROLE_DEFINITIONS ||
	        (!surveyor->layout->has_header && spaced > filled / 2)
	    ? bytes
	    : 0;
}

/* Whether the header, or else some row, ends at that column. */
static bool
is_last_column(const struct surveyor *surveyor, size_t column)
{
	const struct table_layout *layout = surveyor->layout;
	const size_t end = layout->has_header ? layout->first_row : surveyor->rows;

	for (size_t row = layout->has_header ? end - 1 : 0; row < end; row++)
		if (surveyor->widths[row] == column + 1 && surveyor->cells[row][column].length > 0)
			return true;
	return false;
}

/* The first column that is headed as definitions; else the one with the most prose. */
static void
find_definitions(const struct surveyor *surveyor)
{
	struct table_layout *layout = surveyor->layout;
	size_t best = 0;

	for (size_t column = 0; column < COLUMNS_MAX && !layout->definition_is_last; column++) {
		const size_t merit = clue_names_definitions(label_of(surveyor, column))
		    ? SIZE_MAX
		    : prose_in(surveyor, column);
		if (column != layout->column && merit > best) {
			best = merit;
			layout->definition_column = column;
			layout->definition_is_last = column > layout->column &&
			    is_last_column(surveyor, column) && (merit == SIZE_MAX || column == 1);
		}
	}
}

static bool
find_column(struct surveyor *surveyor, struct text text, char delimiter, const char *column,
    struct error *error)
{
	if (column != NULL)
		return find_asked_column(surveyor, column, error);
	if (find_named_column(surveyor))
		return true;
	if (!table_read(text, delimiter, SIZE_MAX, count_cell, surveyor, error))
		return false;
	guess_column(surveyor);
	return true;
}

bool
layout_find(struct table_layout *layout, const struct wordlist *list, struct text text,
    char delimiter, const char *column, struct error *error)
{
	struct surveyor *surveyor = calloc(1, sizeof(*surveyor));

	if (surveyor == NULL)
		return FAIL_NO_MEMORY(error);
	*layout = (struct table_layout){ .count_column = SIZE_MAX, .definition_column = SIZE_MAX };
	surveyor->list = list;
	surveyor->layout = layout;
	bool ok = table_read(text, delimiter, ROWS_MAX, keep_cell, surveyor, error);
	if (ok)
		find_header(surveyor);
	ok = ok && find_column(surveyor, text, delimiter, column, error);
	if (ok) {
		find_counts(surveyor);
		find_definitions(surveyor);
	}
	arena_free(&surveyor->arena);
	free(surveyor);
	return ok;
}
