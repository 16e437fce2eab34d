/* Finds which columns of a sheet hold the words, their counts and their definitions. */
#include <sys/param.h>

#include "proto/files/reading.h"

/* What the columns hold, and what the header calls them. */
struct layout {
	size_t count;
	size_t top_line; /* the line that errors name: of the header, or else of the first entry */
	struct column columns[COLUMNS_MAX];
	enum heading headings[COLUMNS_MAX];
};

static void
survey_columns(struct reading *reading, struct layout *layout)
{
	const struct sheet *sheet = &reading->sheet;
	const size_t top = reading->first_row - reading->has_header;

	layout->top_line = sheet_row(sheet, top).line;
	if (reading->has_header)
		reading->width = sheet_row(sheet, top).width;
	for (size_t row = top; row < sheet->count; row++) {
		const size_t width = sheet_row(sheet, row).width;
		layout->count = MAX(layout->count, MIN(width, COLUMNS_MAX));
		if (!reading->has_header && width > 1)
			reading->width = MIN(reading->width, width);
	}
	for (size_t i = 0; i < layout->count; i++) {
		layout->columns[i] = column_survey(sheet, i, reading->first_row, sheet->count);
		if (reading->has_header)
			layout->headings[i] = cell_heading(sheet_cell(sheet, top, i));
	}
}

/* Finds the column that the option `key` gave, by its name or its number. */
static bool
find_given(const struct reading *reading, const struct layout *layout, const char *key,
    const char *name, size_t *column)
{
	uint64_t number;

	if (text_number(text_of(name), 1, UINT32_MAX, &number)) {
		*column = (size_t)number - 1;
		if (number > layout->count && layout->count < COLUMNS_MAX)
			return FAIL(reading->error, ERROR_USAGE,
			    "%s=%s, but the table has only %zu", key, name, layout->count);
		return true;
	}
	if (reading->has_header)
		*column = column_named(&reading->sheet, reading->first_row - 1, name);
	if (*column == NOT_FOUND)
		return FAIL(reading->error, ERROR_USAGE,
		    "no column is headed %s; write %s= with a name from the header, or a number from 1",
		    quote(text_of(name)).text, key);
	return true;
}

/* The next column that has that heading and fits it: only counts and ranks are numbers. */
static size_t
find_headed(const struct layout *layout, enum heading heading, size_t from)
{
	const bool wants_numbers = heading == HEADING_COUNTS || heading == HEADING_RANKS;

	for (size_t i = from; i < layout->count; i++)
		if (layout->headings[i] == heading &&
		    column_is_numbers(layout->columns[i]) == wants_numbers)
			return i;
	return NOT_FOUND;
}

/* ---- The words ---- */

/* Whether it has text, and no heading that says that it is something else. */
static bool
could_be_words(const struct layout *layout, size_t index)
{
	const struct column column = layout->columns[index];
	const bool has_text = column.filled > column.numbers + column.missing_numbers;

	return layout->headings[index] <= HEADING_WORDS && has_text && !column_is_numbers(column);
}

/* The first column that could be the words. In a spreadsheet, tags may stand before them. */
static size_t
find_first_words(const struct reading *reading, const struct layout *layout)
{
	const bool is_spreadsheet = reading->form == FORM_TABLE && !reading->is_typed;
	size_t first = NOT_FOUND;

	for (size_t i = 0; i < layout->count; i++) {
		if (!could_be_words(layout, i))
			continue;
		if (!is_spreadsheet || layout->columns[i].words > layout->columns[i].tags)
			return i;
		first = MIN(first, i);
	}
	return first;
}

/* A rival is a later column that could just as well be the words: not notes on them, or tags. */
static size_t
find_rival(const struct reading *reading, const struct layout *layout)
{
	const bool has_several_rows = reading->first_row + 1 < reading->sheet.count;

	for (size_t i = reading->word_column + 1; i < layout->count; i++) {
		const struct column column = layout->columns[i];
		/* A definition that has commas, and no quotes, runs on into more cells. */
		const bool is_last_and_prose =
		    i + 1 == reading->width && column.sentences == column.filled;
		if (is_last_and_prose && has_several_rows)
			break;
		const bool is_mostly_words =
		    column.words > column.tags && 2 * column.words >= column.filled;
		const bool is_varied = 2 * column.repeats <= column.filled;
		if (could_be_words(layout, i) && column.sentences == 0 && is_mostly_words &&
		    is_varied)
			return i;
	}
	return NOT_FOUND;
}

