/*
 * Runs one line of input as a request, and appends its reply to a buffer. This is the server's only
 * way to the commands.
 */
#ifndef SERVICE_DISPATCH_H
#define SERVICE_DISPATCH_H

#include "service/command.h"

enum dispatch_result {
	DISPATCH_DONE,
	DISPATCH_TIMED_OUT,
	DISPATCH_NO_VERB, /* done, but it was a blank line, a comment or an unknown verb */
	DISPATCH_CLOSE,   /* once the reply is sent; run nothing after it */
	/* From here on nothing was done yet. It needs: */
	DISPATCH_WORKER,
	DISPATCH_OPEN_ENDED_WORKER, /* one that it will not give up */
	DISPATCH_RELOAD,            /* a reload, and then dispatch_reloaded() */
};

struct dispatch {
	struct session *session;
	struct executor *executor; /* with its work begun */
	struct buffer *out;
	const struct line_sender *sender;
};

enum dispatch_result dispatch_line(const struct dispatch *dispatch, struct text line);

enum verb dispatch_verb(struct text line);

/* Answers a request that cannot be run. The line may be just its beginning. */
enum dispatch_result dispatch_refuse(
    const struct dispatch *dispatch, struct text line, const struct error *error);

enum dispatch_result dispatch_reloaded(
    const struct dispatch *dispatch, const struct reload_outcome *outcome);

static inline bool
dispatch_is_deferred(enum dispatch_result result)
{
	return result >= DISPATCH_WORKER;
}

#endif
