/* Builds sheets, and reads tables and JSON with their libraries. */
#include "proto/files/sheet.h"

#include <csv.h>
#include <errno.h>

/* ---- Building a sheet ---- */

bool
sheet_failed(const struct sheet *sheet)
{
	return sheet->bytes.failed || sheet->ends.failed || sheet->rows.failed;
}

void
sheet_add_cell(struct sheet *sheet, struct text cell)
{
	if (sheet_failed(sheet))
		return;
	buffer_add(&sheet->bytes, text_trim_unicode(cell));
	sheet->bytes.failed |= sheet->bytes.end > UINT32_MAX;
	const uint32_t end = (uint32_t)sheet->bytes.end;
	buffer_add(&sheet->ends, (struct text){ (const char *)&end, sizeof(end) });
}

void
sheet_end_row(struct sheet *sheet, size_t line)
{
	const struct sheet_row above =
	    sheet->count > 0 ? sheet_row(sheet, sheet->count - 1) : (struct sheet_row){ 0 };
	const uint32_t *ends = (const void *)sheet->ends.bytes;
	const uint32_t first = above.first + above.width;
	const size_t start = first > 0 ? ends[first - 1] : 0;
	size_t cells = sheet->ends.end / sizeof(*ends), dashes = start;

	if (sheet_failed(sheet))
		return;
	while (dashes < sheet->bytes.end && text_has(TEXT("-=:+"), sheet->bytes.bytes[dashes]))
		dashes++;
	if (dashes == sheet->bytes.end) {
		sheet->bytes.end = start;
		sheet->ends.end = first * sizeof(*ends);
		return;
	}
	while (cells > first + 1 && ends[cells - 1] == ends[cells - 2])
		cells--;
	sheet->ends.end = cells * sizeof(*ends);
	const struct sheet_row row = { (uint32_t)line, first, (uint32_t)cells - first };
	buffer_add(&sheet->rows, (struct text){ (const char *)&row, sizeof(row) });
	sheet->count = sheet->rows.end / sizeof(row);
}

void
sheet_free(struct sheet *sheet)
{
	buffer_free(&sheet->bytes);
	buffer_free(&sheet->ends);
	buffer_free(&sheet->rows);
	sheet->count = 0;
}

/* ---- Tables ---- */

struct table {
	struct sheet *sheet;
	size_t line; /* on which the row began; 0 between rows */
};

static void
on_cell(void *bytes, size_t length, void *context)
{
	sheet_add_cell(((struct table *)context)->sheet, (struct text){ bytes, length });
}

static void
on_row_end(int terminator, void *context)
{
	struct table *table = context;

	(void)terminator;
	sheet_end_row(table->sheet, table->line);
	table->line = 0;
}

/* A list that was counted from a text may have " as a word. That must not open a quoted cell. */
static bool
has_stray_quote(struct text line, char delimiter)
{
	struct text after = TEXT(""), piece;
	size_t quotes = 0;

	while (text_split(&line, '"', &piece) && line.at != NULL) {
		after = line;
		quotes++;
	}
	if (quotes % 2 == 0 || after.length == 0)
		return false;
	return delimiter == '\t' ? text_has(after, delimiter) : after.at[0] == delimiter;
}

/* libcsv gets a line at a time, so that comments are left out and each row knows its line. */
bool
sheet_add_table(struct sheet *sheet, struct lines lines, char delimiter, struct error *error)
{
	struct table table = { sheet, 0 };
	struct csv_parser parser;
	struct text line;

	csv_init(&parser, 0);
	csv_set_delim(&parser, (unsigned char)delimiter);
	csv_set_blk_size(&parser, 1 << 20);
	while (!sheet_failed(sheet) && text_line(&lines.rest, &line)) {
		lines.number++;
		if (table.line == 0) {
			if (line_is_blank_or_comment(text_trim_unicode(line)))
				continue;
			table.line = lines.number;
			csv_set_quote(&parser, has_stray_quote(line, delimiter) ? '\0' : '"');
		}
		csv_parse(&parser, line.at, line.length, on_cell, on_row_end, &table);
		csv_parse(&parser, "\n", 1, on_cell, on_row_end, &table);
		sheet->bytes.failed |= csv_error(&parser) != CSV_SUCCESS;
	}
	csv_free(&parser);
	if (sheet_failed(sheet))
		return FAIL_NO_MEMORY(error);
	if (table.line != 0)
		return FAIL(error, ERROR_USAGE,
		    "line %zu opens a quote that never closes; is the file cut off?", table.line);
	return true;
}

/* ---- JSON, and lists from programs ---- */

#define OPENING TEXT("[({")
#define CLOSING TEXT("])}")
#define QUOTES TEXT("\"'")

enum { DEPTH_MAX = 8 };

static bool
starts_with_any(struct text text, struct text bytes)
{
	return text.length > 0 && text_has(bytes, text.at[0]);
}

/* Passes over spaces, commas, comments and the fences of Markdown. */
static void
skip_gap(struct text *rest)
{
	struct text line;

	while (rest->length > 0)
		if (text_skip(rest, TEXT("/*"))) {
			*rest = text_after(*rest, text_find(*rest, TEXT("*/")));
			text_skip(rest, TEXT("*/"));
		} else if (starts_with_any(*rest, TEXT(" \t\r\n,"))) {
			*rest = text_after(*rest, 1);
		} else if (rest->at[0] == '#' || line_is_blank_or_comment(*rest)) {
			text_line(rest, &line);
		} else {
			return;
		}
}

