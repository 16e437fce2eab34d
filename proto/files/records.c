/* Turns JSON into a sheet: a row for each item of a list, or for each key of an object. */
#include "proto/files/reading.h"

/* ---- Where the items are ---- */

/* What the members of an object are like. For a list, all of it is zero. */
struct members {
	size_t count;
	size_t lists, containers;  /* a container is a list or an object */
	size_t index_keys;         /* keys that are a number or one letter */
	size_t labels;             /* plain values under a known name, such as "title" */
	bool has_word;             /* as in "word": "cat" */
	bool has_sentences;        /* a list begins with a sentence */
	const char *container_key; /* of the last container */
};

static bool
is_container(const json_t *value)
{
	return json_is_array(value) || json_is_object(value);
}

static bool
is_sentence(const json_t *value)
{
	return json_is_string(value) && cell_is_sentence(text_of(json_string_value(value)));
}

static bool
is_index_key(struct text key)
{
	if (key.length == 0)
		return false;
	if (text_is_digits(key))
		return true;
	text_rune(&key);
	return key.length == 0;
}

static struct members
survey_members(json_t *object)
{
	struct members found = { .count = json_object_size(object) };
	const char *key;
	json_t *value;

	json_object_foreach (object, key, value) {
		found.lists += json_is_array(value);
		found.index_keys += is_index_key(text_of(key));
		found.has_sentences |= is_sentence(json_array_get(value, 0));
		if (is_container(value)) {
			found.containers++;
			found.container_key = key;
		} else if (found.count <= COLUMNS_MAX) {
			found.labels += cell_is_heading(text_of(key));
			found.has_word |= cell_heading(text_of(key)) == HEADING_WORDS &&
			    json_is_string(value) && !is_sentence(value);
		}
	}
	return found;
}

/* Whether an object only wraps the list, like {"words": ...} or {"title": "A", "pets": ...}. */
static bool
is_wrapper(const struct reading *reading, struct members members)
{
	if (members.containers != 1 || members.has_word)
		return false;
	if (cell_heading(text_of(members.container_key)) == HEADING_WORDS)
		return true;
	if (strcmp(members.container_key, "data") == 0)
		return true;
	if (members.count == 1) /* but {"cat": ["a pet"]} is a glossary of one word */
		return !members.has_sentences && reading->use != LIST_DEFINITIONS;
	return members.labels + 1 == members.count;
}

/* What is inside any wrappers; or the list or object whose key column= gives. */
static json_t *
unwrap(struct reading *reading, json_t *value)
{
	const char *column = reading->options.column;

	for (;;) {
		if (column != NULL && is_container(json_object_get(value, column))) {
			reading->options.column = NULL;
			return json_object_get(value, column);
		}
		const struct members members = survey_members(value);
		if (!is_wrapper(reading, members))
			return value;
		value = json_object_get(value, members.container_key);
	}
}

/*
 * A new reference to the items, or NULL if memory ran out. They are a list; or an object, whose
 * keys are then their names. {"word": "cat"} is one item, and {"3": [...], "4": [...]} is one list.
 */
static json_t *
gather_items(const struct reading *reading, json_t *value, struct members members)
{
	const bool joins_lists =
	    reading->options.format == FORMAT_WORDS || members.index_keys == members.count;
	const char *key;
	json_t *list;

	if (members.has_word && members.labels + members.containers == members.count)
		return json_pack("[O]", value);
	if (json_is_array(value) || members.lists < members.count || !joins_lists)
		return json_incref(value);
	json_t *all = json_array();
	json_object_foreach (value, key, list)
		if (json_array_extend(all, list) != 0) {
			json_decref(all);
			return NULL;
		}
	return all;
}

/* ---- From items to rows ---- */

struct records {
	struct sheet *sheet;
	const char *keys[COLUMNS_MAX - 1]; /* of the items that are objects; they are the header */
	size_t key_count, rows;
	struct buffer cell;
};

static void
note_keys(struct records *records, json_t *item)
{
	const char *key;
	json_t *value;

	json_object_foreach (item, key, value) {
		size_t i = 0;
		while (i < records->key_count && strcmp(records->keys[i], key) != 0)
			i++;
		if (i == records->key_count && i < COUNT_OF(records->keys))
			records->keys[records->key_count++] = key;
	}
}

