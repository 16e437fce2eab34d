/* Results go to standard output, through one buffer; all else goes to standard error. */
#ifndef CLIENT_OUTPUT_OUTPUT_H
#define CLIENT_OUTPUT_OUTPUT_H

#include "proto/util/buffer.h"

/* The exit status. */
enum status { STATUS_OK, STATUS_NO, STATUS_ERROR };

enum { MESSAGE_BYTES = 2048 };

void output_init(void);

/* The results that are not yet written; append to it. */
struct buffer *output(void);
void output_printf(const char *format, ...) PRINTF_LIKE(1);

/* A failed write is fatal. */
void output_flush(void);
void output_finish(void);

bool output_is_terminal(void);
bool output_has_colour(void);
size_t output_width(void);

/* Replaces the line of progress, if standard error is a terminal and the work has taken a while. */
void progress_show(const char *format, ...) PRINTF_LIKE(1);

/* A line on standard error. */
void complain(const char *format, ...) PRINTF_LIKE(1);

/* For what has taken over the terminal, and must give it back first; or NULL. */
void output_before_complaint(void (*call)(void));

/* Writes what it can of the results, and exits with STATUS_ERROR. */
_Noreturn void output_exit_failed(void);

/* Returns its argument; but if that is NULL, it complains and exits. */
void *require_memory(void *allocated);

#endif
