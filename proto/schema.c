#include "proto/schema.h"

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
	/* Rule keys come first, but `points` is theirs only for RULES. */
	for (field = FIELD_NONE + 1; field < FIELDS; field++)
		if (text_equal(key, field_key(field)) &&
		    (schema->reports_rule_keys || field_schema(field)->json_key == NULL))
			return field;
	return FIELD_NONE;
}
