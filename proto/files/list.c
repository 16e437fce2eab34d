#include "proto/files/list.h"

#include "proto/files/file.h"
#include "proto/files/reading.h"
#include "proto/util/quote.h"

#define WORDS_OR_LINES "format=words for several words on a line, or format=lines"

/* Hands out the entries, and watches for those that show the reading to be wrong. */
struct giver {
	struct reading *reading;
	size_t entries, doubtful;
	struct list_entry first_doubtful;
	struct buffer definition;
};

/* Without its bullet, its quotes, and the marks that 12dicts puts after a word. */
static struct text
bare_entry(const struct reading *reading, struct text cell)
{
	line_skip_bullet(&cell);
	if (cell.length > 2 && text_has(TEXT("\"'"), cell.at[0]) &&
	    cell.at[cell.length - 1] == cell.at[0])
		cell = (struct text){ cell.at + 1, cell.length - 2 };
	struct text word = cell;
	while (word.length > 0 && text_has(TEXT("%!+^&=#$~<:"), word.at[word.length - 1]))
		word.length--;
	return word.length > 1 && reading->reader->use != LIST_PLAYED ? word : cell;
}

/* "Birds:" heads a part of the list. */
static bool
is_subtitle(struct text cell)
{
	return cell.length > 0 && cell.at[cell.length - 1] == ':' &&
	    cell_case(cell) == CASE_CAPITALISED;
}

static bool
give(struct giver *giver, struct list_entry entry)
{
	const struct list_reader *reader = giver->reading->reader;

	if (is_subtitle(entry.word))
		return true;
	entry.word = bare_entry(giver->reading, entry.word);
	if (entry.word.length == 0)
		return true;
	giver->entries++;
	return reader->take(reader->context, &entry, giver->reading->error);
}

/* Whether it is one word, then a mark that parts cells, and then more. */
static bool
has_more_than_a_word(struct text line)
{
	const size_t length = text_span_until(line, TEXT(",;\t|: "));
	struct text more = text_after(line, length);

	if (more.length <= 1 || !cell_is_word(text_first(line, length)))
		return false;
	return text_has(TEXT(",;\t|"), more.at[0]) || text_skip(&more, TEXT(": ")) ||
	    text_skip(&more, TEXT(" - "));
}

/* Several words may be a phrase, or a word and its meaning. */
static bool
is_doubtful(const struct list_reader *reader, struct text line)
{
	if (reader->use == LIST_PHRASES)
		return cell_is_sentence(line);
	return reader->use != LIST_BLOCKED && !reader->joins_phrases && text_has(line, ' ');
}

/* Gives a line that was not parted, unless it shows that it should have been. */
static bool
give_whole_line(struct giver *giver, struct text line, size_t number)
{
	const struct reading *reading = giver->reading;
	const struct list_entry entry = { line, .line = number };

	if (reading->options.format != FORMAT_ANY || reading->is_json ||
	    reading->reader->use == LIST_PLAYED)
		return give(giver, entry);
	if (has_more_than_a_word(line))
		return reading_ask(reading, number,
		    "add format=table for the first of each line, " WORDS_OR_LINES " to skip it",
		    "%s has more than a word, unlike the other lines", quote(line).text);
	if (is_doubtful(reading->reader, line) && giver->doubtful++ == 0)
		giver->first_doubtful = entry;
	return give(giver, entry);
}

static bool
check_doubtful(const struct giver *giver)
{
	const bool is_search = giver->reading->reader->use == LIST_PHRASES;

	if (2 * giver->doubtful <= giver->entries)
		return true;
	return reading_ask(giver->reading, giver->first_doubtful.line,
	    is_search
	        ? "add format=glossary for a word and its clue, " WORDS_OR_LINES " for phrases"
	        : "add format=glossary for a word and its meaning, join=yes for phrases, " WORDS_OR_LINES
	          " to skip them",
	    "%s is not one word, nor are most lines", quote(giver->first_doubtful.word).text);
}

/* ---- An entry on each line ---- */

static bool
has_capitalised_line(struct lines lines)
{
	struct text line;

	while (lines_next(&lines, &line))
		if (cell_case(line) >= CASE_CAPITALISED)
			return true;
	return false;
}

/* A blank line parts it from the rest, which have none between them. */
static bool
stands_apart(struct lines lines)
{
	struct text line;

	if (!text_line(&lines.rest, &line) || decode_trim(line).length > 0 ||
	    !lines_next(&lines, &line))
		return false;
	const size_t second = lines.number;
	return lines_next(&lines, &line) && lines.number == second + 1;
}

/* "Word" above one column is its header in a .csv, or where it alone has a capital. */
static bool
is_lone_header(const struct reading *reading, struct text first, bool is_alone)
{
	const enum heading heading = cell_heading(first);

	if (reading->options.column != NULL)
		return text_is(first, reading->options.column);
	if ((heading != HEADING_WORDS && heading != HEADING_LEMMAS) || cell_is_sentence(first))
		return false;
	return is_alone || file_has_extension(reading->reader->path, ".csv");
}

