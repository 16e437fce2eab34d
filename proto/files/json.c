#include "proto/files/json.h"

#include <errno.h>

#include "proto/util/quote.h"

#define OPENING TEXT("[({")
#define CLOSING TEXT("])}")

enum { DEPTH_MAX = 8 };

/* Passes over spaces, commas, comments and the fences of Markdown. */
static void
skip_gap(struct text *rest)
{
	struct text line;

	while (rest->length > 0)
		if (text_skip(rest, TEXT("/*")))
			*rest = text_after(*rest, text_find(*rest, TEXT("*/")));
		else if (text_has(TEXT(" \t\r\n,"), rest->at[0]))
			*rest = text_after(*rest, 1);
		else if (rest->at[0] == '#' || line_is_blank_or_comment(*rest))
			text_line(rest, &line);
		else if (!text_skip(rest, TEXT("*/")))
			return;
}

/* Takes a string in either kind of quote. Its escapes are JSON's, and \'. */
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
		else
			buffer_add(
			    &json, rest->at[0] == '"' ? TEXT("\\\"") : text_first(*rest, length));
		*rest = text_after(*rest, length);
	}
	buffer_add(&json, text_skip(rest, mark) ? TEXT("\"") : TEXT(""));
	json_t *string = json_loads(buffer_string(&json), JSON_DECODE_ANY, NULL);
	buffer_free(&json);
	return string;
}

/* Takes a list, tuple or set of quoted words, or of such lists. It gives NULL for anything else. */
static json_t *
take_quoted_list(struct text *rest, size_t depth)
{
	if (rest->length > 0 && text_has(TEXT("\"'"), rest->at[0]))
		return take_quoted(rest);
	if (rest->length == 0 || !text_has(OPENING, rest->at[0]) || depth == DEPTH_MAX)
		return NULL;
	json_t *list = json_array();
	*rest = text_after(*rest, 1);
	for (skip_gap(rest); rest->length == 0 || !text_has(CLOSING, rest->at[0]); skip_gap(rest))
		if (json_array_append_new(list, take_quoted_list(rest, depth + 1)) != 0) {
			json_decref(list);
			return NULL;
		}
	*rest = text_after(*rest, 1);
	return list;
}

/* Takes JSON, or else a list of quoted words. The fault is that of the JSON. */
static json_t *
take_value(struct text *rest, json_error_t *fault)
{
	json_t *value = json_loadb(
	    rest->at, rest->length, JSON_DECODE_INT_AS_REAL | JSON_DISABLE_EOF_CHECK, fault);

	if (value == NULL)
		return text_has(OPENING, rest->at[0]) ? take_quoted_list(rest, 0) : NULL;
	*rest = text_after(*rest, (size_t)fault->position);
	return value;
}

/* A program goes on after its list, but must have no other strings. */
static bool
has_more_values(struct text rest, bool is_program)
{
	return is_program ? text_span_until(rest, TEXT("\"'")) < rest.length : rest.length > 0;
}

/* Jansson calls a want of memory an invalid token, so errno must tell. */
static void
refuse(size_t line, const json_error_t *fault, struct error *error)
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
			refuse(lines.number + decode_line_of(lines.rest, offset), &fault, error);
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
	if (text.length == 0 || !text_has(OPENING, text.at[0]))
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
