#include "client/net/reply.h"

#include "client/output/output.h"
#include "proto/util/quote.h"

bool
reply_parse(struct reply *reply, struct text data, struct text status)
{
	struct text rest = status, word;

	*reply = (struct reply){ .data = data, .status = status };
	if (!text_split(&rest, ' ', &word) || quote_first_unsafe(status) < status.length ||
	    memchr(data.at, '\033', data.length) != NULL)
		return false;
	reply->ok = text_equal(word, TEXT("OK"));
	if (reply->ok) {
		reply->fields = rest;
		return true;
	}
	reply->data.length = 0;
	if (!text_equal(word, TEXT("ERR")) || !text_split(&rest, ' ', &reply->code))
		return false;
	reply->message = rest.at != NULL ? rest : reply->code;
	return true;
}

bool
reply_next_row(struct text *data, struct row *row)
{
	if (data->length == 0 || !text_split(data, '\n', &row->fields))
		return false;
	text_skip(&row->fields, TEXT("* "));
	return text_split(&row->fields, ' ', &row->head);
}

/* Takes fields up to and including the one with that key. */
static bool
take_field(struct text *fields, struct text key, struct text *value)
{
	while (text_split(fields, ' ', value))
		if (text_skip(value, key) && text_skip(value, TEXT("=")))
			return true;
	return false;
}

struct text
reply_field(struct text fields, const char *key)
{
	struct text value;

	return take_field(&fields, text_of(key), &value) ? value : TEXT("");
}

uint64_t
reply_number(struct text fields, const char *key)
{
	uint64_t number = 0;

	text_number(reply_field(fields, key), 0, UINT64_MAX, &number);
	return number;
}

/* Fields keep their order, so one pass finds them all. */
void
reply_print(struct text fields, const char *keys)
{
	struct buffer *out = output();
	struct text key, value;

	for (struct text rest = text_of(keys); text_split(&rest, ' ', &key);) {
		if (!take_field(&fields, key, &value))
			fail("connection", "the daemon's reply has no %.*s=; is it boggled?",
			    TEXT_ARGS(key));
		buffer_add(out, value);
		buffer_add_byte(out, rest.at != NULL ? ' ' : '\n');
	}
}

void
reply_print_rows(const struct reply *reply, const char *keys)
{
	struct row row;

	for (struct text data = reply->data; reply_next_row(&data, &row);) {
		buffer_add(output(), row.head);
		buffer_add_byte(output(), ' ');
		reply_print(row.fields, keys);
	}
}

void
reply_require_ok(const struct reply *reply)
{
	if (!reply->ok)
		fail(quote_bare(reply->code).text, "%.*s", TEXT_ARGS(reply->message));
}

void
reply_require_usable(const struct reply *reply)
{
	if (text_is(reply->code, "usage") || text_is(reply->code, "dict") ||
	    text_is(reply->code, "command"))
		reply_require_ok(reply);
}
