/* Writes a reply. A line is reply_ok() or reply_data(), any number of fields, and reply_end(). */
#ifndef SERVICE_REPLY_H
#define SERVICE_REPLY_H

#include "game/notation.h"
#include "search/solve.h"

void reply_error(struct buffer *out, const struct error *error);
void reply_path(struct buffer *out, struct cells path);
void reply_word(struct buffer *out, const struct word *word);
void reply_size(struct buffer *out, const struct board *board);
void reply_board(struct buffer *out, const struct board *board);

/* score= longest= count= */
void reply_totals(struct buffer *out, const struct totals *totals);

static inline void
reply_ok(struct buffer *out)
{
	buffer_add(out, TEXT("OK"));
}

static inline void
reply_data(struct buffer *out, struct text head)
{
	buffer_add(out, TEXT("* "));
	buffer_add(out, head);
}

/* Gives true, so that a command can end with it. */
static inline bool
reply_end(struct buffer *out)
{
	buffer_add_byte(out, '\n');
	return true;
}

/* Begins a field, whose value the caller then appends. */
static inline void
reply_key(struct buffer *out, enum field field)
{
	buffer_add(out, field_schema(field)->label);
}

/* For a caller that has made room: the most that the field takes, and the field itself. */
static inline size_t
reply_path_bytes(struct cells path)
{
	return field_schema(FIELD_PATH)->label.length + path.count * sizeof("65535");
}

static inline char *
reply_write_path(char *out, struct cells path)
{
	const struct text label = field_schema(FIELD_PATH)->label;

	out = mempcpy(out, label.at, label.length);
	for (uint32_t i = 0; i < path.count; i++) {
		out = number_write(out, path.each[i]);
		*out++ = ',';
	}
	return out - 1;
}

/* A whole field. These do not compile unless the schema gives the field that type. */
#define REPLY_TEXT(out, field, text) REPLY_FIELD(out, field, TYPE_STRING, buffer_add(out, text))
#define REPLY_STRING(out, field, string) REPLY_TEXT(out, field, text_of(string))
#define REPLY_NUMBER(out, field, number) \
	REPLY_FIELD(out, field, TYPE_NUMBER, buffer_add_number(out, number))
#define REPLY_YES_NO(out, field, yes) \
	REPLY_FIELD(out, field, TYPE_YES_NO, \
	    (yes) ? buffer_add(out, TEXT("yes")) : buffer_add(out, TEXT("no")))

#define REPLY_FIELD(out, field, type, add_value) \
	do { \
		_Static_assert(TYPE_OF_##field == (int)(type), \
		    #field " has another type in proto/schema.def"); \
		reply_key(out, field); \
		add_value; \
	} while (false)

#endif
