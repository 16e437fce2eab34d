/*
 * What the steps of the list reader share. forms.c turns a file into a sheet of cells, or records.c
 * does if it is JSON. header.c finds where the entries begin, columns.c finds what each column
 * holds, and list.c hands out the entries. A plain list, with an entry on each line, needs no
 * sheet.
 */
#ifndef PROTO_FILES_READING_H
#define PROTO_FILES_READING_H

#include "proto/files/list_types.h"
#include "proto/files/sheet.h"

#define NOT_FOUND SIZE_MAX /* in place of a row or a column */

enum { COLUMNS_MAX = 64 }; /* that are looked at; column= may name any */

enum form {
	FORM_LINES,    /* a plain list */
	FORM_WORDS,    /* every cell is an entry */
	FORM_COUNTS,   /* numbers before or after the entry, with only spaces between */
	FORM_GLOSSARY, /* the entry, and then what it means */
	FORM_TABLE,
};

/* All that is known so far about one file. */
struct reading {
	const struct list_reader *reader;
	enum list_use use;
	struct list_options options;
	struct error *error;
	struct lines lines; /* below skip=, and any title that is known before the form is */

	enum form form;
	const char *form_name;
	bool is_typed; /* a space follows each comma, so a person wrote it and not a spreadsheet */
	bool is_json;
	struct sheet sheet;

	size_t first_row; /* below the titles and the header */
	bool has_header;
	size_t width; /* of the header; else of the shortest row with several cells, or NOT_FOUND */
	size_t word_column, count_column, definition_column; /* or NOT_FOUND */
	bool counts_are_ranks;
	char decimal_mark; /* of the counts; or NUL */
};

/* Whether it is a list that people write by hand, with any number of entries on a line. */
static inline bool
reading_is_informal(const struct reading *reading)
{
	return reading->use == LIST_BLOCKED || reading->use == LIST_PHRASES ||
	    reading->use == LIST_PLAYED;
}

/* Fails with "line N: CAUSE; ADVICE". A file that can have no options gets other advice. */
bool reading_ask(const struct reading *reading, size_t line, const char *advice, const char *cause,
    ...) PRINTF_LIKE(4);

/* ---- The steps. Those that return false have set the error. ---- */

bool forms_read(struct reading *reading);
bool records_read(struct reading *reading, json_t *root);
void header_skip_title(struct lines *lines);
bool header_find_in_lines(struct reading *reading);
bool header_find_in_sheet(struct reading *reading);
bool columns_find(struct reading *reading);

/* ---- What a cell or a column looks like ---- */

/* What a header calls a column. If a name has words of several kinds, the last kind here wins. */
enum heading {
	HEADING_UNKNOWN,
	HEADING_TEXT, /* a language or a name, which may well be the words */
	HEADING_LEMMAS,
	HEADING_WORDS,
	HEADING_DEFINITIONS,
	HEADING_COUNTS,
	HEADING_OTHER,
	HEADING_RANKS,
	HEADINGS,
};

enum heading cell_heading(struct text cell);

/* Whether all of its words, and not just one, are known from headers. */
bool cell_is_heading(struct text cell);

enum letter_case { CASE_NONE, CASE_SMALL, CASE_CAPITALISED, CASE_CAPITALS };
enum letter_case cell_case(struct text cell);

/* One word: it begins with a letter, and has no space or digit. */
bool cell_is_word(struct text cell);

/* Three words or more, or "a pet": more likely what a word means than an entry. */
bool cell_is_sentence(struct text cell);

bool cell_is_number(struct text cell);

/* What people write for a number that they do not have, such as "n/a". */
bool cell_is_missing_number(struct text cell);

double cell_number(struct text cell, char decimal_mark);

/* Without its bullet, its quotes, and the marks that 12dicts puts after a word. */
struct text cell_bare(struct text cell, enum list_use use);

/* How many cells of a column are of each kind. A tag is a letter or a part of speech. */
struct column {
	size_t filled, numbers, missing_numbers, words, tags, sentences;
	size_t repeats; /* of the cell above */
	char
	    decimal_mark; /* a comma or dot that cannot separate thousands in some number; or NUL */
};

/* Looks at the rows from `from` up to `to`, or to the end of the sheet. */
struct column column_survey(const struct sheet *sheet, size_t column, size_t from, size_t to);

/* Whether about half of its cells, or more, are numbers. */
bool column_is_numbers(struct column column);

/* The column that has that name in that row, in any ASCII case; or NOT_FOUND. */
size_t column_named(const struct sheet *sheet, size_t row, const char *name);

#endif