static bool
skip_lone_header(struct reading *reading)
{
	const enum list_use use = reading->reader->use;
	struct lines below = reading->lines;
	struct text first;

	if (reading->options.header == HEADER_NO || !lines_next(&below, &first))
		return true;
	first = bare_entry(reading, first);
	const bool has_capital = cell_case(first) >= CASE_CAPITALISED;
	const bool is_alone = has_capital && !has_capitalised_line(below);
	if (reading->options.header == HEADER_YES || is_lone_header(reading, first, is_alone)) {
		reading->has_header = true;
		reading->lines = below;
		return true;
	}
	const bool could_be_title = use == LIST_PHRASES
	    ? has_capital
	    : use == LIST_WORDS && is_alone && cell_is_word(first);
	if (could_be_title && stands_apart(below))
		return reading_ask(reading, below.number,
		    "add header=yes for a title, or header=no for an entry",
		    "%s stands apart from the rest", quote(first).text);
	return true;
}

static bool
is_only_letters(struct text line)
{
	bool has_sign = false;

	for (size_t i = 0; i < line.length; i++)
		has_sign |= text_byte(line, i) < 0x80 && !ascii_is_letter(text_byte(line, i));
	return !has_sign && text_byte(line, 0) != 0xE2; /* with which a bullet begins */
}

static bool
give_lines(struct giver *giver)
{
	struct reading *reading = giver->reading;
	const struct list_reader *reader = reading->reader;
	struct list_entry entry = { .is_counted = false };

	if (!skip_lone_header(reading))
		return false;
	for (struct lines lines = reading->lines; lines_next(&lines, &entry.word);) {
		entry.line = lines.number;
		if (is_only_letters(entry.word)) {
			giver->entries++;
			if (!reader->take(reader->context, &entry, reading->error))
				return false;
			continue;
		}
		line_skip_bullet(&entry.word);
		if (!give_whole_line(giver, line_before_comment(entry.word), entry.line))
			return false;
	}
	return true;
}

/* ---- The rows of a sheet ---- */

/* A number beside the words is their place, or their points. */
static bool
give_each_cell(struct giver *giver, size_t row)
{
	const struct sheet *sheet = &giver->reading->sheet;
	const struct sheet_row cells = sheet_row(sheet, row);

	for (size_t column = 0; column < cells.width; column++) {
		const struct list_entry entry = { sheet_cell(sheet, row, column),
			.line = cells.line };
		if ((cells.width == 1 || !cell_is_number(entry.word)) && !give(giver, entry))
			return false;
	}
	return true;
}

/* Where it is the last column, any further cells are more of it, for want of quotes. */
static struct text
definition_of(struct giver *giver, size_t row)
{
	const struct reading *reading = giver->reading;
	const size_t first = reading->definition_column,
	             width = sheet_row(&reading->sheet, row).width;

	if (first + 1 != reading->width || width <= reading->width)
		return sheet_cell(&reading->sheet, row, first);
	buffer_truncate(&giver->definition, 0);
	for (size_t column = first; column < width; column++) {
		buffer_add_string(&giver->definition, column > first ? ", " : "");
		buffer_add(&giver->definition, sheet_cell(&reading->sheet, row, column));
	}
	return buffer_text(&giver->definition);
}

/* As in "cat,1,204" and "cat 1 204". */
static bool
count_came_apart(const struct reading *reading, size_t row, struct text word)
{
	if (reading->form == FORM_COUNTS)
		return cell_is_number(text_after(word, text_find(word, TEXT(" "))));
	return reading->count_column + 1 == reading->width &&
	    cell_is_number(sheet_cell(&reading->sheet, row, reading->width));
}

static bool
take_count(const struct reading *reading, size_t row, struct list_entry *entry)
{
	const struct text cell = sheet_cell(&reading->sheet, row, reading->count_column);

	entry->is_counted = cell_is_number(cell);
	if (!entry->is_counted && !cell_is_no_number(cell))
		return reading_ask(reading, entry->line, "correct it, or add counts=none",
		    "%s in column %zu is not a number", quote(cell).text,
		    reading->count_column + 1);
	if (count_came_apart(reading, row, entry->word))
		return reading_ask(reading, entry->line,
		    "write its count as one, or add counts=none",
		    "it has more numbers than the other lines");
	entry->commonness =
	    cell_number(cell, reading->decimal_mark) * (reading->counts_are_ranks ? -1 : 1);
	return true;
}

/* A spreadsheet may end in the sum of its counts. */
static bool
is_total(const struct giver *giver, size_t row)
{
	static const char *const labels[] = { "total", "totals", "sum", "summe", "gesamt", "totale",
		"totaal" };
	const struct reading *reading = giver->reading;
	const struct sheet *sheet = &reading->sheet;

	if (row + 1 < sheet->count || row < reading->first_row + 2 ||
	    text_choice(sheet_cell(sheet, row, 0), labels, COUNT_OF(labels)) < 0)
		return false;
	for (size_t column = 1; column < sheet_row(sheet, row).width; column++) {
		double sum = 0;
		for (size_t above = reading->first_row; above < row; above++)
			sum += cell_number(sheet_cell(sheet, above, column), reading->decimal_mark);
		const double rest =
		    sum - cell_number(sheet_cell(sheet, row, column), reading->decimal_mark);
		if (sum > 0 && rest < sum / 1e9 && -rest < sum / 1e9)
			return true;
	}
	return false;
}

