/* Finds the titles and the header of a sheet, and its columns of words, counts and definitions. */
#include <sys/param.h>

#include "proto/files/reading.h"
#include "proto/util/quote.h"

enum { TITLE_ROWS_MAX = 4, SAMPLED_ROWS = 64 };

/* How many cells of a column are of each kind. */
struct column {
	size_t filled, numbers, no_numbers, words, tags, sentences;
	size_t repeats; /* of the cell above */
};

static struct column
survey(const struct sheet *sheet, size_t column, size_t from, size_t to)
{
	struct column found = { 0 };
	struct text above = TEXT("");

	for (size_t row = from; row < MIN(to, sheet->count); row++) {
		struct text cell = sheet_cell(sheet, row, column);
		line_skip_bullet(&cell);
		if (cell.length == 0)
			continue;
		found.filled++;
		found.repeats += text_equal(cell, above);
		above = cell;
		if (cell_is_number(cell)) {
			found.numbers++;
			continue;
		}
		/* These two are slow, and matter only while the column has little else. */
		found.no_numbers += found.words < SAMPLED_ROWS && cell_is_no_number(cell);
		if (!cell_is_word(cell))
			found.sentences += cell_is_sentence(cell);
		else if (found.words < SAMPLED_ROWS + found.tags && cell_is_tag(cell))
			found.tags++;
		else
			found.words++;
	}
	return found;
}

static bool
is_numbers(struct column column)
{
	return column.numbers > 0 && 2 * column.numbers + column.no_numbers >= column.filled;
}

static size_t
line_of(const struct reading *reading, size_t row)
{
	return sheet_row(&reading->sheet, row).line;
}

static size_t
count_filled(const struct sheet *sheet, size_t row)
{
	size_t filled = 0;

	for (size_t column = 0; column < sheet_row(sheet, row).width; column++)
		filled += sheet_cell(sheet, row, column).length > 0;
	return filled;
}

/* ---- Titles and the header ---- */

/* Whether its first cell has a capital, as no cell below that does. */
static bool
is_alone_capitalised(const struct sheet *sheet, size_t row)
{
	bool is_alone = cell_case(sheet_cell(sheet, row, 0)) >= CASE_CAPITALISED;

	for (size_t below = row + 1; is_alone && below < sheet->count; below++)
		is_alone = cell_case(sheet_cell(sheet, below, 0)) < CASE_CAPITALISED;
	return is_alone && row + 2 < sheet->count;
}

/* Whether the row is a header. HEADER_ANY means that it could be one, or could be words. */
static enum list_header
judge_row(const struct reading *reading, size_t row)
{
	const struct sheet *sheet = &reading->sheet;
	size_t known = 0;
	bool is_over_numbers = false, has_name = false, names_words = false;

	for (size_t column = 0; column < MIN(sheet_row(sheet, row).width, COLUMNS_MAX); column++) {
		const struct text cell = sheet_cell(sheet, row, column);
		const enum heading heading = cell_heading(cell);
		const bool over_numbers =
		    is_numbers(survey(sheet, column, row + 1, row + SAMPLED_ROWS));
		if (cell_is_number(cell) && (over_numbers || row + 1 == sheet->count))
			return HEADER_NO;
		is_over_numbers |= over_numbers && !cell_is_no_number(cell);
		has_name |= heading != HEADING_UNKNOWN;
		known += cell_is_heading(cell);
		names_words |= cell_is_heading(cell) &&
		    (heading == HEADING_WORDS || heading == HEADING_LEMMAS);
	}
	if (row + 1 == sheet->count) /* only "word,count" is surely no row of words */
		return names_words && known == count_filled(sheet, row) && known > 1 &&
		        !reading->is_typed && reading->reader->use != LIST_PLAYED
		    ? HEADER_YES
		    : HEADER_NO;
	if ((has_name && is_over_numbers) ||
	    (known > 1 && (names_words || known == count_filled(sheet, row))))
		return HEADER_YES;
	if (is_over_numbers || is_alone_capitalised(sheet, row))
		return HEADER_ANY;
	return known > 0 && reading->form == FORM_TABLE && !reading->is_typed ? HEADER_ANY
	                                                                      : HEADER_NO;
}

