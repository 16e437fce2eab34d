#include "dict/load/format_json.h"

#include <jansson.h>

#include "proto/util/quote.h"

/* Fewer objects than this, side by side, are more likely sections than words with their records. */
enum { RECORDS_LEAST = 10 };

static json_t *
member_naming_words(json_t *object)
{
	for (void *at = json_object_iter(object); at != NULL;
	     at = json_object_iter_next(object, at))
		if (format_names_words(text_of(json_object_iter_key(at))))
			return json_object_iter_value(at);
	return NULL;
}

/* Whether the members are all numbers, or all of any one other kind. */
static bool
is_uniform(json_t *object)
{
	const json_t *first = json_object_iter_value(json_object_iter(object));

	for (void *at = json_object_iter(object); at != NULL;
	     at = json_object_iter_next(object, at)) {
		const json_t *value = json_object_iter_value(at);
		if (json_typeof(value) != json_typeof(first) &&
		    !(json_is_number(value) && json_is_number(first)) &&
		    !(json_is_boolean(value) && json_is_boolean(first)))
			return false;
	}
	return true;
}

/* What is inside {"words": ...} or {"data": ..., "status": "ok"}, however deep. */
static json_t *
unwrap(json_t *value)
{
	static const char *const keys[] = { "data", "list", "wordlist", "dictionary", "entries",
		"items" };

	while (json_is_object(value) && (json_object_size(value) == 1 || !is_uniform(value))) {
		json_t *inner = json_object_size(value) == 1
		    ? json_object_iter_value(json_object_iter(value))
		    : member_naming_words(value);
		for (size_t i = 0; i < COUNT_OF(keys) && inner == NULL; i++)
			inner = json_object_get(value, keys[i]);
		if (!json_is_array(inner) && !json_is_object(inner))
			break;
		value = inner;
	}
	return value;
}

static bool
read_list(struct wordlist *list, json_t *items, struct error *error)
{
	buffer_add_string(&list->format, "a JSON list");
	for (size_t i = 0; i < json_array_size(items); i++) {
		json_t *item = json_array_get(items, i);
		if (json_is_object(item))
			item = member_naming_words(item);
		else if (json_is_array(item) && !json_is_string(json_array_get(item, 1)))
			item = json_array_get(item, 0);
		if (item == NULL || json_is_array(item) || json_is_object(item))
			return FAIL(error, ERROR_DICT,
			    "item %zu of the JSON list is neither a string nor has a \"word\"",
			    i + 1);
		if (json_is_string(item))
			wordlist_add(list,
			    (struct text){ json_string_value(item), json_string_length(item) });
		else
			wordlist_add(list, TEXT("-"));
	}
	return true;
}

static bool
read_keys(struct wordlist *list, json_t *object, struct error *error)
{
	const json_t *first = json_object_iter_value(json_object_iter(object));

	if (!is_uniform(object) || json_is_array(first) ||
	    (json_is_object(first) && json_object_size(object) < RECORDS_LEAST))
		return FAIL(error, ERROR_DICT,
		    "the JSON object does not show where its words are; save one list of strings");
	buffer_add_string(&list->format, "the keys of a JSON object");
	for (void *at = json_object_iter(object); at != NULL;
	     at = json_object_iter_next(object, at))
		wordlist_add(list, text_of(json_object_iter_key(at)));
	return true;
}

bool
format_read_json(struct wordlist *list, struct text text, size_t lines_above, struct error *error)
{
	json_error_t fault;
	json_t *root = json_loadb(text.at, text.length, JSON_ALLOW_NUL, &fault);

	if (root == NULL)
		return FAIL(error, ERROR_DICT, "line %d: the JSON is broken or cut off: %s",
		    (int)lines_above + fault.line, quote_name(fault.text).text);
	json_t *items = unwrap(root);
	const bool ok =
	    json_is_array(items) ? read_list(list, items, error) : read_keys(list, items, error);
	json_decref(root);
	return ok;
}
