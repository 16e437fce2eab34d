#include "proto/reply.h"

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
reply_keep(struct reply *reply, struct buffer *store)
{
	buffer_truncate(store, 0);
	buffer_add(store, reply->data);
	buffer_add(store, reply->status);
	return !store->failed &&
	    reply_parse(reply, text_first(buffer_text(store), reply->data.length),
	        text_after(buffer_text(store), reply->data.length));
}

bool
reply_next_row(struct text *data, struct row *row)
{
	if (data->length == 0 || !text_split(data, '\n', &row->fields))
		return false;
	text_skip(&row->fields, TEXT("* "));
	row->line = row->fields;
	return text_split(&row->fields, ' ', &row->head);
}

bool
reply_take_field(struct text *fields, enum field field, struct text *value)
{
	while (text_split(fields, ' ', value))
		if (text_skip(value, field_key(field)) && text_skip(value, TEXT("=")))
			return true;
	return false;
}

struct text
reply_field(struct text fields, enum field field)
{
	struct text value;

	return reply_take_field(&fields, field, &value) ? value : TEXT("");
}

uint64_t
reply_number(struct text fields, enum field field)
{
	uint64_t number = 0;

	text_number(reply_field(fields, field), 0, UINT64_MAX, &number);
	return number;
}
