/*
 * Runs one line of input as a request, and appends its reply to a buffer. This is the server's only
 * way to the commands.
 */
#ifndef SERVICE_DISPATCH_H
#define SERVICE_DISPATCH_H

#include "service/command.h"

enum dispatch_result {
	DISPATCH_DONE,
	DISPATCH_CLOSE,      /* once the reply is sent; run nothing after it */
	DISPATCH_DEFER,      /* nothing was done: it needs a worker */
	DISPATCH_DEFER_LONG, /* and will hold that worker for all of its time */
};

struct dispatch {
	struct session *session;
	struct executor *executor; /* with its work begun */
	struct buffer *out;
	const struct line_sender *sender;
};

enum dispatch_result dispatch_line(const struct dispatch *dispatch, struct text line);

/* Answers a request that cannot be run. The line may be just its beginning. */
enum dispatch_result dispatch_refuse(
    const struct dispatch *dispatch, struct text line, const struct error *error);

#endif
