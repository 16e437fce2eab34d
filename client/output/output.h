/* Results go to standard output, and all else to standard error. */
#ifndef CLIENT_OUTPUT_OUTPUT_H
#define CLIENT_OUTPUT_OUTPUT_H

#include "proto/util/buffer.h"

void output_init(void);
void output_errors_as_json(void);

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

/* Complains, and exits with status 2. The code is for --json. */
_Noreturn void fail(const char *code, const char *format, ...) PRINTF_LIKE(2);

/* The same, when standard error already has the cause. */
_Noreturn void fail_already_told(const char *code, const char *message);

void *require_memory(void *allocated);

/* Refuses what would not stay one token of a request. */
void require_one_token(const char *word);

#endif