/* Takes a string in either kind of quote. It is made JSON, for jansson to read its escapes. */
static json_t *
take_quoted(struct text *rest)
{
	const struct text mark = text_first(*rest, 1);
	struct buffer json = { 0 };

	text_skip(rest, mark);
	buffer_add_byte(&json, '"');
	while (rest->length > 1 && rest->at[0] != mark.at[0]) {
		const size_t length = rest->at[0] == '\\' ? 2 : 1;
		if (rest->at[length - 1] == '\'')
			buffer_add_byte(&json, '\'');
		else if (rest->at[0] == '"')
			buffer_add_string(&json, "\\\"");
		else
			buffer_add(&json, text_first(*rest, length));
		*rest = text_after(*rest, length);
	}
	if (text_skip(rest, mark))
		buffer_add_byte(&json, '"');
	json_t *string = json_loads(buffer_string(&json), JSON_DECODE_ANY, NULL);
	buffer_free(&json);
	return string;
}

/* Takes a list, tuple or set of quoted words, or of such lists. It gives NULL for anything else. */
static json_t *
take_quoted_list(struct text *rest, size_t depth)
{
	if (starts_with_any(*rest, QUOTES))
		return take_quoted(rest);
	if (!starts_with_any(*rest, OPENING) || depth == DEPTH_MAX)
		return NULL;
	json_t *list = json_array();
	*rest = text_after(*rest, 1);
	for (skip_gap(rest); !starts_with_any(*rest, CLOSING); skip_gap(rest))
		if (json_array_append_new(list, take_quoted_list(rest, depth + 1)) != 0) {
			json_decref(list);
			return NULL;
		}
	*rest = text_after(*rest, 1);
	return list;
}

/* Takes JSON, or else a list of quoted words. If both fail, `fault` is about the JSON. */
static json_t *
take_value(struct text *rest, json_error_t *fault)
{
	json_t *value = json_loadb(
	    rest->at, rest->length, JSON_DECODE_INT_AS_REAL | JSON_DISABLE_EOF_CHECK, fault);

	if (value != NULL)
		*rest = text_after(*rest, (size_t)fault->position);
	else if (starts_with_any(*rest, OPENING))
		value = take_quoted_list(rest, 0);
	return value;
}

/* A program goes on after its list, but must have no other strings. */
static bool
has_more_values(struct text rest, bool is_program)
{
	return is_program ? text_span_until(rest, QUOTES) < rest.length : rest.length > 0;
}

/* When memory runs out, jansson reports an invalid token. Only errno shows the true cause. */
static void
refuse_json(size_t line, const json_error_t *fault, struct error *error)
{
	if (errno == ENOMEM)
		(void)FAIL_NO_MEMORY(error);
	else
		error_format(error, ERROR_USAGE, "line %zu: the JSON is broken or cut off: %s",
		    line + (size_t)fault->line - 1, quote_name(fault->text).text);
}

static json_t *
take_values(struct lines lines, struct text rest, bool is_program, struct error *error)
{
	json_t *values = json_array();
	json_error_t fault;

	do {
		const size_t offset = lines.rest.length - rest.length;
		errno = 0;
		if (json_array_append_new(values, take_value(&rest, &fault)) != 0) {
			refuse_json(
			    lines.number + line_number_at(lines.rest, offset), &fault, error);
			json_decref(values);
			return NULL;
		}
		skip_gap(&rest);
	} while (has_more_values(rest, is_program));
	json_t *all =
	    json_incref(json_array_size(values) == 1 ? json_array_get(values, 0) : values);
	json_decref(values);
	return all;
}

/* A tile such as [TH] begins with a bracket too, so what follows the bracket decides. */
static bool
opens_value(struct text text)
{
	if (!starts_with_any(text, OPENING))
		return false;
	text = text_after(text, 1);
	skip_gap(&text);
	return text.length == 0 || text_has(TEXT("\"'[]{}"), text.at[0]);
}

/* Takes "const words =", "words = new Set(" or "export default". */
static bool
skip_assignment(struct text *text)
{
	struct text rest = *text;

	if (!text_skip(&rest, TEXT("export default"))) {
		const size_t equals = text_span_until(rest, TEXT("=\r\n"));
		if (!text_is_name(text_first(rest, equals), " _$.:<>[]", NAME_BYTES_MAX))
			return false;
		rest = text_after(rest, equals);
		if (!text_skip(&rest, TEXT("=")))
			return false;
	}
	skip_gap(&rest);
	const size_t call = text_span_until(rest, TEXT("(\r\n"));
	if (call < rest.length && text_is_name(text_first(rest, call), " .", NAME_BYTES_MAX))
		rest = text_after(rest, call + 1);
	*text = rest;
	return true;
}

bool
json_file_read(struct lines lines, json_t **value, struct error *error)
{
	struct text rest = lines.rest;

	skip_gap(&rest);
	const bool is_program = skip_assignment(&rest);
	if (!opens_value(rest))
		return false;
	*value = take_values(lines, rest, is_program, error);
	return true;
}