static size_t
find_named(const struct sheet *sheet, size_t row, const char *name)
{
	for (size_t column = 0; name != NULL && column < sheet_row(sheet, row).width; column++)
		if (text_is(sheet_cell(sheet, row, column), name) && !text_is_digits(text_of(name)))
			return column;
	return NO_COLUMN;
}

static bool
has_asked_name(const struct reading *reading, size_t row)
{
	const struct list_options *options = &reading->options;
	const char *const names[] = { options->column, options->counts, options->order };

	for (size_t i = 0; i < COUNT_OF(names); i++)
		if (find_named(&reading->sheet, row, names[i]) != NO_COLUMN)
			return true;
	return false;
}

/* The first row that is surely a header, with no sure words above it; or NO_COLUMN. */
static size_t
find_sure_header(const struct reading *reading)
{
	const struct sheet *sheet = &reading->sheet;
	size_t found = NO_COLUMN;

	for (size_t row = 0; row < MIN(sheet->count, TITLE_ROWS_MAX); row++) {
		if (has_asked_name(reading, row))
			return row;
		if (count_filled(sheet, row) == 1) {
			if (found != NO_COLUMN ||
			    cell_case(sheet_cell(sheet, row, 0)) == CASE_SMALL)
				break;
			continue;
		}
		const enum list_header verdict = judge_row(reading, row);
		if (verdict == HEADER_NO || (found != NO_COLUMN && verdict != HEADER_YES))
			break;
		found = verdict == HEADER_YES ? row : found;
	}
	return found;
}

/* A title lacks the columns that all the rest have; but so may a word that is cased as they are. */
static bool
skip_title(struct reading *reading)
{
	const struct sheet *sheet = &reading->sheet;
	const struct text first = sheet_cell(sheet, 0, 0);
	bool is_title =
	    sheet->count > 1 && count_filled(sheet, 0) == 1 && reading->form != FORM_WORDS;

	for (size_t row = 1; is_title && row < sheet->count; row++)
		is_title = sheet_row(sheet, row).width > 1;
	if (is_title && cell_is_word(first) && cell_case(first) != CASE_CAPITALISED &&
	    cell_case(first) == cell_case(sheet_cell(sheet, 1, 0))) {
		if (reading->form == FORM_GLOSSARY || reading->reader->use >= LIST_BLOCKED)
			return true;
		return reading_ask(reading, line_of(reading, 0),
		    "add skip=1 for a title, or header=no for a word",
		    "%s lacks the columns of the other lines", quote(first).text);
	}
	reading->first_row = is_title;
	return true;
}

/* "TWL word list" looks like an entry in capitals, but for the blank line below it. */
static bool
stands_apart(const struct reading *reading, size_t row)
{
	return reading->form == FORM_GLOSSARY && row == 0 && reading->sheet.count > 2 &&
	    line_of(reading, 1) > line_of(reading, 0) + 1 &&
	    line_of(reading, 2) == line_of(reading, 1) + 1;
}

static bool
find_header(struct reading *reading)
{
	const enum list_header asked = reading->options.header;

	if (asked == HEADER_NO)
		return true;
	size_t row = reading->is_json && asked == HEADER_YES ? 0 : find_sure_header(reading);
	if (row == NO_COLUMN) {
		if (!skip_title(reading))
			return false;
		row = reading->first_row;
		if (asked == HEADER_ANY && !stands_apart(reading, row) &&
		    (reading->form == FORM_WORDS || judge_row(reading, row) == HEADER_NO))
			return true;
		if (asked == HEADER_ANY)
			return reading_ask(reading, line_of(reading, row),
			    "add header=yes or header=no",
			    "the row that begins with %s could be a header, or could be words",
			    quote(sheet_cell(&reading->sheet, row, 0)).text);
	}
	reading->has_header = true;
	reading->first_row = row + 1;
	return true;
}