static bool
give_row(struct giver *giver, size_t row)
{
	const struct reading *reading = giver->reading;
	const struct sheet_row cells = sheet_row(&reading->sheet, row);
	struct list_entry entry = { sheet_cell(&reading->sheet, row, reading->word_column),
		.line = cells.line };

	if (reading->form == FORM_WORDS)
		return give_each_cell(giver, row);
	if (cells.width == 1 && reading->word_column == 0)
		return give_whole_line(giver, entry.word, entry.line);
	if (is_total(giver, row))
		return true;
	if (cells.width == 1 && cell_is_word(sheet_cell(&reading->sheet, row, 0)) &&
	    reading->options.column == NULL)
		return reading_ask(reading, entry.line,
		    "mend the line, or add column=", "%s is not in column %zu, where the words are",
		    quote(sheet_cell(&reading->sheet, row, 0)).text, reading->word_column + 1);
	if (reading->count_column != NO_COLUMN && !take_count(reading, row, &entry))
		return false;
	if (reading->definition_column != NO_COLUMN)
		entry.definition = definition_of(giver, row);
	return give(giver, entry);
}

/* "Animals: cat, dog, emu" looks just like "big: large, huge, vast". */
static bool
check_glossary(const struct reading *reading)
{
	const struct sheet *sheet = &reading->sheet;
	struct text rest, piece;

	if (reading->form != FORM_GLOSSARY || reading->is_json ||
	    reading->options.format != FORMAT_ANY || reading->reader->use == LIST_DEFINITIONS ||
	    reading->first_row == sheet->count)
		return true;
	for (size_t row = reading->first_row; row < sheet->count; row++) {
		if (!text_has(rest = sheet_cell(sheet, row, 1), ','))
			return true;
		while (text_split(&rest, ',', &piece))
			if (cell_is_sentence(piece))
				return true;
	}
	return reading_ask(reading, sheet_row(sheet, reading->first_row).line,
	    "remove it if it is a heading, or add format=glossary",
	    "%s could be a word with its meaning, or a heading with its words",
	    quote(sheet_cell(sheet, reading->first_row, 0)).text);
}

static bool
give_rows(struct giver *giver)
{
	struct reading *reading = giver->reading;

	if (sheet_failed(&reading->sheet))
		return FAIL_NO_MEMORY(reading->error);
	if (reading->sheet.count == 0)
		return true;
	if (!columns_find(reading) || !check_glossary(reading))
		return false;
	for (size_t row = reading->first_row; row < reading->sheet.count; row++)
		if (!give_row(giver, row))
			return false;
	return !giver->definition.failed || FAIL_NO_MEMORY(reading->error);
}

/* ---- The whole file ---- */

static void
describe_column(const struct reading *reading, const char *what, size_t column)
{
	struct buffer *out = reading->reader->account;

	if (column == NO_COLUMN)
		return;
	buffer_printf(out, ", %s in column %zu", what, column + 1);
	if (reading->has_header)
		buffer_printf(out, " %s",
		    quote(sheet_cell(&reading->sheet, reading->first_row - 1, column)).text);
}

static void
describe(const struct reading *reading)
{
	struct buffer *out = reading->reader->account;

	buffer_add_string(out,
	    reading->form == FORM_WORDS && !reading->is_json ? "several words on a line"
	                                                     : reading->form_name);
	if (reading->form == FORM_LINES && reading->has_header)
		buffer_add_string(out, ", below a header");
	if (reading->form <= FORM_WORDS || reading->width == SIZE_MAX)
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
	json_t *root = NULL;

	if ((format == FORMAT_ANY || format == FORMAT_JSON || format == FORMAT_WORDS) &&
	    json_file_read(reading->lines, &root, reading->error)) {
		const bool ok = root != NULL && records_read(reading, root);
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
	struct reading reading = { reader, reader->options, error, { text, 0 },
		.form_name = "a word on each line", .word_column = NO_COLUMN,
		.count_column = NO_COLUMN, .definition_column = NO_COLUMN };
	struct giver giver = { .reading = &reading };
	struct text line;

	while (reading.lines.number < reader->options.skip && text_line(&reading.lines.rest, &line))
		reading.lines.number++;
	bool ok = find_form(&reading);
	if (ok)
		ok = reading.form == FORM_LINES ? give_lines(&giver) : give_rows(&giver);
	if (ok)
		ok = check_doubtful(&giver);
	if (ok && reader->account != NULL)
		describe(&reading);
	sheet_free(&reading.sheet);
	buffer_free(&giver.definition);
	return ok;
}
