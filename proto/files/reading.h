/*
 * What the parts of the list reader share. forms.c and records.c turn a file into a sheet,
 * columns.c finds its header and its columns, and list.c hands out the entries.
 */
#ifndef PROTO_FILES_READING_H
#define PROTO_FILES_READING_H

#include "proto/files/json.h"
#include "proto/files/list_reader.h"
#include "proto/files/sheet.h"

#define NO_COLUMN SIZE_MAX

enum { COLUMNS_MAX = 64 }; /* that are looked at; column= may name any */

enum form {
	FORM_LINES,    /* an entry on each line, which needs no sheet */
	FORM_WORDS,    /* every cell is an entry */
	FORM_COUNTS,   /* numbers before or after the entry, with only spaces between */
	FORM_GLOSSARY, /* the entry, and then what it means */
	FORM_TABLE,
};

struct reading {
	const struct list_reader *reader;
	struct list_options options;
	struct error *error;
	struct lines lines; /* below skip=, and any title that is known before the form is */

	enum form form;
	const char *form_name;
	bool is_typed; /* a space follows each comma, as no spreadsheet writes it */
	bool is_json;
	struct sheet sheet;

	size_t first_row; /* below the titles and the header */
	bool has_header;
	size_t width; /* of the header; else of the shortest row that has several cells */
	size_t word_column, count_column, definition_column; /* or NO_COLUMN */
	bool counts_are_ranks;
	char decimal_mark; /* of the counts; or NUL */
};

/* The three steps. Each fails with an error. */
bool forms_read(struct reading *reading);
bool records_read(struct reading *reading, json_t *root);
bool columns_find(struct reading *reading);

/* ---- cells.c: what a cell looks like ---- */

/* What a header calls a column. Of a name with several words, the last kind here counts. */
enum heading {
	HEADING_UNKNOWN,
	HEADING_TEXT, /* a language or a name, which may well be the words */
	HEADING_LEMMAS,
	HEADING_WORDS,
	HEADING_DEFINITIONS,
	HEADING_COUNTS,
	HEADING_OTHER,
	HEADING_RANKS,
};

enum heading cell_heading(struct text cell);

/* Whether each of its words is one that headers have. */
bool cell_is_heading(struct text cell);

enum letter_case { CASE_NONE, CASE_SMALL, CASE_CAPITALISED, CASE_CAPITALS };
enum letter_case cell_case(struct text cell);

/* One word: it begins with a letter, and has no space or digit. */
bool cell_is_word(struct text cell);

/* Three words or more, or "a pet": more likely what a word means than an entry. */
bool cell_is_sentence(struct text cell);

/* A letter or a part of speech, which stands beside a word and is not meant as one. */
bool cell_is_tag(struct text cell);

bool cell_is_number(struct text cell);

/* What people write for a number that they do not have. */
bool cell_is_no_number(struct text cell);

/* The comma or dot of a number that cannot be parting thousands; or NUL. */
char cell_decimal_mark(struct text cell);
double cell_number(struct text cell, char decimal_mark);

/* Fails with "line N: CAUSE; OPTIONS", or for a file that can have no options, how to mend it. */
bool reading_ask(const struct reading *reading, size_t line, const char *options, const char *cause,
    ...) PRINTF_LIKE(4);

#endif
