#include "client/output/columns.h"

#include "client/output/fail.h"

/* A reply has these only if show= asked for them, and they come last. */
static void
print_shown(struct text fields)
{
	static const enum field shown[] = { FIELDS_SHOWN, FIELD_LENGTHS };

	for (size_t i = 0; i < COUNT_OF(shown) && fields.length > 0; i++) {
		const struct text value = reply_field(fields, shown[i]);
		if (value.length > 0)
			output_printf(" %.*s", TEXT_ARGS(value));
	}
}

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
		if (columns[1] != FIELD_NONE)
			buffer_add_byte(out, ' ');
	}
	print_shown(fields);
	buffer_add_byte(out, '\n');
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
