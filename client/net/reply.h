/* A whole reply, as text that points into the link's buffer. */
#ifndef CLIENT_NET_REPLY_H
#define CLIENT_NET_REPLY_H

#include "proto/util/text.h"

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
};

/* Fails if the line is no status line. */
bool reply_parse(struct reply *reply, struct text data, struct text status);
bool reply_next_row(struct text *data, struct row *row);

/* The value of a field; empty if it is not there. */
struct text reply_field(struct text fields, const char *key);
uint64_t reply_number(struct text fields, const char *key);

/* Prints the values of the fields that are named, as "score longest count", and ends the line. */
void reply_print(struct text fields, const char *keys);

/* Prints a line for each row: its head, and those fields. */
void reply_print_rows(const struct reply *reply, const char *keys);

/* Exits with the daemon's message, unless the reply is OK. */
void reply_require_ok(const struct reply *reply);

/* Exits over an error that every request would get, and not just this one. */
void reply_require_usable(const struct reply *reply);

#endif
