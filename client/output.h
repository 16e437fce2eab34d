/*
 * What the client prints. Results go to standard output, through one buffer. Progress and errors go
 * to standard error.
 */
#ifndef CLIENT_OUTPUT_H
#define CLIENT_OUTPUT_H

#include <jansson.h>

#include "proto/buffer.h"
#include "proto/wire.h"

/* ---- Results ---- */

/* The exit status. */
enum status { STATUS_OK, STATUS_NO, STATUS_ERROR };

void output_init(void);

/* The results that are not yet written; append to it. */
struct buffer *output(void);
void output_printf(const char *format, ...) PRINTF_LIKE(1);

/* Writes the results so far. A failure ends the program. */
void output_flush(void);

/* The same, for the last time. It also wipes the line of progress. */
void output_finish(void);

bool output_is_terminal(void);
bool output_has_colour(void);
size_t output_width(void);

/* Replaces the line of progress, if standard error is a terminal and the work has taken a while. */
void progress_show(const char *format, ...) PRINTF_LIKE(1);

/* ---- Text on a terminal ---- */

#define BOLD "\033[1m"
#define DIM "\033[2m"
#define MARKED "\033[1;7m"
#define PLAIN "\033[0m"

/* Returns one of those escapes; or "", if colour is not wanted. */
const char *style(const char *escape);

/* Items that run on over lines of the terminal, each of which has the same indent. */
struct wrap {
	size_t indent, column, width;
};

/* The caller has already written the first line up to the indent. */
struct wrap wrap_begin(size_t indent);

/* Prints a space and the item, on a new line if this one has no room. */
void wrap_add(struct wrap *wrap, struct text item);

/* ---- JSON ---- */

/* Text that is not UTF-8 is given with escapes. */
json_t *json_of_text(struct text text);

/* An OK reply as an object, and data lines as an array. The schema gives the values' types. */
json_t *json_of_reply(enum verb verb, const struct reply *reply);
json_t *json_of_rows(enum verb verb, struct text data);

/* Each prints one object on one line. The first frees it. */
void json_print(json_t *object);
void json_print_reply(enum verb verb, const struct reply *reply);
void json_print_error(struct text code, struct text message);

/* ---- Errors ---- */

/* Prints "bogglec: " and the message on standard error. */
void complain(const char *format, ...) PRINTF_LIKE(1);

/* Sets a function that gives the terminal back before a complaint is printed; or NULL. */
void output_before_complaint(void (*call)(void));

/* Complains, and exits with STATUS_ERROR. The code is for --json. */
_Noreturn void fail(const char *code, const char *format, ...) PRINTF_LIKE(2);

/* The same without the complaint, for when standard error already has the cause. */
_Noreturn void fail_already_told(const char *code, const char *message);

/* From now on, a failure also prints a JSON object. */
void fail_in_json(void);

/* Returns its argument; but if that is NULL, it complains and exits. */
void *require_memory(void *allocated);

/* The text as a new C string. */
char *require_copy(struct text text);

/* Returns the array of `count` items, with room for one more. It begins as NULL. */
void *require_room(void *array, size_t count, size_t size);

/* Complains and exits if the buffer ran out of memory. */
void require_buffer(const struct buffer *buffer);

/* Fails if the word would not be one token in a request. */
void require_one_token(const char *word);

/* Fails with the daemon's message, unless the reply is OK. */
void require_ok(const struct reply *reply);

/* The same. It then copies the reply into the store, so that it outlasts the next request. */
struct reply require_kept(struct reply reply, struct buffer *store);

/* Fails if the reply is an error that every later request would get too, such as a bad option. */
void require_usable(const struct reply *reply);

/* ---- Plain columns, which is what a pipe gets ---- */

/* Columns are named, so that a field that a later daemon adds does not become one. */
#define COLUMNS(...) ((const enum field[]){ __VA_ARGS__, FIELD_NONE })

/* Prints the values of those fields and of any that show= added, and ends the line. */
void columns_print(struct text fields, const enum field *columns);

/* Prints a line for each row: its head, and those fields. */
void columns_print_rows(const struct reply *reply, const enum field *columns);

#endif
