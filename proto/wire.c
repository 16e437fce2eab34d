/* Looks names up in the protocol's schema, and takes replies apart. */
#include "proto/wire.h"

#include "proto/bounds.h"

#include "proto/error.h"

/* ---- Verbs, options and fields ---- */

const char *const option_names[OPTIONS] = {
#define RULE(name, key, ...) [OPTION_##name] = (key),
#define OPTION(name, key) [OPTION_##name] = (key),
#include "proto/schema.def"
};

const struct verb_schema verb_schemas[VERBS + 1] = {
#define VERB(verb, file, ...) [VERB_##verb] = { .name = #verb, __VA_ARGS__ },
#include "proto/schema.def"
	[VERB_UNKNOWN] = { .name = "" },
};

enum verb
verb_find(struct text name)
{
	enum verb verb = 0;

	while (verb < VERBS && !text_is(name, verb_schemas[verb].name))
		verb++;
	return verb;
}

enum option
option_find(struct text key, option_set among)
{
	for (; among != 0; among &= among - 1)
		if (text_is(key, option_names[__builtin_ctzll(among)]))
			return (enum option)__builtin_ctzll(among);
	return OPTIONS;
}

static enum field
find_listed(const enum field *fields, struct text key)
{
	for (size_t i = 0; i < LINE_FIELDS_MAX && fields[i] != FIELD_NONE; i++)
		if (text_equal(key, field_key(fields[i])))
			return fields[i];
	return FIELD_NONE;
}

enum field
field_find(enum verb verb, struct text key)
{
	const struct verb_schema *schema = &verb_schemas[verb];
	enum field field = find_listed(schema->status, key);

	if (field == FIELD_NONE)
		field = find_listed(schema->data, key);
	if (field != FIELD_NONE)
		return field;
	/* `points` is both a rule and a number. It is the rule only in a reply that lists rules. */
	for (field = FIELD_NONE + 1; field < FIELDS; field++) {
		const bool shares_key = field_schema(field)->json_key != NULL;
		if (text_equal(key, field_key(field)) && (schema->reports_rule_keys || !shares_key))
			return field;
	}
	return FIELD_NONE;
}

bool
part_read(struct text text, uint64_t *number, uint64_t *parts, struct error *error)
{
	struct text rest = text, first;

	text_split(&rest, '/', &first);
	if (rest.at == NULL || !text_number(rest, 1, PARTS_MAX, parts) ||
	    !text_number(first, 1, *parts, number))
		return FAIL(error, ERROR_USAGE,
		    "part must be K/N, with K from 1 to N, such as 3/64, not %s", quote(text).text);
	return true;
}

/* ---- Taking a reply apart ---- */

bool
reply_parse(struct reply *reply, struct text data, struct text status)
{
	struct text rest = status, word;

	*reply = (struct reply){ .data = data, .status = status };
	if (!text_split(&rest, ' ', &word))
		return false;
	if (quote_first_unsafe(status) < status.length || text_has(data, '\033'))
		return false;
	reply->ok = text_equal(word, TEXT("OK"));
	if (reply->ok) {
		reply->fields = rest;
		return true;
	}
	reply->data.length = 0;
	if (!text_equal(word, TEXT("ERR")))
		return false;
	if (!text_split(&rest, ' ', &reply->code))
		return false;
	reply->message = rest.at != NULL ? rest : reply->code;
	return true;
}

bool
reply_keep(struct reply *reply, struct buffer *store)
{
	buffer_truncate(store, 0);
	buffer_add(store, reply->data);
	buffer_add(store, reply->status);
	if (store->failed)
		return false;
	const struct text kept = buffer_text(store);
	return reply_parse(
	    reply, text_first(kept, reply->data.length), text_after(kept, reply->data.length));
}

bool
reply_next_row(struct text *data, struct row *row)
{
	if (data->length == 0)
		return false;
	if (!text_split(data, '\n', &row->fields))
		return false;
	text_skip(&row->fields, TEXT("* "));
	row->line = row->fields;
	return text_split(&row->fields, ' ', &row->head);
}

bool
reply_take_field(struct text *fields, enum field field, struct text *value)
{
	const struct text key_and_equals = text_after(field_schema(field)->label, 1);

	while (text_split(fields, ' ', value))
		if (text_skip(value, key_and_equals))
			return true;
	return false;
}

struct text
reply_field(struct text fields, enum field field)
{
	struct text value;

	if (!reply_take_field(&fields, field, &value))
		return TEXT("");
	return value;
}

uint64_t
reply_number(struct text fields, enum field field)
{
	uint64_t number = 0;

	text_number(reply_field(fields, field), 0, UINT64_MAX, &number);
	return number;
}
