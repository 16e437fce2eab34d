/* Errors that end the program: a line on standard error, with --json an object too, and exit 2. */
#ifndef CLIENT_OUTPUT_FAIL_H
#define CLIENT_OUTPUT_FAIL_H

#include "client/output/output.h"
#include "proto/reply.h"

void fail_in_json(void);

/* The code is for --json. */
_Noreturn void fail(const char *code, const char *format, ...) PRINTF_LIKE(2);

/* The same, when standard error already has the cause. */
_Noreturn void fail_already_told(const char *code, const char *message);

/* Fails over what would not stay one token of a request. */
void require_one_token(const char *word);

/* Fails with the daemon's message, unless the reply is OK. */
void require_ok(const struct reply *reply);

/* The same; and then it keeps the reply in the store. */
struct reply require_kept(struct reply reply, struct buffer *store);

/* Fails over an error that every request would get, and not just this one. */
void require_usable(const struct reply *reply);

#endif
