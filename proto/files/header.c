/*
 * Finds where a list's entries begin. A title, such as "My pets", says what the list is about. A
 * header, such as "word,count", names its columns. Neither is an entry.
 */
#include <sys/param.h>

#include "proto/files/reading.h"

enum { TITLE_ROWS_MAX = 4, SAMPLED_ROWS = 64 };

static bool
has_capital(struct text cell)
{
	return cell_case(cell) == CASE_CAPITALISED || cell_case(cell) == CASE_CAPITALS;
}

static bool
names_words(struct text cell)
{
	const enum heading heading = cell_heading(cell);

	return heading == HEADING_WORDS || heading == HEADING_LEMMAS;
}

/* Whether a blank line or a comment follows the first line, but not the second. */
static bool
first_stands_apart(struct lines lines)
{
	size_t numbers[3];
	struct text line;

	for (size_t i = 0; i < COUNT_OF(numbers); i++) {
		if (!lines_next(&lines, &line))
			return false;
		numbers[i] = lines.number;
	}
	return numbers[1] > numbers[0] + 1 && numbers[2] == numbers[1] + 1;
}

/* ---- Before the form is known ---- */

static bool
all_have_bullets(struct lines lines)
{
	struct text line;
	size_t count = 0;

	for (; lines_next(&lines, &line); count++)
		if (!line_skip_bullet(&line))
			return false;
	return count > 0;
}

/* Skips a first line that is underlined, is Excel's "sep=;", or is the only one with no bullet. */
void
header_skip_title(struct lines *lines)
{
	struct text first;

	lines_skip_underlined(lines);
	struct lines below = *lines;
	if (!lines_next(&below, &first))
		return;
	if (line_skip_bullet(&first))
		return;
	const bool is_from_excel =
	    first.length <= strlen("sep=;") && text_starts(first, TEXT("sep="));
	if (is_from_excel || all_have_bullets(below))
		*lines = below;
}

/* ---- Above a plain list ---- */

static bool
any_has_capital(struct lines lines)
{
	struct text line;

	while (lines_next(&lines, &line))
		if (has_capital(line))
			return true;
	return false;
}

/* "Word" is a header in a .csv, or where it is the only line with a capital. */
static bool
is_lone_header(const struct reading *reading, struct text first, bool is_only_capital)
{
	if (reading->options.header == HEADER_YES)
		return true;
	if (reading->options.column != NULL)
		return text_is(first, reading->options.column);
	if (!names_words(first) || cell_is_sentence(first))
		return false;
	return is_only_capital || file_has_extension(reading->reader->path, ".csv");
}

bool
header_find_in_lines(struct reading *reading)
{
	struct lines below = reading->lines;
	struct text first;

	if (reading->options.header == HEADER_NO)
		return true;
	if (!lines_next(&below, &first))
		return true;
	first = cell_bare(first, reading->use);
	const bool is_only_capital = has_capital(first) && !any_has_capital(below);
	if (is_lone_header(reading, first, is_only_capital)) {
		reading->has_header = true;
		reading->lines = below;
		return true;
	}
	const bool could_be_search_title = reading->use == LIST_PHRASES && has_capital(first);
	const bool could_be_list_title =
	    reading->use == LIST_WORDS && is_only_capital && cell_is_word(first);
	if ((could_be_search_title || could_be_list_title) && first_stands_apart(reading->lines))
		return reading_ask(reading, below.number,
		    "add header=yes for a title, or header=no for an entry",
		    "%s stands apart from the rest", quote(first).text);
	return true;
}

/* ---- At the top of a sheet ---- */

static size_t
count_filled(const struct sheet *sheet, size_t row)
{
	size_t filled = 0;

	for (size_t column = 0; column < sheet_row(sheet, row).width; column++)
		filled += sheet_cell(sheet, row, column).length > 0;
	return filled;
}

/* Whether the row begins with a capital, and has two or more rows below it, of which none does. */
static bool
is_only_capital_row(const struct sheet *sheet, size_t row)
{
	if (!has_capital(sheet_cell(sheet, row, 0)))
		return false;
	for (size_t below = row + 1; below < sheet->count; below++)
		if (has_capital(sheet_cell(sheet, below, 0)))
			return false;
	return row + 2 < sheet->count;
}

