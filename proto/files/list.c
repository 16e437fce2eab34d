/* The list reader's options, and its last step: handing out the entries of lines or of a sheet. */
#include "proto/files/list.h"

#include "proto/files/reading.h"

/* ---- Options ---- */

static bool
set_one(struct list_options *options, struct text key, const char *value, struct error *error)
{
	/* Both are in the order of their enums, which begin with ANY. */
	static const char *const formats[] = { "lines", "words", "glossary", "table", "json",
		"hunspell" };
	static const char *const headers[] = { "yes", "no" };

	if (text_is(key, "format")) {
		const int choice =
		    choose("format", text_of(value), formats, COUNT_OF(formats), error);
		options->format = (enum list_format)(choice + 1);
		return choice >= 0;
	}
	if (text_is(key, "header")) {
		const int choice =
		    choose("header", text_of(value), headers, COUNT_OF(headers), error);
		options->header = (enum list_header)(choice + 1);
		return choice >= 0;
	}
	if (text_is(key, "skip")) {
		if (text_number(text_of(value), 0, UINT32_MAX, &options->skip))
			return true;
		return FAIL(error, ERROR_USAGE, "skip= must be a count of lines, not %s",
		    quote(text_of(value)).text);
	}
	if (text_is(key, "encoding")) {
		options->encoding = value;
		return true;
	}
	if (strcmp(value, "0") == 0)
		return FAIL(error, ERROR_USAGE,
		    "columns are numbered from 1; write %.*s=1 for the first", TEXT_ARGS(key));
	if (text_is(key, "column"))
		options->column = value;
	else if (text_is(key, "counts"))
		options->counts = value;
	else if (text_is(key, "clues"))
		options->clues = value;
	else
		options->order = value;
	return true;
}

bool
list_set_option(
    struct list_options *options, struct text key, const char *value, struct error *error)
{
	if (!set_one(options, key, value, error))
		return false;
	if (options->counts != NULL && options->order != NULL)
		return FAIL(error, ERROR_USAGE, "counts= does not go with order=; give one");
	const bool may_have_columns = options->format == FORMAT_ANY ||
	    options->format == FORMAT_TABLE || options->format == FORMAT_JSON;
	if (options->column != NULL && !may_have_columns)
		return FAIL(error, ERROR_USAGE,
		    "column= is only for format=table and format=json; leave one of them out");
	return true;
}

/* ---- Handing out an entry ---- */

#define WORDS_OR_LINES "format=words for several words on a line, or format=lines"

/*
 * What has been handed out so far. A doubtful line has several words, which may be a phrase, or a
 * word and its meaning. A few are taken as phrases, but a file of them is refused.
 */
struct output {
	const struct reading *reading;
	size_t entries, doubtful;
	struct list_entry first_doubtful;
	struct buffer definition;
};

static bool
give_as_it_is(struct output *output, const struct list_entry *entry)
{
	const struct list_reader *reader = output->reading->reader;

	output->entries++;
	return reader->take(reader->context, entry, output->reading->error);
}

static bool
give(struct output *output, struct list_entry entry)
{
	const bool ends_in_colon =
	    entry.word.length > 0 && entry.word.at[entry.word.length - 1] == ':';

	if (ends_in_colon && cell_case(entry.word) == CASE_CAPITALISED)
		return true; /* "Birds:" heads a part of the list */
	entry.word = cell_bare(entry.word, output->reading->use);
	if (entry.word.length == 0)
		return true;
	return give_as_it_is(output, &entry);
}

/* Whether it is one word, then a mark that separates cells, and then more. */
static bool
has_more_than_a_word(struct text line)
{
	const size_t length = text_span_until(line, TEXT(",;\t|: "));
	const struct text more = text_after(line, length);

	if (more.length <= 1 || !cell_is_word(text_first(line, length)))
		return false;
	return text_has(TEXT(",;\t|"), more.at[0]) || text_starts(more, TEXT(": ")) ||
	    text_starts(more, TEXT(" - "));
}

