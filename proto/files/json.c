#include "proto/files/json.h"

#include "proto/files/decode.h"
#include "proto/files/literal.h"
#include "proto/util/quote.h"

enum { LOAD_FLAGS = JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL | JSON_DISABLE_EOF_CHECK };

/* What is left below any comments, and inside any fence of Markdown. */
static struct text
without_remarks(struct text text)
{
	struct text line;

	for (struct text rest = text;
	     text_line(&rest, &line) && decode_is_remark(decode_trim(line));)
		text = rest;
	text = decode_trim(text);
	if (text.length > 3 && text_equal(text_after(text, text.length - 3), TEXT("```")))
		text.length -= 3;
	return text;
}

/* A tile such as [TH] begins with a bracket too, so what follows that decides. */
static bool
opens_value(struct text text, const char *brackets)
{
	if (text.length == 0 || !text_has(text_of(brackets), text.at[0]))
		return false;
	text = without_remarks(text_after(text, 1));
	return text.length == 0 || text_has(TEXT("\"'[]{}("), text.at[0]);
}

/* Takes "const words =", "words = set(" or "export default". */
static bool
skip_assignment(struct text *text)
{
	struct text rest = *text, name;

	if (!text_skip(&rest, TEXT("export default")) &&
	    (!text_split(&rest, '=', &name) || rest.at == NULL ||
	        !text_is_name(name, " _$.:<>[]", NAME_BYTES_MAX)))
		return false;
	rest = decode_trim(rest);
	name = text_first(rest, text_span_until(rest, TEXT("([{")));
	if (name.length < rest.length && text_is_name(name, " .", NAME_BYTES_MAX))
		rest = decode_trim(text_after(rest, name.length + 1));
	*text = rest;
	return true;
}

/* Takes one value. A fault's line is counted from the text's beginning. */
static json_t *
take_value(struct text *text, json_error_t *fault)
{
	struct buffer translation = { 0 };
	json_error_t unused;
	json_t *value = json_loadb(text->at, text->length, LOAD_FLAGS, fault);

	if (value != NULL) {
		*text = text_after(*text, (size_t)fault->position);
		return value;
	}
	struct text rest = *text;
	if (literal_to_json(&rest, &translation))
		value = json_loadb(
		    buffer_text(&translation).at, buffer_length(&translation), LOAD_FLAGS, &unused);
	buffer_free(&translation);
	*text = value != NULL ? rest : *text;
	return value;
}

static json_t *
read_values(struct text file, struct text text, struct error *error)
{
	json_t *values = json_array();
	json_error_t fault;

	while (text.length > 0) {
		json_t *value = take_value(&text, &fault);
		if (value == NULL) {
			error_format(error, ERROR_USAGE,
			    "line %zu: the JSON is broken or cut off: %s",
			    decode_line_of(file, (size_t)(text.at - file.at)) + (size_t)fault.line -
			        1,
			    quote_name(fault.text).text);
			json_decref(values);
			return NULL;
		}
		if (json_array_append_new(values, value) != 0) {
			(void)FAIL_NO_MEMORY(error);
			json_decref(values);
			return NULL;
		}
		text.length -= text_equal(text, TEXT(";"));
		text_skip(&text, TEXT(","));
		text = without_remarks(text);
	}
	json_t *only = json_array_size(values) == 1 ? json_incref(json_array_get(values, 0)) : NULL;
	if (only != NULL)
		json_decref(values);
	return only != NULL ? only : values;
}

bool
json_file_read(struct text text, json_t **value, struct error *error)
{
	struct text rest = without_remarks(text);
	json_error_t fault;

	if (opens_value(rest, "[{") || (opens_value(rest, "(") && rest.length > 1)) {
		*value = read_values(text, rest, error);
		return true;
	}
	/* "cat = ..." may be a glossary, so a program is one only if all of its strings are in one
	 * value. */
	if (!skip_assignment(&rest) || rest.length == 0 || !text_has(TEXT("[{("), rest.at[0]) ||
	    (*value = take_value(&rest, &fault)) == NULL)
		return false;
	if (text_span_until(rest, TEXT("\"'[{")) == rest.length)
		return true;
	json_decref(*value);
	*value = NULL;
	return false;
}
