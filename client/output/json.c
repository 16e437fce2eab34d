#include "client/output/json.h"

#include <jansson.h>

#include "client/output/output.h"
#include "proto/util/quote.h"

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

static json_t *
paths_of(struct text list)
{
	json_t *array = require_memory(json_array());
	struct text item;

	while (text_split(&list, '/', &item))
		json_array_append_new(array, numbers_of(item));
	return array;
}

static json_t *
strings_of(struct text list)
{
	json_t *array = require_memory(json_array());
	struct text item;

	while (text_split(&list, ',', &item))
		json_array_append_new(array, string_of(item));
	return array;
}

static void
set(json_t *object, struct text key, json_t *value)
{
	json_object_set_new(object, quote_bare(key).text, value);
}

static json_t *
counts_of(struct text list)
{
	json_t *object = require_memory(json_object());
	struct text item, key;
	uint64_t count;

	while (text_split(&list, ',', &item) && text_split(&item, ':', &key) &&
	    text_number(item, 0, INT64_MAX, &count))
		set(object, key, require_memory(json_integer((json_int_t)count)));
	return object;
}

/* A value that is not what its type says stays a string. */
static json_t *
value_of(enum field field, struct text value)
{
	const enum field_type type = field_schema(field)->type;
	uint64_t number;

	if (type == TYPE_YES_NO)
		return json_boolean(text_is(value, "yes"));
	if (type == TYPE_NUMBERS)
		return numbers_of(value);
	if (type == TYPE_PATHS)
		return paths_of(value);
	if (type == TYPE_STRINGS)
		return strings_of(value);
	if (type == TYPE_COUNTS)
		return counts_of(value);
	if (type == TYPE_NUMBER && text_number(value, 0, INT64_MAX, &number))
		return require_memory(json_integer((json_int_t)number));
	return string_of(value);
}

/* The fields that have another key in JSON go last. */
static void
set_fields(json_t *object, enum verb verb, struct text fields)
{
	struct text token, key, value;
	json_t *renamed = NULL;

	while (text_token(&fields, &token)) {
		if (!text_option(token, &key, &value))
			continue;
		const enum field field = field_find(verb, key);
		const char *json_key = field_schema(field)->json_key;
		if (json_key != NULL && renamed == NULL)
			renamed = require_memory(json_object());
		if (json_key != NULL)
			set(renamed, text_of(json_key), value_of(field, value));
		else
			set(object, key, value_of(field, value));
	}
	json_object_update(object, renamed);
	json_decref(renamed);
}

static json_t *
rows_of(enum verb verb, struct text data)
{
	const enum field head = verb_schemas[verb].data[0];
	json_t *list = require_memory(json_array());
	struct row row;

	while (reply_next_row(&data, &row)) {
		const bool is_line = field_schema(head)->type == TYPE_LINE;
		json_t *first = value_of(head, is_line ? row.line : row.head);
		if (verb_schemas[verb].lists_strings) {
			json_array_append_new(list, first);
			continue;
		}
		json_t *object = require_memory(json_object());
		const char *json_key = field_schema(head)->json_key;
		set(object, json_key != NULL ? text_of(json_key) : field_key(head), first);
		set_fields(object, verb, is_line ? TEXT("") : row.fields);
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

	set(object, TEXT("error"), string_of(code));
	set(object, TEXT("message"), string_of(message));
	print(object);
}

void
json_print_reply(enum verb verb, const struct reply *reply)
{
	if (!reply->ok) {
		json_print_error(reply->code, reply->message);
		return;
	}
	json_t *object = require_memory(json_object());
	set_fields(object, verb, reply->fields);
	if (verb_schemas[verb].json_list != NULL &&
	    (reply->data.length > 0 || !verb_schemas[verb].omits_empty_list))
		set(object, text_of(verb_schemas[verb].json_list), rows_of(verb, reply->data));
	print(object);
}
