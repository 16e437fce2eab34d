#include "tests/property/reply_shape.h"

static bool
has_type(struct text value, enum field field)
{
	struct text item, key;
	bool numbers = true;

	switch (field_schema(field)->type) {
	case TYPE_NUMBER:
		return text_is_digits(value);
	case TYPE_NUMBERS:
		while (text_split(&value, ',', &item))
			numbers &= text_is_digits(item);
		return numbers;
	case TYPE_PATHS:
		while (text_split(&value, '/', &item))
			numbers &= has_type(item, FIELD_PATH);
		return numbers;
	case TYPE_COUNTS:
		while (!text_is(value, "-") && text_split(&value, ',', &item))
			numbers &= text_split(&item, ':', &key) && text_is_digits(key) &&
			    text_is_digits(item);
		return numbers;
	case TYPE_YES_NO:
		return text_is(value, "yes") || text_is(value, "no");
	default:
		return value.length > 0;
	}
}

static bool
fields_fit(struct text line, const enum field *allowed, bool *seen)
{
	struct text token, key, value;

	while (text_token(&line, &token)) {
		if (!text_option(token, &key, &value))
			return false;
		while (*allowed != FIELD_NONE && !text_equal(key, field_key(*allowed)))
			allowed++;
		if (*allowed == FIELD_NONE || !has_type(value, *allowed))
			return false;
		seen[*allowed++] = true;
	}
	return true;
}

static bool
data_fits(struct text line, const enum field *allowed, bool *seen)
{
	struct text head;

	if (*allowed == FIELD_NONE || !text_token(&line, &head) || !has_type(head, *allowed))
		return false;
	seen[*allowed] = true;
	return field_schema(*allowed)->type == TYPE_LINE || fields_fit(line, allowed + 1, seen);
}

static bool
status_fits(struct text line, const struct verb_schema *schema, bool *seen)
{
	enum field allowed[LINE_FIELDS_MAX + RULE_KEYS] = { FIELD_NONE };
	size_t count = 0;

	for (; schema->status[count] != FIELD_NONE; count++)
		allowed[count] = schema->status[count];
	for (enum rule key = 0; schema->reports_rule_keys && key < RULE_KEYS; key++)
		allowed[count++] = field_of_rule(key);
	return fields_fit(line, allowed, seen);
}

bool
reply_fits_schema(enum verb verb, struct text reply, struct fields_seen *seen)
{
	const struct verb_schema *schema = &verb_schemas[verb];
	struct text line = TEXT("");

	while (text_line(&reply, &line) && text_skip(&line, TEXT("* ")))
		if (!data_fits(line, schema->data, seen->data))
			return false;
	return reply.length == 0 && text_skip(&line, TEXT("OK")) &&
	    status_fits(line, schema, seen->status);
}