static bool
is_doubtful(const struct list_reader *reader, struct text line)
{
	if (reader->use == LIST_PHRASES)
		return cell_is_sentence(line);
	return reader->use != LIST_BLOCKED && !reader->joins_phrases && text_has(line, ' ');
}

/* Gives a line that was not split into cells. It fails if the line looks as if it should be. */
static bool
give_whole_line(struct output *output, struct list_entry entry)
{
	const struct reading *reading = output->reading;

	if (reading->options.format != FORMAT_ANY || reading->is_json ||
	    reading->use == LIST_PLAYED)
		return give(output, entry);
	if (has_more_than_a_word(entry.word))
		return reading_ask(reading, entry.line,
		    "add format=table for the first of each line, " WORDS_OR_LINES " to skip it",
		    "%s has more than a word, unlike the other lines", quote(entry.word).text);
	if (is_doubtful(reading->reader, entry.word)) {
		if (output->doubtful == 0)
			output->first_doubtful = entry;
		output->doubtful++;
	}
	return give(output, entry);
}

static bool
check_doubtful(const struct output *output)
{
	const char *advice =
	    "add format=glossary for a word and its meaning, join=yes for phrases, " WORDS_OR_LINES
	    " to skip them";

	if (2 * output->doubtful <= output->entries)
		return true;
	if (output->reading->use == LIST_PHRASES)
		advice =
		    "add format=glossary for a word and its clue, " WORDS_OR_LINES " for phrases";
	return reading_ask(output->reading, output->first_doubtful.line, advice,
	    "%s is not one word, nor are most lines", quote(output->first_doubtful.word).text);
}

/* ---- A plain list ---- */

/* A quick test that the line needs no cleaning, as nearly all lines of a long list do not. */
static bool
is_only_letters(struct text line)
{
	enum { FIRST_BYTE_OF_BULLETS = 0xE2 };
	bool has_sign = false;

	for (size_t i = 0; i < line.length; i++)
		has_sign |= text_byte(line, i) < 0x80 && !ascii_is_letter(text_byte(line, i));
	return !has_sign && text_byte(line, 0) != FIRST_BYTE_OF_BULLETS;
}

static bool
give_lines(struct reading *reading, struct output *output)
{
	struct list_entry entry = { .is_counted = false };

	if (!header_find_in_lines(reading))
		return false;
	for (struct lines lines = reading->lines; lines_next(&lines, &entry.word);) {
		entry.line = lines.number;
		if (is_only_letters(entry.word)) {
			if (!give_as_it_is(output, &entry))
				return false;
			continue;
		}
		line_skip_bullet(&entry.word);
		entry.word = line_before_comment(entry.word);
		if (!give_whole_line(output, entry))
			return false;
	}
	return true;
}

/* ---- The rows of a sheet ---- */

static bool
give_each_cell(struct output *output, size_t row)
{
	const struct sheet *sheet = &output->reading->sheet;
	const struct sheet_row cells = sheet_row(sheet, row);

	for (size_t column = 0; column < cells.width; column++) {
		const struct text cell = sheet_cell(sheet, row, column);
		if (cells.width > 1 && cell_is_number(cell))
			continue; /* it numbers the words, or gives their points */
		if (!give(output, (struct list_entry){ cell, .line = cells.line }))
			return false;
	}
	return true;
}

/* A definition with commas and no quotes was split. If it is the last column, this rejoins it. */
static struct text
definition_of(struct output *output, size_t row)
{
	const struct reading *reading = output->reading;
	const size_t first = reading->definition_column;
	const size_t width = sheet_row(&reading->sheet, row).width;

	if (first + 1 != reading->width || width <= reading->width)
		return sheet_cell(&reading->sheet, row, first);
	buffer_truncate(&output->definition, 0);
	for (size_t column = first; column < width; column++) {
		buffer_add_string(&output->definition, column > first ? ", " : "");
		buffer_add(&output->definition, sheet_cell(&reading->sheet, row, column));
	}
	return buffer_text(&output->definition);
}