static bool
ask_which(const struct reading *reading, const struct layout *layout, size_t rival)
{
	return reading_ask(reading, layout->top_line,
	    "add column= for the right one, or format=words for all",
	    "column %zu and column %zu could each be the words", reading->word_column + 1,
	    rival + 1);
}

/*
 * Decides what to do if a second column has entries. With no header, every cell is an entry in a
 * single row, in a block list and in a player's list. So it is in a word search's list that was
 * typed by hand, unless the second column could be clues. In any other file, it asks.
 */
static bool
settle_rival(struct reading *reading, const struct layout *layout)
{
	const bool is_one_row = reading->first_row + 1 == reading->sheet.count;
	const struct column next = layout->columns[MIN(reading->word_column + 1, COLUMNS_MAX - 1)];
	const bool is_typed_search = reading->use == LIST_PHRASES && !reading->has_header &&
	    reading->options.clues == NULL && (reading->is_typed || is_one_row);
	const bool next_has_entries = next.sentences + next.numbers + next.tags < next.filled;
	bool takes_all = is_one_row || reading->use == LIST_BLOCKED || reading->use == LIST_PLAYED;
	size_t rival = find_rival(reading, layout);

	if (is_typed_search && next_has_entries) {
		rival = reading->word_column + 1;
		takes_all |= next.sentences == 0 && next.words > 0;
	}
	if (rival == NOT_FOUND)
		return true;
	if (reading->has_header || !takes_all || reading->options.clues != NULL)
		return ask_which(reading, layout, rival);
	reading->form = FORM_WORDS;
	return true;
}

static bool
find_words(struct reading *reading, const struct layout *layout)
{
	static const enum heading best_first[] = { HEADING_WORDS, HEADING_LEMMAS, HEADING_TEXT };
	const char *given = reading->options.column;

	if (given != NULL)
		return find_given(reading, layout, "column", given, &reading->word_column);
	for (size_t i = 0; i < COUNT_OF(best_first) && reading->form != FORM_GLOSSARY; i++) {
		reading->word_column = find_headed(layout, best_first[i], 0);
		if (reading->word_column == NOT_FOUND)
			continue;
		const size_t rival = find_headed(layout, best_first[i], reading->word_column + 1);
		if (rival != NOT_FOUND)
			return ask_which(reading, layout, rival);
		return true;
	}
	reading->word_column = find_first_words(reading, layout);
	if (reading->word_column == NOT_FOUND)
		return reading_ask(
		    reading, layout->top_line, "add column=, or header=no", "no column has words");
	if (reading->form != FORM_TABLE || reading->use == LIST_DEFINITIONS)
		return true;
	return settle_rival(reading, layout);
}

/* ---- The counts ---- */

enum trend {
	TREND_NONE,
	TREND_ROW_NUMBERS, /* 1, 2, 3 or 0, 1, 2 */
	TREND_FALLS,       /* and never rises */
};

static enum trend
trend_of(const struct reading *reading, size_t column, char decimal_mark)
{
	const struct sheet *sheet = &reading->sheet;
	const double first =
	    cell_number(sheet_cell(sheet, reading->first_row, column), decimal_mark);
	bool are_row_numbers = first == 0 || first == 1, never_rises = true;
	double last = first;

	for (size_t row = reading->first_row + 1; row < sheet->count; row++) {
		const double number = cell_number(sheet_cell(sheet, row, column), decimal_mark);
		are_row_numbers &= number == last + 1;
		never_rises &= number <= last;
		if (!are_row_numbers && !never_rises)
			return TREND_NONE;
		last = number;
	}
	if (are_row_numbers)
		return TREND_ROW_NUMBERS;
	return last < first ? TREND_FALLS : TREND_NONE;
}

