#include "client/output/columns.h"

#include "client/output/fail.h"

/* Fields keep their order, so one pass finds them all. */
void
columns_print(struct text fields, const char *keys)
{
	struct buffer *out = output();
	struct text key, value;

	for (struct text rest = text_of(keys); text_split(&rest, ' ', &key);) {
		if (!reply_take_field(&fields, key, &value))
			fail("connection", "the daemon's reply has no %.*s=; is it boggled?",
			    TEXT_ARGS(key));
		buffer_add(out, value);
		buffer_add_byte(out, rest.at != NULL ? ' ' : '\n');
	}
}

void
columns_print_rows(const struct reply *reply, const char *keys)
{
	struct row row;

	for (struct text data = reply->data; reply_next_row(&data, &row);) {
		buffer_add(output(), row.head);
		buffer_add_byte(output(), ' ');
		columns_print(row.fields, keys);
	}
}