/* Whether a count was split at its thousands, as in "cat,1,204" and "cat 1 204". */
static bool
count_was_split(const struct reading *reading, size_t row, struct text word)
{
	if (reading->form == FORM_COUNTS)
		return cell_is_number(text_after(word, text_find(word, TEXT(" "))));
	return reading->count_column + 1 == reading->width &&
	    cell_is_number(sheet_cell(&reading->sheet, row, reading->width));
}

static bool
read_count(const struct reading *reading, size_t row, struct list_entry *entry)
{
	const struct text cell = sheet_cell(&reading->sheet, row, reading->count_column);

	entry->is_counted = cell_is_number(cell);
	if (!entry->is_counted && !cell_is_missing_number(cell))
		return reading_ask(reading, entry->line, "correct it, or add counts=none",
		    "%s in column %zu is not a number", quote(cell).text,
		    reading->count_column + 1);
	if (count_was_split(reading, row, entry->word))
		return reading_ask(reading, entry->line,
		    "write its count as one, or add counts=none",
		    "it has more numbers than the other lines");
	entry->commonness =
	    cell_number(cell, reading->decimal_mark) * (reading->counts_are_ranks ? -1 : 1);
	return true;
}

/* Whether it is a spreadsheet's last row, with "Total" and the sum of a column. */
static bool
is_total(const struct reading *reading, size_t row)
{
	static const char *const labels[] = { "total", "totals", "sum", "summe", "gesamt", "totale",
		"totaal" };
	const struct sheet *sheet = &reading->sheet;

	if (row + 1 < sheet->count || row < reading->first_row + 2)
		return false;
	if (text_choice(sheet_cell(sheet, row, 0), labels, COUNT_OF(labels)) < 0)
		return false;
	for (size_t column = 1; column < sheet_row(sheet, row).width; column++) {
		const double total =
		    cell_number(sheet_cell(sheet, row, column), reading->decimal_mark);
		double sum = 0;
		for (size_t above = reading->first_row; above < row; above++)
			sum += cell_number(sheet_cell(sheet, above, column), reading->decimal_mark);
		const double rounding = sum / 1e9;
		if (total > sum - rounding && total < sum + rounding)
			return true;
	}
	return false;
}

static bool
give_row(struct output *output, size_t row)
{
	const struct reading *reading = output->reading;
	const struct sheet *sheet = &reading->sheet;
	const bool is_one_cell = sheet_row(sheet, row).width == 1;
	struct list_entry entry = { sheet_cell(sheet, row, reading->word_column),
		.line = sheet_row(sheet, row).line };

	if (reading->form == FORM_WORDS)
		return give_each_cell(output, row);
	if (is_one_cell && reading->word_column == 0)
		return give_whole_line(output, entry);
	if (is_one_cell && cell_is_word(sheet_cell(sheet, row, 0)) &&
	    reading->options.column == NULL)
		return reading_ask(reading, entry.line,
		    "mend the line, or add column=", "%s is not in column %zu, where the words are",
		    quote(sheet_cell(sheet, row, 0)).text, reading->word_column + 1);
	if (is_total(reading, row))
		return true;
	if (reading->count_column != NOT_FOUND && !read_count(reading, row, &entry))
		return false;
	if (reading->definition_column != NOT_FOUND)
		entry.definition = definition_of(output, row);
	return give(output, entry);
}

/* Whether it is like "cat, dog, emu": it has commas, and no sentence between them. */
static bool
is_run_of_words(struct text cell)
{
	struct text piece;

	if (!text_has(cell, ','))
		return false;
	while (text_split(&cell, ',', &piece))
		if (cell_is_sentence(piece))
			return false;
	return true;
}