/* ---- The columns ---- */

struct layout {
	struct reading *reading;
	size_t count; /* of columns */
	struct column columns[COLUMNS_MAX];
	enum heading headings[COLUMNS_MAX];
};

static void
survey_all(struct layout *layout)
{
	struct reading *reading = layout->reading;
	const struct sheet *sheet = &reading->sheet;

	reading->width =
	    reading->has_header ? sheet_row(sheet, reading->first_row - 1).width : SIZE_MAX;
	for (size_t row = reading->first_row - reading->has_header; row < sheet->count; row++) {
		const size_t width = sheet_row(sheet, row).width;
		layout->count = MAX(layout->count, MIN(width, COLUMNS_MAX));
		if (!reading->has_header && width > 1)
			reading->width = MIN(reading->width, width);
	}
	for (size_t i = 0; i < layout->count; i++) {
		layout->columns[i] = survey(sheet, i, reading->first_row, sheet->count);
		if (reading->has_header)
			layout->headings[i] =
			    cell_heading(sheet_cell(sheet, reading->first_row - 1, i));
	}
}

static size_t
top_line(const struct reading *reading)
{
	return line_of(reading, reading->first_row - reading->has_header);
}

static bool
find_asked(const struct layout *layout, const char *key, const char *name, size_t *column)
{
	const struct reading *reading = layout->reading;
	uint64_t number;

	if (text_number(text_of(name), 1, UINT32_MAX, &number)) {
		*column = (size_t)number - 1;
		if (number > layout->count && layout->count < COLUMNS_MAX)
			return FAIL(reading->error, ERROR_USAGE,
			    "%s=%s, but the table has only %zu", key, name, layout->count);
		return true;
	}
	*column = reading->has_header ? find_named(&reading->sheet, reading->first_row - 1, name)
	                              : NO_COLUMN;
	if (*column == NO_COLUMN)
		return FAIL(reading->error, ERROR_USAGE,
		    "no column is headed %s; write %s= with a name from the header, or a number from 1",
		    quote(text_of(name)).text, key);
	return true;
}

/* The next column that the header calls so, and that has numbers or has not; or NO_COLUMN. */
static size_t
next_headed(const struct layout *layout, enum heading heading, bool has_numbers, size_t from)
{
	for (size_t i = from; i < layout->count; i++)
		if (layout->headings[i] == heading && is_numbers(layout->columns[i]) == has_numbers)
			return i;
	return NO_COLUMN;
}

static bool
could_be_words(const struct layout *layout, size_t index)
{
	const struct column column = layout->columns[index];

	return layout->headings[index] <= HEADING_WORDS && !is_numbers(column) &&
	    column.filled > column.numbers + column.no_numbers;
}

/* Whether a later column could just as well be the words: not notes on them, or their kinds. */
static bool
is_rival(const struct layout *layout, size_t index)
{
	const struct column column = layout->columns[index];

	return could_be_words(layout, index) && column.sentences == 0 &&
	    column.words > column.tags && 2 * column.words >= column.filled &&
	    2 * column.repeats <= column.filled;
}

static bool
refuse_two(const struct reading *reading, size_t first, size_t second)
{
	return reading_ask(reading, top_line(reading),
	    "add column= for the right one, or format=words for all",
	    "column %zu and column %zu could each be the words", first + 1, second + 1);
}

/*
 * Several columns have entries. In one row, or a block list, they all count; and in a word search's
 * list, if it was typed with commas or gaps. What follows its first column may also be clues.
 */
