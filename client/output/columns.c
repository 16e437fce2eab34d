#include "client/output/columns.h"

#include "client/output/fail.h"

/* Fields keep their order, so one pass finds them all. */
void
columns_print(struct text fields, const enum field *columns)
{
	struct buffer *out = output();
	struct text value;

	for (; *columns != FIELD_NONE; columns++) {
		if (!reply_take_field(&fields, *columns, &value))
			fail("connection", "the daemon's reply has no %.*s=; is it boggled?",
			    TEXT_ARGS(field_key(*columns)));
		buffer_add(out, value);
		buffer_add_byte(out, columns[1] != FIELD_NONE ? ' ' : '\n');
	}
}

void
columns_print_rows(const struct reply *reply, const enum field *columns)
{
	struct row row;

	for (struct text data = reply->data; reply_next_row(&data, &row);) {
		buffer_add(output(), row.head);
		buffer_add_byte(output(), ' ');
		columns_print(row.fields, columns);
	}
}
