/* A reply's fields as plain columns, with a space between them: what a pipe gets. */
#ifndef CLIENT_OUTPUT_COLUMNS_H
#define CLIENT_OUTPUT_COLUMNS_H

#include "proto/reply.h"

/* Columns are named, so that a field that a later daemon adds does not become one. */
#define COLUMNS(...) ((const enum field[]){ __VA_ARGS__, FIELD_NONE })

/* Prints the values of those fields and of any that show= added, and ends the line. */
void columns_print(struct text fields, const enum field *columns);

/* Prints a line for each row: its head, and those fields. */
void columns_print_rows(const struct reply *reply, const enum field *columns);

#endif