/* Numbers with no known name are counts if the file is sorted by them, or has no others. */
static bool
find_unnamed_counts(struct reading *reading, const struct layout *layout)
{
	size_t candidates = 0;

	for (size_t i = 0; i < layout->count; i++) {
		const bool is_taken =
		    i == reading->word_column || layout->headings[i] == HEADING_OTHER;
		if (is_taken || !column_is_numbers(layout->columns[i]))
			continue;
		const enum trend trend = trend_of(reading, i, layout->columns[i].decimal_mark);
		if (trend == TREND_ROW_NUMBERS)
			continue;
		reading->count_column = i;
		if (trend == TREND_FALLS)
			return true;
		candidates++;
	}
	if (candidates == 0 || (candidates == 1 && !reading->has_header))
		return true;
	return reading_ask(reading, layout->top_line,
	    "add counts= for a column where larger is commoner, order= for one where smaller is, or counts=none",
	    "it is not clear what the numbers in column %zu say", reading->count_column + 1);
}

static bool
find_counts(struct reading *reading, const struct layout *layout)
{
	static const enum heading best_first[] = { HEADING_COUNTS, HEADING_RANKS };
	const char *counts = reading->options.counts, *order = reading->options.order;

	reading->counts_are_ranks = order != NULL;
	if (order != NULL)
		return find_given(reading, layout, "order", order, &reading->count_column);
	if (reading->use != LIST_WORDS && reading->use != LIST_RANKS)
		return true;
	if (counts != NULL && strcmp(counts, LIST_NO_COUNTS) == 0)
		return true;
	if (counts != NULL)
		return find_given(reading, layout, "counts", counts, &reading->count_column);
	for (size_t i = 0; i < COUNT_OF(best_first); i++) {
		const size_t found = find_headed(layout, best_first[i], 0);
		if (found == NOT_FOUND ||
		    find_headed(layout, best_first[i], found + 1) != NOT_FOUND)
			continue;
		reading->count_column = found;
		reading->counts_are_ranks = best_first[i] == HEADING_RANKS;
		return true;
	}
	return find_unnamed_counts(reading, layout);
}

/* ---- The definitions, and all three together ---- */

/* The column that the header calls so; with no header, the first prose that follows the word. */
static size_t
find_definitions(const struct reading *reading, const struct layout *layout)
{
	const size_t headed = find_headed(layout, HEADING_DEFINITIONS, 0);
	const bool must_have_some =
	    reading->form == FORM_GLOSSARY || reading->use == LIST_DEFINITIONS;
	size_t first_text = NOT_FOUND;

	if (headed != NOT_FOUND && headed != reading->word_column)
		return headed;
	if (reading->has_header && !must_have_some)
		return NOT_FOUND;
	for (size_t i = reading->word_column + 1; i < layout->count; i++) {
		if (!could_be_words(layout, i))
			continue;
		if (layout->columns[i].sentences > 0)
			return i;
		first_text = MIN(first_text, i);
	}
	return must_have_some ? first_text : NOT_FOUND;
}

/* Finds the column of clues=, and heads it so that it is not taken for the words. */
static bool
find_clues(struct reading *reading, struct layout *layout)
{
	const char *given = reading->options.clues;

	if (given == NULL)
		return true;
	if (!find_given(reading, layout, "clues", given, &reading->definition_column))
		return false;
	if (reading->definition_column < layout->count)
		layout->headings[reading->definition_column] = HEADING_DEFINITIONS;
	return true;
}

bool
columns_find(struct reading *reading)
{
	struct layout layout = { .count = 0 };

	if (reading->form == FORM_WORDS) {
		if (!reading->has_header || reading->options.format == FORMAT_WORDS)
			return true;
		reading->form = FORM_TABLE; /* as its header shows */
	}
	survey_columns(reading, &layout);
	if (!find_clues(reading, &layout))
		return false;
	if (!find_words(reading, &layout))
		return false;
	if (reading->form == FORM_WORDS)
		return true;
	if (!find_counts(reading, &layout))
		return false;
	const size_t counts = reading->count_column;
	if (counts < layout.count)
		reading->decimal_mark = layout.columns[counts].decimal_mark;
	else if (counts != NOT_FOUND)
		reading->decimal_mark =
		    column_survey(&reading->sheet, counts, reading->first_row, SIZE_MAX)
		        .decimal_mark;
	if (reading->definition_column == reading->word_column)
		return FAIL(reading->error, ERROR_USAGE,
		    "column= and clues= name the same column; change one");
	if (reading->definition_column == NOT_FOUND)
		reading->definition_column = find_definitions(reading, &layout);
	return true;
}