static bool
settle_rivals(const struct layout *layout, size_t first, size_t rival)
{
	struct reading *reading = layout->reading;
	const enum list_use use = reading->reader->use;
	const bool is_one_row = reading->first_row + 1 == reading->sheet.count;
	const struct column next = layout->columns[MIN(first + 1, COLUMNS_MAX - 1)];
	const bool may_be_phrases = use == LIST_PHRASES && !reading->has_header &&
	    (reading->is_typed || is_one_row) &&
	    next.sentences + next.numbers + next.tags < next.filled;

	if (rival == NO_COLUMN && !may_be_phrases)
		return true;
	if (reading->has_header ||
	    !(is_one_row || use == LIST_BLOCKED || use == LIST_PLAYED ||
	        (may_be_phrases && next.sentences == 0 && next.words > 0)))
		return refuse_two(reading, first, MIN(rival, may_be_phrases ? first + 1 : rival));
	reading->form = FORM_WORDS;
	return true;
}

/* With no name to go by: the first column that has words, or else text; unless it has a rival. */
static bool
find_unnamed_words(const struct layout *layout)
{
	struct reading *reading = layout->reading;
	const bool word_is_first = reading->form != FORM_TABLE || reading->is_typed;
	size_t first = NO_COLUMN, rival = NO_COLUMN;

	for (size_t i = layout->count; i-- > 0;)
		if (could_be_words(layout, i) &&
		    (word_is_first || first == NO_COLUMN ||
		        layout->columns[i].words > layout->columns[i].tags ||
		        layout->columns[first].words <= layout->columns[first].tags))
			first = i;
	if (first == NO_COLUMN)
		return reading_ask(
		    reading, top_line(reading), "add column=, or header=no", "no column has words");
	reading->word_column = first;
	if (reading->form != FORM_TABLE || reading->reader->use == LIST_DEFINITIONS)
		return true;
	/* A definition that has commas, and no quotes, runs on into more cells. */
	for (size_t i = first + 1; i < layout->count && rival == NO_COLUMN; i++) {
		if (i + 1 == reading->width &&
		    layout->columns[i].sentences == layout->columns[i].filled &&
		    reading->first_row + 1 < reading->sheet.count)
			break;
		rival = is_rival(layout, i) ? i : rival;
	}
	return settle_rivals(layout, first, rival);
}

static bool
find_words(const struct layout *layout)
{
	struct reading *reading = layout->reading;

	if (reading->options.column != NULL)
		return find_asked(layout, "column", reading->options.column, &reading->word_column);
	if (reading->form == FORM_GLOSSARY)
		return find_unnamed_words(layout);
	for (enum heading heading = HEADING_WORDS; heading >= HEADING_TEXT; heading--) {
		const size_t first = next_headed(layout, heading, false, 0);
		if (first == NO_COLUMN)
			continue;
		const size_t second = next_headed(layout, heading, false, first + 1);
		reading->word_column = first;
		return second == NO_COLUMN || refuse_two(reading, first, second);
	}
	return find_unnamed_words(layout);
}

/* A comma or a dot parts thousands if it could do so in every number of the column. */
static char
find_decimal_mark(const struct reading *reading, size_t column)
{
	for (size_t row = reading->first_row; row < reading->sheet.count; row++) {
		const struct text cell = sheet_cell(&reading->sheet, row, column);
		if (!text_is_digits(cell) && cell_is_number(cell) &&
		    cell_decimal_mark(cell) != '\0')
			return cell_decimal_mark(cell);
	}
	return '\0';
}

enum trend { TREND_NONE, TREND_NUMBERS_ROWS, TREND_FALLS };

/* Whether the numbers run 1, 2, 3 (or from 0), or never rise, down the file. */
static enum trend
trend_of(const struct reading *reading, size_t column)
{
	const char mark = find_decimal_mark(reading, column);
	const double first =
	    cell_number(sheet_cell(&reading->sheet, reading->first_row, column), mark);
	bool numbers_rows = first == 0 || first == 1, falls = true;
	double last = first;

	for (size_t row = reading->first_row + 1;
	     row < reading->sheet.count && (numbers_rows || falls); row++) {
		const double number = cell_number(sheet_cell(&reading->sheet, row, column), mark);
		numbers_rows &= number == last + 1;
		falls &= number <= last;
		last = number;
	}
	if (numbers_rows)
		return TREND_NUMBERS_ROWS;
	return falls && last < first ? TREND_FALLS : TREND_NONE;
}

