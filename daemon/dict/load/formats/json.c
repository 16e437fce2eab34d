#include "dict/load/formats/json.h"

#include <stdio.h>

#include "dict/load/account.h"
#include "proto/util/quote.h"

/* Fewer objects than this, side by side, are more likely sections than words with their records. */
enum { RECORDS_LEAST = 10 };

/* For a loop in which `at` is each member. */
#define EACH_MEMBER(object) \
	void *at = json_object_iter(object); \
	at != NULL; \
	at = json_object_iter_next(object, at)

struct reader {
	struct wordlist *list;
	const char *column;
	bool column_was_found;
	struct error *error;
};

static bool
is_container(const json_t *value)
{
	return json_is_array(value) || json_is_object(value);
}

static struct text
key_of(void *member)
{
	return text_of(json_object_iter_key(member));
}

static struct text
string_of(const json_t *string)
{
	return (struct text){ json_string_value(string), json_string_length(string) };
}

/* The member that column= names; else, unless that is still to be found, one named as words are. */
static json_t *
member_with_words(struct reader *reader, json_t *object)
{
	enum naming best = NAMES_NO_WORDS;
	json_t *found = NULL;

	for (EACH_MEMBER(object)) {
		if (reader->column != NULL && text_is(key_of(at), reader->column)) {
			reader->column_was_found = true;
			return json_object_iter_value(at);
		}
		if (clue_names_words(key_of(at)) > best) {
			best = clue_names_words(key_of(at));
			found = json_object_iter_value(at);
		}
	}
	return reader->column == NULL || reader->column_was_found || is_container(found) ? found
	                                                                                 : NULL;
}

/* Whether the members are all of one kind. */
static bool
is_uniform(json_t *object)
{
	const json_t *first = json_object_iter_value(json_object_iter(object));

	for (EACH_MEMBER(object)) {
		const json_t *value = json_object_iter_value(at);
		if (json_typeof(value) != json_typeof(first) &&
		    !(json_is_boolean(value) && json_is_boolean(first)))
			return false;
	}
	return true;
}

/* As in {"description": "...", "animals": [...]}; or NULL. */
static json_t *
only_list_of(json_t *object)
{
	json_t *found = NULL;
	size_t containers = 0;

	for (EACH_MEMBER(object))
		if (is_container(json_object_iter_value(at))) {
			found = json_object_iter_value(at);
			containers++;
		}
	/* Beside "cat": "a pet", a list may be a word's definitions. */
	return containers == 1 && json_array_size(found) >= RECORDS_LEAST &&
	        json_object_size(object) < RECORDS_LEAST
	    ? found
	    : NULL;
}

/* What is inside {"words": ...} or {"data": ..., "status": "ok"}, however deep. */
static json_t *
unwrap(struct reader *reader, json_t *value)
{
	static const char *const keys[] = { "data", "list", "wordlist", "dictionary", "entries",
		"items" };

	while (json_is_object(value) && !reader->column_was_found) {
		json_t *inner = member_with_words(reader, value);
		if (!reader->column_was_found && json_object_size(value) == 1)
			inner = json_object_iter_value(json_object_iter(value));
		else if (!reader->column_was_found && is_uniform(value))
			break;
		for (size_t i = 0; i < COUNT_OF(keys) && inner == NULL; i++)
			inner = json_object_get(value, keys[i]);
		inner = inner != NULL ? inner : only_list_of(value);
		if (!is_container(inner))
			break;
		value = inner;
	}
	return value;
}

static const json_t *
count_of_record(struct reader *reader, json_t *record)
{
	const json_t *rank = NULL;

	for (EACH_MEMBER(record)) {
		if (clue_names_counts(key_of(at)))
			return json_object_iter_value(at);
		rank = text_is(key_of(at), "rank") ? json_object_iter_value(at) : rank;
	}
	reader->list->counts.are_ranks |= rank != NULL;
	return rank;
}

/* The senses are strings, in lists or under keys that name them. Jansson bounds the depth. */
static void
define(struct wordlist *list, json_t *value)
{
	if (json_is_string(value))
		wordlist_define(list, string_of(value));
	for (size_t i = 0; i < json_array_size(value); i++)
		define(list, json_array_get(value, i));
	for (EACH_MEMBER(value))
		if (clue_names_definitions(key_of(at)))
			define(list, json_object_iter_value(at));
}

