/* Word lists in JSON: a list of words, or of records, perhaps in an object; or an object's keys. */
#include <jansson.h>

#include "dict/form.h"
#include "proto/quote.h"

static json_t *
member_naming_words(json_t *object)
{
	for (void *at = json_object_iter(object); at != NULL;
	     at = json_object_iter_next(object, at))
		if (form_names_words(text_of(json_object_iter_key(at))))
			return json_object_iter_value(at);
	return NULL;
}

/* The list in {"words": [...]} or {"name": "x", "data": [...]}; else NULL. */
static json_t *
wrapped_list(json_t *object)
{
	json_t *named = member_naming_words(object), *only = NULL;
	size_t lists = 0;

	for (void *at = json_object_iter(object); at != NULL;
	     at = json_object_iter_next(object, at))
		if (json_is_array(json_object_iter_value(at))) {
			only = json_object_iter_value(at);
			lists++;
		}
	if (lists == 1)
		return only;
	return json_is_array(named) && lists < json_object_size(object) ? named : NULL;
}

static bool
read_list(struct wordlist *list, json_t *items, struct error *error)
{
	buffer_add_string(&list->form, "a JSON list");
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
	buffer_add_string(&list->form, "the keys of a JSON object");
	for (void *at = json_object_iter(object); at != NULL;
	     at = json_object_iter_next(object, at)) {
		if (json_is_array(json_object_iter_value(at)))
			return FAIL(error, ERROR_DICT,
			    "the JSON object has several lists, and its keys too could be the words; "
			    "save one list of strings");
		wordlist_add(list, text_of(json_object_iter_key(at)));
	}
	return true;
}

bool
form_read_json(struct wordlist *list, struct text text, struct error *error)
{
	json_error_t fault;
	json_t *root = json_loadb(text.at, text.length, JSON_ALLOW_NUL, &fault);

	if (root == NULL)
		return FAIL(error, ERROR_DICT, "line %d: the JSON is broken or cut off: %s",
		    fault.line, quote_name(fault.text).text);
	json_t *items = json_is_array(root) ? root : wrapped_list(root);
	const bool ok = items ? read_list(list, items, error) : read_keys(list, root, error);
	json_decref(root);
	return ok;
}
