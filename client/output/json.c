#include "client/output/json.h"

#include <jansson.h>

#include "client/output/output.h"
#include "proto/util/quote.h"

/* What each verb's data lines, and their first token, are called. */
static const struct listing {
	const char *verb, *list, *head;
} listings[] = {
	{ "SOLVE", "words", "word" },
	{ "BEST", "boards", "board" },
	{ "CELLS", "cells", "cell" },
	{ "TALLY", "players", "name" },
	{ "DICTS", "dicts", "name" },
	{ "STATS", "stats", "name" },
	{ "HELP", "lines", NULL },
};

/* Any other key is a string, whatever its value looks like: a seed may be all digits. */
static const char *const numbers[] = { "points", "score", "count", "words", "tries", "skipped",
	"cell", "starts", "uses", "unused", "accepted", "unique", "rejected", "missed", "value",
	"added", "removed", "protocol", "min", "max" };

static json_t *
string_of(struct text text)
{
	json_t *string = json_stringn(text.at, text.length);

	return require_memory(string != NULL ? string : json_string(quote_bare(text).text));
}

static json_t *
numbers_of(struct text list)
{
	json_t *array = require_memory(json_array());
	struct text item;
	uint64_t number;

	while (text_split(&list, ',', &item) && text_number(item, 0, INT64_MAX, &number))
		json_array_append_new(array, require_memory(json_integer((json_int_t)number)));
	return array;
}

static void
set(json_t *object, struct text key, struct text value)
{
	json_t *typed;
	uint64_t number;

	if (text_is(key, "found"))
		typed = json_boolean(text_is(value, "yes"));
	else if (text_is(key, "path"))
		typed = numbers_of(value);
	else if (text_choice(key, numbers, COUNT_OF(numbers)) >= 0 &&
	    text_number(value, 0, INT64_MAX, &number))
		typed = require_memory(json_integer((json_int_t)number));
	else
		typed = string_of(value);
	json_object_set_new(object, quote_bare(key).text, typed);
}

static void
set_fields(json_t *object, struct text fields)
{
	struct text token, key, value;

	while (text_token(&fields, &token))
		if (text_option(token, &key, &value))
			set(object, key, value);
}

static json_t *
rows_of(struct text data, const char *head)
{
	json_t *list = require_memory(json_array());
	struct row row;

	while (reply_next_row(&data, &row)) {
		json_t *object = require_memory(json_object());
		if (head != NULL) {
			set(object, text_of(head), row.head);
			set_fields(object, row.fields);
		} else {
			row.head.length += row.fields.at != NULL ? 1 + row.fields.length : 0;
			set(object, TEXT("text"), row.head);
		}
		json_array_append_new(list, object);
	}
	return list;
}

static int
append(const char *bytes, size_t count, void *out)
{
	buffer_add(out, (struct text){ bytes, count });
	return 0;
}

static void
print(json_t *object)
{
	output()->failed |= json_dump_callback(object, append, output(), JSON_COMPACT) != 0;
	buffer_add_byte(output(), '\n');
	json_decref(object);
}

void
json_print_error(struct text code, struct text message)
{
	json_t *object = require_memory(json_object());

	set(object, TEXT("error"), code);
	set(object, TEXT("message"), message);
	print(object);
}

void
json_print_reply(struct text verb, const struct reply *reply)
{
	if (!reply->ok) {
		json_print_error(reply->code, reply->message);
		return;
	}
	json_t *object = require_memory(json_object());
	set_fields(object, reply->fields);
	/* The points of RULES are a table, but a key has only one type. */
	if (text_is(verb, "RULES")) {
		json_object_del(object, "points");
		set(object, TEXT("points_by_length"), reply_field(reply->fields, "points"));
	}
	for (size_t i = 0; i < COUNT_OF(listings); i++)
		if (text_is(verb, listings[i].verb))
			json_object_set_new(
			    object, listings[i].list, rows_of(reply->data, listings[i].head));
	print(object);
}
