#include "dict/load/formats/format.h"

#include "dict/load/formats/json.h"
#include "dict/load/formats/lines.h"
#include "dict/load/formats/table.h"
#include "proto/files/decode.h"

static bool
read_guessed(struct wordlist *list, struct lines lines, struct error *error)
{
	struct line_form form = { false, NULL };

	if (list->role == ROLE_DEFINITIONS || !survey_is_bare(lines.rest)) {
		const char delimiter = survey_delimiter(list, lines, EVIDENCE_MOST_LINES);
		if (table_is_one_row(list, lines, false))
			return table_read_row(list, lines, error);
		/* A few lines may be a title above one row, unless they part in some other way. */
		const bool may_be_row = table_is_one_row(list, lines, true);
		if (delimiter == '\0' || may_be_row)
			form = survey_lines(list, lines, EVIDENCE_MOST_LINES);
		if (form.split == NULL && (delimiter == '\0' || may_be_row) &&
		    (list->role == ROLE_DEFINITIONS ||
		        (!list->folding.join && survey_looks_defined(list, lines, form))))
			form.split = &splits[SPLIT_SPACE];
		if (form.split == NULL && may_be_row)
			return table_read_row(list, lines, error);
		if (delimiter != '\0')
			return table_read_column(list, lines, delimiter, NULL, error);
	}
	lines_read(list, lines, form, true);
	return true;
}

/* What parts the columns is still to be found, but need not be on most lines. */
static bool
read_table(struct wordlist *list, struct lines lines, const char *column, struct error *error)
{
	const bool wants_first = column == NULL || strcmp(column, "1") == 0;

	for (enum evidence evidence = EVIDENCE_MOST_LINES; evidence <= EVIDENCE_ANY_LINE;
	     evidence++) {
		const char delimiter = survey_delimiter(list, lines, evidence);
		if (delimiter != '\0')
			return table_read_column(list, lines, delimiter, column, error);
		const struct line_form form = wants_first ? survey_lines(list, lines, evidence)
		                                          : (struct line_form){ false, NULL };
		if (form.split != NULL &&
		    (column == NULL || form.split != &splits[SPLIT_COUNT_WORD])) {
			lines_read(list, lines, form, false);
			return true;
		}
		if (evidence == EVIDENCE_MOST_LINES && !wants_first)
			break;
	}
	return table_read_column(list, lines, text_has(lines.rest, '|') ? '|' : ' ', column, error);
}

static bool
read_text(
    struct wordlist *list, struct lines lines, const struct source *source, struct error *error)
{
	if (source->format == FORMAT_TABLE || source->column != NULL)
		return read_table(list, lines, source->column, error);
	if (source->format == FORMAT_WORDS)
		lines_read_words(list, lines, TEXT(" ,;\t"));
	else if (source->format == FORMAT_LINES)
		lines_read(list, lines, survey_lines(list, lines, EVIDENCE_MOST_LINES), false);
	else
		return read_guessed(list, lines, error);
	return true;
}

bool
format_read(
    struct wordlist *list, struct text text, const struct source *source, struct error *error)
{
	const bool may_be_json = source->format == FORMAT_ANY || source->format == FORMAT_JSON;
	struct text rest = text, line;
	json_t *root = NULL;

	for (uint64_t i = 0; i < source->skip && text_line(&rest, &line); i++)
		continue;
	if (may_be_json && json_file_read(rest, &root, error)) {
		const bool ok = root != NULL && json_read_words(list, root, source->column, error);
		json_decref(root);
		return ok;
	}
	if (source->format == FORMAT_JSON)
		return FAIL(error, ERROR_DICT,
		    "it is not a list or an object of JSON; correct format=, or leave it out");
	rest = decode_after_title(rest);
	return read_text(list,
	    (struct lines){ rest, decode_line_of(text, text.length - rest.length) - 1 }, source,
	    error);
}
