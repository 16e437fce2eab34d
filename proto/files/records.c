/* Turns JSON into a sheet: a row for each item of a list, or for each key of an object. */
#include "proto/files/reading.h"
#include "proto/util/quote.h"

struct records {
	struct reading *reading;
	const char *keys[COLUMNS_MAX]; /* of the items that are objects: the header */
	size_t key_count, items;
	struct buffer cell;
};

static bool
is_container(const json_t *value)
{
	return json_is_array(value) || json_is_object(value);
}

static json_t *
first_value(json_t *container)
{
	return json_is_array(container) ? json_array_get(container, 0)
	                                : json_object_iter_value(json_object_iter(container));
}

/* With an exponent, the dot of a fraction cannot be taken for a mark of thousands. */
static void
write_number(struct buffer *out, double number)
{
	const bool is_whole = number >= 0 && number < 1e15 && number == (double)(uint64_t)number;

	buffer_printf(out, is_whole ? "%.0f" : "%.16e", number);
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
		return;
	}
	if (json_is_number(value) && buffer_length(out) == 0)
		write_number(out, json_number_value(value));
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
	sheet_add_cell(&records->reading->sheet, buffer_text(&records->cell));
	records->reading->sheet.bytes.failed |= records->cell.failed;
	buffer_truncate(&records->cell, 0);
}

/* The first pass: it notes the keys of an item that is an object. */
static void
note_keys(struct records *records, const char *name, json_t *item)
{
	const char *key;
	json_t *value;

	(void)name;
	if (!json_is_object(item))
		return;
	json_object_foreach (item, key, value) {
		size_t i = 0;
		while (i < records->key_count && strcmp(records->keys[i], key) != 0)
			i++;
		if (i == records->key_count && i + 1 < COLUMNS_MAX)
			records->keys[records->key_count++] = key;
	}
}

/* The second pass. An item's name, where it has one, is its first cell. */
static void
add_row(struct records *records, const char *name, json_t *item)
{
	if (name != NULL)
		sheet_add_cell(&records->reading->sheet, text_of(name));
	if (json_is_object(item))
		for (size_t i = 0; i < records->key_count; i++)
			add_value(records, json_object_get(item, records->keys[i]));
	else if (json_is_array(item) && name == NULL)
		for (size_t i = 0; i < json_array_size(item); i++)
			add_value(records, json_array_get(item, i));
	else
		add_value(records, item);
	sheet_end_row(&records->reading->sheet, ++records->items);
}

/* An object's items are named by its keys, unless those only file its lists. */
static void
visit_items(struct records *records, json_t *items, bool is_filed,
    void (*visit)(struct records *records, const char *name, json_t *item))
{
	const char *key;
	json_t *value;

	for (size_t i = 0; i < json_array_size(items); i++)
		visit(records, NULL, json_array_get(items, i));
	json_object_foreach (items, key, value)
		if (is_filed)
			visit_items(records, value, false, visit);
		else
			visit(records, key, value);
}

/* What the members of an object are like. */
struct members {
	size_t count, containers, lists;
	size_t filing;    /* keys that are a number or one letter */
	size_t described; /* plain values under a known name, such as "title" */
	bool has_word, has_sentence;
	const char *container_key; /* the last */
};

static struct members
survey_members(json_t *object)
{
	struct members found = { .count = json_object_size(object) };
	const char *key;
	json_t *value;

	json_object_foreach (object, key, value) {
		const char *first = json_string_value(json_array_get(value, 0));
		struct text rest = text_of(key);
		found.containers += is_container(value);
		found.lists += json_is_array(value);
		found.container_key = is_container(value) ? key : found.container_key;
		found.has_sentence |= first != NULL && cell_is_sentence(text_of(first));
		found.filing += text_is_digits(rest) ||
		    (rest.length > 0 && text_rune(&rest) > 0 && rest.length == 0);
		if (found.count > COLUMNS_MAX || is_container(value))
			continue;
		found.described += cell_is_heading(text_of(key));
		found.has_word |= json_is_string(value) &&
		    cell_heading(text_of(key)) == HEADING_WORDS &&
		    !cell_is_sentence(text_of(json_string_value(value)));
	}
	return found;
}

/* What is inside {"words": ...} or {"title": "Pets", "pets": ...}; or under the key of column=. */
static json_t *
unwrap(struct reading *reading, json_t *value)
{
	while (json_is_object(value)) {
		const char *column = reading->options.column;
		if (column != NULL && is_container(json_object_get(value, column))) {
			reading->options.column = NULL;
			return json_object_get(value, column);
		}
		const struct members members = survey_members(value);
		if (members.containers != 1 || members.has_word)
			break;
		const bool names_words =
		    cell_heading(text_of(members.container_key)) == HEADING_WORDS ||
		    strcmp(members.container_key, "data") == 0;
		const bool is_one_entry = members.count == 1 &&
		    (members.has_sentence || reading->reader->use == LIST_DEFINITIONS);
		if (!names_words && (members.described + 1 < members.count || is_one_entry))
			break;
		value = json_object_get(value, members.container_key);
	}
	return value;
}

/* {"pets": ["cat"], "birds": ["emu"]} looks just like {"big": ["large"], "wet": ["damp"]}. */
static bool
check_keys_are_words(const struct records *records, json_t *object, struct members members)
{
	const struct reading *reading = records->reading;
	bool has_heading = false;

	for (size_t i = 0; i < records->key_count; i++)
		has_heading |= cell_heading(text_of(records->keys[i])) != HEADING_UNKNOWN;
	if (members.containers == 0 || members.has_sentence || has_heading ||
	    reading->options.column != NULL || reading->reader->use == LIST_DEFINITIONS)
		return true;
	return reading_ask(reading, 1,
	    "add column= with the key of the right list, format=words for all lists, or column=1 for the keys",
	    "the key %s could be a word, or the name of a list",
	    quote(text_of(json_object_iter_key(json_object_iter(object)))).text);
}

static void
add_header(struct records *records, bool has_names)
{
	struct sheet *sheet = &records->reading->sheet;

	if (has_names)
		sheet_add_cell(sheet, TEXT("key"));
	for (size_t i = 0; i < records->key_count; i++)
		sheet_add_cell(sheet, text_of(records->keys[i]));
	sheet_end_row(sheet, 1);
}

bool
records_read(struct reading *reading, json_t *root)
{
	struct records records = { .reading = reading };
	json_t *items = unwrap(reading, root);
	const struct members members = survey_members(items);
	const bool is_words = reading->options.format == FORMAT_WORDS;
	const bool is_record =
	    members.has_word && members.described + members.containers == members.count;
	const bool is_filed =
	    members.lists == members.count && (is_words || members.filing == members.count);
	const bool has_names = json_is_object(items) && !is_filed && !is_record;

	reading->is_json = true;
	reading->form = is_words ? FORM_WORDS : FORM_TABLE;
	reading->form_name = has_names ? "a JSON object" : "a JSON list";
	items = is_record ? json_pack("[O]", items) : json_incref(items);
	visit_items(&records, items, is_filed, note_keys);
	const bool ok = !has_names || check_keys_are_words(&records, items, members);
	if (records.key_count > 0) {
		add_header(&records, has_names);
		reading->options.header = HEADER_YES;
	} else if (has_names || is_filed || !json_is_array(first_value(items))) {
		reading->options.header = HEADER_NO; /* only a list of rows can have one */
		reading->form = has_names ? FORM_GLOSSARY : reading->form;
	}
	visit_items(&records, items, is_filed, add_row);
	json_decref(items);
	buffer_free(&records.cell);
	return ok;
}
