/* A reply's fields as plain columns, with a space between them: what a pipe gets. */
#ifndef CLIENT_OUTPUT_COLUMNS_H
#define CLIENT_OUTPUT_COLUMNS_H

#include "proto/reply.h"

/* Prints the values of the fields that are named, as "score longest count", and ends the line. */
void columns_print(struct text fields, const char *keys);

/* Prints a line for each row: its head, and those fields. */
void columns_print_rows(const struct reply *reply, const char *keys);

#endif