/* Numbers with no known name are counts if the file is sorted by them, or has nothing else. */
static bool
find_unnamed_counts(const struct layout *layout)
{
	struct reading *reading = layout->reading;
	size_t candidates = 0;

	for (size_t i = 0; i < layout->count; i++) {
		if (i == reading->word_column || !is_numbers(layout->columns[i]) ||
		    layout->headings[i] == HEADING_OTHER)
			continue;
		const enum trend trend = trend_of(reading, i);
		if (trend == TREND_NUMBERS_ROWS)
			continue;
		reading->count_column = i;
		if (trend == TREND_FALLS)
			return true;
		candidates++;
	}
	if (candidates == 0 || (candidates == 1 && !reading->has_header))
		return true;
	return reading_ask(reading, top_line(reading),
	    "add counts= for a column where larger is commoner, order= for one where smaller is, or counts=none",
	    "it is not clear what the numbers in column %zu say", reading->count_column + 1);
}

static bool
find_counts(const struct layout *layout)
{
	struct reading *reading = layout->reading;
	const struct list_options *options = &reading->options;

	reading->counts_are_ranks = options->order != NULL;
	if (options->order != NULL)
		return find_asked(layout, "order", options->order, &reading->count_column);
	if (reading->reader->use > LIST_RANKS ||
	    (options->counts != NULL && strcmp(options->counts, LIST_NO_COUNTS) == 0))
		return true;
	if (options->counts != NULL)
		return find_asked(layout, "counts", options->counts, &reading->count_column);
	const size_t counts = next_headed(layout, HEADING_COUNTS, true, 0);
	const size_t ranks = next_headed(layout, HEADING_RANKS, true, 0);
	if (counts != NO_COLUMN &&
	    next_headed(layout, HEADING_COUNTS, true, counts + 1) == NO_COLUMN) {
		reading->count_column = counts;
	} else if (ranks != NO_COLUMN &&
	    next_headed(layout, HEADING_RANKS, true, ranks + 1) == NO_COLUMN) {
		reading->count_column = ranks;
		reading->counts_are_ranks = true;
	} else {
		return find_unnamed_counts(layout);
	}
	return true;
}

/* The column that the header calls so; with no header, the first prose that follows the word. */
static size_t
find_definitions(const struct layout *layout)
{
	const struct reading *reading = layout->reading;
	const size_t headed = next_headed(layout, HEADING_DEFINITIONS, false, 0);
	const bool takes_any =
	    reading->form == FORM_GLOSSARY || reading->reader->use == LIST_DEFINITIONS;
	size_t found = NO_COLUMN;

	if (headed != NO_COLUMN && headed != reading->word_column)
		return headed;
	for (size_t i = reading->word_column + 1; i < layout->count; i++) {
		if (!could_be_words(layout, i) || (reading->has_header && !takes_any))
			continue;
		if (layout->columns[i].sentences > 0)
			return i;
		found = takes_any ? MIN(found, i) : found;
	}
	return found;
}

bool
columns_find(struct reading *reading)
{
	struct layout layout = { .reading = reading };

	if (!find_header(reading))
		return false;
	if (reading->first_row == reading->sheet.count)
		return true;
	if (reading->form == FORM_WORDS &&
	    (!reading->has_header || reading->options.format == FORMAT_WORDS))
		return true;
	reading->form = reading->form == FORM_WORDS ? FORM_TABLE : reading->form;
	survey_all(&layout);
	if (!find_words(&layout))
		return false;
	if (reading->form == FORM_WORDS)
		return true;
	if (!find_counts(&layout))
		return false;
	if (reading->count_column != NO_COLUMN)
		reading->decimal_mark = find_decimal_mark(reading, reading->count_column);
	reading->definition_column = find_definitions(&layout);
	return true;
}