/* "Animals: cat, dog, emu" looks just like "big: large, huge, vast", so a file of such must ask. */
static bool
check_glossary(const struct reading *reading)
{
	const struct sheet *sheet = &reading->sheet;
	const bool is_settled = reading->is_json || reading->options.format != FORMAT_ANY ||
	    reading->use == LIST_DEFINITIONS;

	if (reading->form != FORM_GLOSSARY || is_settled)
		return true;
	for (size_t row = reading->first_row; row < sheet->count; row++)
		if (!is_run_of_words(sheet_cell(sheet, row, 1)))
			return true;
	return reading_ask(reading, sheet_row(sheet, reading->first_row).line,
	    "remove it if it is a heading, or add format=glossary",
	    "%s could be a word with its meaning, or a heading with its words",
	    quote(sheet_cell(sheet, reading->first_row, 0)).text);
}

static bool
give_rows(struct reading *reading, struct output *output)
{
	if (sheet_failed(&reading->sheet))
		return FAIL_NO_MEMORY(reading->error);
	if (reading->sheet.count == 0)
		return true;
	if (!header_find_in_sheet(reading))
		return false;
	if (reading->first_row == reading->sheet.count)
		return true;
	if (!columns_find(reading))
		return false;
	if (!check_glossary(reading))
		return false;
	for (size_t row = reading->first_row; row < reading->sheet.count; row++)
		if (!give_row(output, row))
			return false;
	if (output->definition.failed)
		return FAIL_NO_MEMORY(reading->error);
	return true;
}

/* ---- The whole file ---- */

static void
describe_column(const struct reading *reading, const char *what, size_t column)
{
	struct buffer *out = reading->reader->account;

	if (column == NOT_FOUND)
		return;
	buffer_printf(out, ", %s in column %zu", what, column + 1);
	if (reading->has_header)
		buffer_printf(out, " %s",
		    quote(sheet_cell(&reading->sheet, reading->first_row - 1, column)).text);
}

/* Says how the file was read, for the log. */
static void
describe(const struct reading *reading)
{
	struct buffer *out = reading->reader->account;
	const bool is_words = reading->form == FORM_WORDS;

	buffer_add_string(
	    out, is_words && !reading->is_json ? "several words on a line" : reading->form_name);
	if (reading->form == FORM_LINES && reading->has_header)
		buffer_add_string(out, ", below a header");
	if (is_words || reading->width == NOT_FOUND)
		return;
	describe_column(reading, "words", reading->word_column);
	describe_column(
	    reading, reading->counts_are_ranks ? "ranks" : "counts", reading->count_column);
	describe_column(reading, "definitions", reading->definition_column);
}

static bool
find_form(struct reading *reading)
{
	const enum list_format format = reading->options.format;
	const bool may_be_json =
	    format == FORMAT_ANY || format == FORMAT_JSON || format == FORMAT_WORDS;
	json_t *root = NULL;

	if (may_be_json && json_file_read(reading->lines, &root, reading->error)) {
		if (root == NULL)
			return false;
		const bool ok = records_read(reading, root);
		json_decref(root);
		return ok;
	}
	if (format == FORMAT_JSON)
		return FAIL(reading->error, ERROR_USAGE,
		    "it is not a list or an object of JSON; correct format=, or leave it out");
	return forms_read(reading);
}

bool
list_read(const struct list_reader *reader, struct text text, struct error *error)
{
	struct reading reading = { reader, reader->use, reader->options, error, { text, 0 },
		.form_name = "a word on each line", .width = NOT_FOUND, .word_column = NOT_FOUND,
		.count_column = NOT_FOUND, .definition_column = NOT_FOUND };
	struct output output = { .reading = &reading };
	struct text line;

	while (reading.lines.number < reader->options.skip && text_line(&reading.lines.rest, &line))
		reading.lines.number++;
	bool ok = find_form(&reading);
	if (ok && reading.form == FORM_LINES)
		ok = give_lines(&reading, &output);
	else if (ok)
		ok = give_rows(&reading, &output);
	if (ok)
		ok = check_doubtful(&output);
	if (ok && reader->account != NULL)
		describe(&reading);
	sheet_free(&reading.sheet);
	buffer_free(&output.definition);
	return ok;
}
