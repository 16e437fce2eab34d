#include "dict/load/formats/table.h"

#include "dict/load/account.h"
#include "dict/load/formats/layout.h"
#include "dict/load/formats/lines.h"
#include "proto/files/table.h"

#define DELIMITERS TEXT(",;\t")

enum { TITLE_LINES_MAX = 3 };

/* A row's word waits for the rest of the row, which may have its count and its definition. */
struct reader {
	struct wordlist *list;
	struct table_layout layout;
	size_t lines_above, row, line;
	char delimiter;
	struct buffer word, count, definition;
	struct examples bad_counts;
};

static const char *
name_of(char delimiter)
{
	switch (delimiter) {
	case ',':
		return "commas";
	case ';':
		return "semicolons";
	case '\t':
		return "tabs";
	default:
		return delimiter == ' ' ? "spaces" : "bars";
	}
}

static void
end_row(struct reader *reader)
{
	wordlist_add(reader->list,
	    &(struct entry){ buffer_text(&reader->word), reader->lines_above + reader->line,
	        .count = buffer_text(&reader->count) });
	wordlist_define(reader->list, buffer_text(&reader->definition));
	reader->list->common.words.failed |= reader->word.failed || reader->definition.failed;
	buffer_truncate(&reader->definition, 0);
	buffer_truncate(&reader->word, 0);
	buffer_truncate(&reader->count, 0);
}

static void
read_cell(void *context, const struct table_cell *cell)
{
	struct reader *reader = context;

	if (cell->row < reader->layout.first_row)
		return;
	if (cell->row != reader->row)
		end_row(reader);
	reader->row = cell->row;
	reader->line = cell->line;
	if (cell->column == reader->layout.column)
		buffer_add(&reader->word, cell->text);
	else if (cell->column == reader->layout.count_column && clue_is_number(cell->text))
		buffer_add(&reader->count, cell->text);
	else if (cell->column == reader->layout.count_column)
		examples_add(&reader->bad_counts,
		    &(struct entry){ cell->text, .line = reader->lines_above + cell->line });
	else if (cell->column == reader->layout.definition_column)
		buffer_add(&reader->definition, cell->text);
	else if (cell->column > reader->layout.definition_column &&
	    reader->layout.definition_is_last)
		buffer_printf(
		    &reader->definition, "%c %.*s", reader->delimiter, TEXT_ARGS(cell->text));
}

/* A spreadsheet may end in a sum: "Total", below words in lower case. */
static bool
ends_in_sum(const struct reader *reader)
{
	const struct text last = buffer_text(&reader->word);

	return reader->list->capitalised.count == 0 && reader->list->entries > 0 &&
	    text_is(last, "Total") && last.at[0] == 'T';
}

static bool
read_column(struct reader *reader, struct text text, char delimiter, struct error *error)
{
	const struct table_layout *layout = &reader->layout;
	struct wordlist *list = reader->list;

	buffer_printf(&list->format, "column %zu of a table with %s%s", layout->column + 1,
	    name_of(delimiter), layout->has_header ? " and a header" : "");
	list->counts.are_ranks = layout->counts_are_ranks;
	const bool ok = table_read(text, delimiter, SIZE_MAX, read_cell, reader, error);
	if (!ends_in_sum(reader))
		end_row(reader);
	if (layout->dropped_column != 0 && list->role != ROLE_DEFINITIONS)
		account_warn(list, "column %zu was read, but column %zu looks like words too; %s",
		    layout->column + 1, layout->dropped_column,
		    account_mend(list, "write column= for the right one, or format=words for all"));
	if (reader->bad_counts.count > 0 && list->role <= ROLE_RANKS && counts_tell(&list->counts))
		account_warn(list,
		    "%zu of the counts in column %zu are no numbers, such as %s; correct them, or their words rank last",
		    reader->bad_counts.count, layout->count_column + 1,
		    buffer_string(&reader->bad_counts.text));
	buffer_free(&reader->bad_counts.text);
	buffer_free(&reader->word);
	buffer_free(&reader->count);
	buffer_free(&reader->definition);
	return ok;
}

/* A spreadsheet puts no space after a comma, but someone who lists words does. */
static bool
is_typed_as_prose(struct lines lines, char delimiter)
{
	struct text line;
	size_t count = 0, spaced = 0;

	for (; delimiter != '\t' && lines_next(&lines, &line); count++)
		spaced += memmem(line.at, line.length, (const char[]){ delimiter, ' ' }, 2) != NULL;
	return spaced > count / 2;
}

bool
table_read_column(struct wordlist *list, struct lines lines, char delimiter, const char *column,
    struct error *error)
{
	struct reader reader = { list, .lines_above = lines.number, .delimiter = delimiter };
	const struct table_layout *layout = &reader.layout;

	if (!layout_find(&reader.layout, list, lines.rest, delimiter, column, error))
		return false;
	if (layout->word_columns < 2 || list->role == ROLE_DEFINITIONS ||
	    (layout->word_columns == 2 &&
	        (layout->has_header || !is_typed_as_prose(lines, delimiter))))
		return read_column(&reader, lines.rest, delimiter, error);
	/* To block a word too many is the lesser harm. */
	if (wordlist_blocks(list) && !layout->has_header) {
		lines_read_words(list, lines, DELIMITERS);
		return true;
	}
	return FAIL(error, ERROR_DICT, "%zu columns could each be the words; %s",
	    layout->word_columns,
	    account_mend(list, "write column= for the right one, or format=words for all"));
}

/* ---- One row ---- */

static size_t
count_delimiters(struct text line)
{
	size_t count = 0;

	for (size_t i = 0; i < line.length; i++)
		count += text_has(DELIMITERS, line.at[i]);
	return count;
}

static struct text
first_cell(struct text line)
{
	return text_first(line, text_span_until(line, DELIMITERS));
}

/* The row has most of the file's delimiters, and no line above it begins as a table's would. */
bool
table_is_one_row(const struct wordlist *list, struct lines lines, bool may_have_title)
{
	struct text row, next;
	size_t above = 0;

	if (list->role == ROLE_DEFINITIONS || !lines_next(&lines, &row))
		return false;
	for (size_t titles = 0; lines_next(&lines, &next); row = next, titles++) {
		if (!may_have_title || titles == TITLE_LINES_MAX ||
		    (count_delimiters(row) > 0 && wordlist_is_word(list, first_cell(row))))
			return false;
		above += count_delimiters(row);
	}
	const size_t count = count_delimiters(row);
	const struct text first = first_cell(row);
	if (count == 1 && clue_names_words(first) &&
	    clue_names_notes(text_after(row, first.length + 1)))
		return false; /* it is a header, with no rows */
	return count > above && (count > 1 || !text_has(text_trim(first), ' '));
}

static void
read_any_cell(void *context, const struct table_cell *cell)
{
	const struct reader *reader = context;

	wordlist_add(reader->list, &(struct entry){ cell->text, .line = reader->line });
}

/* A title of one word cannot be told from the words. */
bool
table_read_row(struct wordlist *list, struct lines lines, struct error *error)
{
	struct reader reader = { .list = list };
	struct text row = TEXT(""), next;

	for (; lines_next(&lines, &next); row = next, reader.line = lines.number)
		wordlist_add(list, &(struct entry){ row, .line = reader.line });
	const char delimiter = row.at[first_cell(row).length];
	buffer_printf(&list->format, "one line of words with %s", name_of(delimiter));
	return table_read(row, delimiter, SIZE_MAX, read_any_cell, &reader, error);
}