/* A list gives all of its senses, and an object those that it calls definitions. */
static void
write_value(struct buffer *out, json_t *value)
{
	const char *key;
	json_t *inner;

	if (json_is_string(value)) {
		if (buffer_length(out) > 0)
			buffer_add_byte(out, LIST_NEXT_SENSE);
		buffer_add_string(out, json_string_value(value));
	} else if (json_is_number(value) && buffer_length(out) == 0) {
		const double number = json_number_value(value);
		const bool is_whole =
		    number >= 0 && number < 1e15 && number == (double)(uint64_t)number;
		/* With an exponent, the dot of 1.125 cannot be taken for a mark of thousands. */
		buffer_printf(out, is_whole ? "%.0f" : "%.16e", number);
	}
	for (size_t i = 0; i < json_array_size(value); i++)
		write_value(out, json_array_get(value, i));
	json_object_foreach (value, key, inner)
		if (cell_heading(text_of(key)) == HEADING_DEFINITIONS)
			write_value(out, inner);
}

static void
add_value(struct records *records, json_t *value)
{
	write_value(&records->cell, value);
	sheet_add_cell(records->sheet, buffer_text(&records->cell));
	records->sheet->bytes.failed |= records->cell.failed;
	buffer_truncate(&records->cell, 0);
}

/* An item's name, where it has one, is its first cell. */
static void
add_row(struct records *records, const char *name, json_t *item)
{
	if (name != NULL)
		sheet_add_cell(records->sheet, text_of(name));
	if (json_is_object(item))
		for (size_t i = 0; i < records->key_count; i++)
			add_value(records, json_object_get(item, records->keys[i]));
	else if (json_is_array(item) && name == NULL)
		for (size_t i = 0; i < json_array_size(item); i++)
			add_value(records, json_array_get(item, i));
	else
		add_value(records, item);
	sheet_end_row(records->sheet, ++records->rows);
}

/* Of each pair of loops, only the one for the items' own type does anything. */
static void
add_items(struct records *records, json_t *items)
{
	const char *name;
	json_t *item;
	size_t index;

	json_array_foreach (items, index, item)
		note_keys(records, item);
	json_object_foreach (items, name, item)
		note_keys(records, item);
	if (records->key_count > 0 && json_is_object(items))
		sheet_add_cell(records->sheet, TEXT("key"));
	for (size_t i = 0; i < records->key_count; i++)
		sheet_add_cell(records->sheet, text_of(records->keys[i]));
	sheet_end_row(records->sheet, 1);
	json_array_foreach (items, index, item)
		add_row(records, NULL, item);
	json_object_foreach (items, name, item)
		add_row(records, name, item);
	buffer_free(&records->cell);
}

/* {"pets": ["cat"], "birds": ["emu"]} looks just like {"big": ["large"], "wet": ["damp"]}. */
static bool
check_keys_are_words(const struct reading *reading, const struct records *records, json_t *object,
    struct members members)
{
	if (reading->options.column != NULL || reading->use == LIST_DEFINITIONS)
		return true;
	if (members.containers == 0 || members.has_sentences)
		return true;
	for (size_t i = 0; i < records->key_count; i++)
		if (cell_heading(text_of(records->keys[i])) != HEADING_UNKNOWN)
			return true;
	return reading_ask(reading, 1,
	    "add column= with the key of the right list, format=words for all lists, or column=1 for the keys",
	    "the key %s could be a word, or the name of a list",
	    quote(text_of(json_object_iter_key(json_object_iter(object)))).text);
}

bool
records_read(struct reading *reading, json_t *root)
{
	struct records records = { .sheet = &reading->sheet };
	json_t *value = unwrap(reading, root);
	const struct members members = survey_members(value);
	json_t *items = gather_items(reading, value, members);

	if (items == NULL)
		return FAIL_NO_MEMORY(reading->error);
	const bool has_names = json_is_object(items);
	add_items(&records, items);
	json_decref(items);
	reading->is_json = true;
	reading->form = reading->options.format == FORMAT_WORDS ? FORM_WORDS : FORM_TABLE;
	reading->form_name = has_names ? "a JSON object" : "a JSON list";
	if (records.key_count > 0)
		reading->options.header = HEADER_YES;
	else if (!json_is_array(json_array_get(value, 0)))
		reading->options.header = HEADER_NO; /* only a list of rows can have one */
	if (!has_names)
		return true;
	if (records.key_count == 0)
		reading->form = FORM_GLOSSARY;
	return check_keys_are_words(reading, &records, value, members);
}