/* Whether the row is a header. HEADER_ANY means that it could be one, or could be words. */
static enum list_header
judge_row(const struct reading *reading, size_t row)
{
	const struct sheet *sheet = &reading->sheet;
	const bool is_last = row + 1 == sheet->count;
	size_t known = 0; /* cells that are wholly known names */
	bool has_text_over_numbers = false, has_known_word = false, has_word_column = false;

	for (size_t column = 0; column < MIN(sheet_row(sheet, row).width, COLUMNS_MAX); column++) {
		const struct text cell = sheet_cell(sheet, row, column);
		const bool is_over_numbers =
		    column_is_numbers(column_survey(sheet, column, row + 1, row + SAMPLED_ROWS));
		if (cell_is_number(cell) && (is_over_numbers || is_last))
			return HEADER_NO;
		has_text_over_numbers |= is_over_numbers && !cell_is_missing_number(cell);
		has_known_word |= cell_heading(cell) != HEADING_UNKNOWN;
		has_word_column |= cell_is_heading(cell) && names_words(cell);
		known += cell_is_heading(cell);
	}
	const bool knows_all = known > 1 && known == count_filled(sheet, row);
	if (is_last) {
		/* With nothing below it, only a spreadsheet's "word,count" is surely no entry. */
		const bool is_by_hand = reading->is_typed || reading->use == LIST_PLAYED;
		return knows_all && has_word_column && !is_by_hand ? HEADER_YES : HEADER_NO;
	}
	if (knows_all || (known > 1 && has_word_column))
		return HEADER_YES;
	if (has_text_over_numbers)
		return has_known_word ? HEADER_YES : HEADER_ANY;
	const bool is_spreadsheet = reading->form == FORM_TABLE && !reading->is_typed;
	if ((is_spreadsheet && known > 0) || is_only_capital_row(sheet, row))
		return HEADER_ANY;
	return HEADER_NO;
}

/* Whether the row has a name that column=, counts=, order= or clues= gave. */
static bool
has_given_name(const struct reading *reading, size_t row)
{
	const struct list_options *options = &reading->options;
	const char *const names[] = { options->column, options->counts, options->order,
		options->clues };

	for (size_t i = 0; i < COUNT_OF(names); i++) {
		const bool is_name = names[i] != NULL && !text_is_digits(text_of(names[i]));
		if (is_name && column_named(&reading->sheet, row, names[i]) != NOT_FOUND)
			return true;
	}
	return false;
}

/* The row that is surely a header, with no sure entry above it. Of several, it is the last. */
static size_t
find_sure_header(const struct reading *reading)
{
	const struct sheet *sheet = &reading->sheet;
	size_t found = NOT_FOUND;

	if (reading->is_json && reading->options.header == HEADER_YES)
		return 0;
	for (size_t row = 0; row < MIN(sheet->count, TITLE_ROWS_MAX); row++) {
		if (has_given_name(reading, row))
			return row;
		/* A lone cell may be a title, unless it begins with a small letter. */
		enum list_header verdict = HEADER_ANY;
		if (count_filled(sheet, row) > 1)
			verdict = judge_row(reading, row);
		else if (cell_case(sheet_cell(sheet, row, 0)) == CASE_SMALL)
			verdict = HEADER_NO;
		if (verdict == HEADER_YES)
			found = row;
		else if (verdict == HEADER_NO || found != NOT_FOUND)
			break;
	}
	return found;
}

static bool
only_first_lacks_columns(const struct sheet *sheet)
{
	if (sheet->count < 2 || count_filled(sheet, 0) > 1)
		return false;
	for (size_t row = 1; row < sheet->count; row++)
		if (sheet_row(sheet, row).width == 1)
			return false;
	return true;
}

/* A title lacks the columns that all the rest have. So may a word with the case of the next. */
static bool
skip_title_row(struct reading *reading)
{
	const struct sheet *sheet = &reading->sheet;

	if (reading->form == FORM_WORDS || reading->is_json || !only_first_lacks_columns(sheet))
		return true;
	const struct text first = sheet_cell(sheet, 0, 0);
	const bool has_case_of_next = cell_case(first) == cell_case(sheet_cell(sheet, 1, 0));
	if (!cell_is_word(first) || cell_case(first) == CASE_CAPITALISED || !has_case_of_next) {
		reading->first_row = 1;
		return true;
	}
	if (reading->form == FORM_GLOSSARY || reading_is_informal(reading))
		return true;
	return reading_ask(reading, sheet_row(sheet, 0).line,
	    "add skip=1 for a title, or header=no for a word",
	    "%s lacks the columns of the other lines", quote(first).text);
}

/* Fails if the first row could be a header, now that no row surely is. */
static bool
check_first_is_entry(const struct reading *reading)
{
	const size_t row = reading->first_row;
	/* "TWL word list" looks like an entry in capitals, but for the blank line below it. */
	const bool could_be_title =
	    reading->form == FORM_GLOSSARY && row == 0 && first_stands_apart(reading->lines);

	if (reading->form == FORM_WORDS)
		return true;
	if (!could_be_title && judge_row(reading, row) == HEADER_NO)
		return true;
	return reading_ask(reading, sheet_row(&reading->sheet, row).line,
	    "add header=yes or header=no",
	    "the row that begins with %s could be a header, or could be words",
	    quote(sheet_cell(&reading->sheet, row, 0)).text);
}

bool
header_find_in_sheet(struct reading *reading)
{
	if (reading->options.header == HEADER_NO)
		return true;
	size_t row = find_sure_header(reading);
	if (row == NOT_FOUND) {
		if (!skip_title_row(reading))
			return false;
		if (reading->options.header == HEADER_ANY)
			return check_first_is_entry(reading);
		row = reading->first_row;
	}
	reading->has_header = true;
	reading->first_row = row + 1;
	return true;
}
