/* Reads a reply: its status line, its data lines and their fields. Nothing is copied. */
#ifndef PROTO_REPLY_H
#define PROTO_REPLY_H

#include "proto/schema.h"
#include "proto/util/buffer.h"

struct reply {
	bool ok;
	struct text data;          /* the data lines; take them with reply_next_row() */
	struct text status;        /* the whole of that line */
	struct text fields;        /* after OK */
	struct text code, message; /* after ERR */
};

/* A data line: its first token, and the fields after it. */
struct row {
	struct text head, fields;
	struct text line; /* both */
};

/* Fails if the line is no status line. */
bool reply_parse(struct reply *reply, struct text data, struct text status);

/* Copies its text into the store, which is emptied first, so that it outlasts the connection's. */
bool reply_keep(struct reply *reply, struct buffer *store);
bool reply_next_row(struct text *data, struct row *row);

/* The value of a field; empty if it is not there. */
struct text reply_field(struct text fields, enum field field);
uint64_t reply_number(struct text fields, enum field field);

/* Takes fields up to and including that one. */
bool reply_take_field(struct text *fields, enum field field, struct text *value);

#endif