/* What stands beside the word is its count, its definition, or a record that has those. */
static void
add(struct reader *reader, struct text word, json_t *beside)
{
	const json_t *count = json_is_object(beside) ? count_of_record(reader, beside) : beside;
	char digits[32] = "";

	/* With so many decimals, the dot cannot be taken for a mark of thousands. */
	if (json_is_number(count))
		snprintf(digits, sizeof(digits), json_is_real(count) ? "%.17e" : "%.0f",
		    json_number_value(count));
	const struct text text = json_is_string(count) ? string_of(count) : text_of(digits);
	wordlist_add(
	    reader->list, &(struct entry){ word, .count = clue_is_number(text) ? text : TEXT("") });
	if (count != beside || !clue_is_number(text))
		define(reader->list, beside);
}

/* A string; a record; or a row, such as ["cat", 12]. */
static bool
read_item(struct reader *reader, json_t *item, size_t number)
{
	json_t *word = item, *beside = NULL;
	uint64_t place;

	if (json_is_object(item)) {
		word = member_with_words(reader, item);
		beside = item;
	} else if (json_is_array(item) && reader->column != NULL &&
	    text_number(text_of(reader->column), 1, UINT32_MAX, &place)) {
		word = json_array_get(item, place - 1);
		reader->column_was_found |= word != NULL;
	} else if (json_is_array(item) &&
	    (!json_is_string(json_array_get(item, 1)) || reader->list->role == ROLE_DEFINITIONS)) {
		word = json_array_get(item, 0);
		beside = json_array_get(item, 1);
	}
	if (word == NULL || is_container(word))
		return FAIL(reader->error, ERROR_DICT,
		    "item %zu of the JSON list is neither a string nor has a %s; %s", number,
		    quote(text_of(reader->column != NULL ? reader->column : "word")).text,
		    account_mend(
		        reader->list, "write column= with the words' key, or their place from 1"));
	add(reader, json_is_string(word) ? string_of(word) : TEXT("-"), beside);
	return true;
}

static bool
read_list(struct reader *reader, json_t *items)
{
	for (size_t i = 0; i < json_array_size(items); i++)
		if (!read_item(reader, json_array_get(items, i), i + 1))
			return false;
	return true;
}

/* Whether its keys only file what it holds: by length, by number, or by first letter. */
static bool
is_index(json_t *object)
{
	for (EACH_MEMBER(object)) {
		struct text rest = key_of(at);
		const bool is_letter = rest.length > 0 && text_rune(&rest) > 0 && rest.length == 0;
		if (!text_is_digits(key_of(at)) &&
		    !(is_letter && json_is_array(json_object_iter_value(at))))
			return false;
	}
	return true;
}

static bool
read_object(struct reader *reader, json_t *object)
{
	const json_t *first = json_object_iter_value(json_object_iter(object));
	const bool has_values = is_index(object) ||
	    (reader->column != NULL && !reader->column_was_found && json_is_object(first));
	size_t number = 0;

	if (!has_values && reader->list->role != ROLE_DEFINITIONS &&
	    (!is_uniform(object) || json_is_array(first) ||
	        (json_is_object(first) && json_object_size(object) < RECORDS_LEAST)))
		return FAIL(reader->error, ERROR_DICT,
		    "the JSON object does not show where its words are; %s",
		    account_mend(
		        reader->list, "write column= with their key, or save one list of strings"));
	buffer_printf(
	    &reader->list->format, "the %s of a JSON object", has_values ? "values" : "keys");
	for (EACH_MEMBER(object)) {
		json_t *value = json_object_iter_value(at);
		if (!has_values)
			add(reader, key_of(at), value);
		else if (json_is_array(value) ? !read_list(reader, value)
		                              : !read_item(reader, value, ++number))
			return false;
	}
	return true;
}

bool
json_read_words(struct wordlist *list, json_t *root, const char *column, struct error *error)
{
	struct reader reader = { list, column, .error = error };
	json_t *items = unwrap(&reader, root);
	const json_t *word = json_is_object(items) ? member_with_words(&reader, items) : NULL;
	const bool is_record = json_is_string(word) &&
	    (reader.column_was_found || !is_uniform(items) || json_object_size(items) == 1);

	if (!json_is_object(items) || is_record)
		buffer_add_string(&list->format, "a JSON list");
	if (is_record                  ? !read_item(&reader, items, 1)
	        : json_is_array(items) ? !read_list(&reader, items)
	                               : !read_object(&reader, items))
		return false;
	return column == NULL || reader.column_was_found ||
	    FAIL(error, ERROR_DICT, "the JSON has no key %s; correct column=, or leave it out",
	        quote(text_of(column)).text);
}
