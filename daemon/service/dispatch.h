/* The server's way in: a line goes in, and its reply is appended to a buffer. */
#ifndef SERVICE_DISPATCH_H
#define SERVICE_DISPATCH_H

#include "service/command.h"

enum disposal {
	DISPOSAL_DONE,
	DISPOSAL_CLOSE,      /* once the reply is sent; run nothing after it */
	DISPOSAL_DEFER,      /* nothing was done: it needs a worker */
	DISPOSAL_DEFER_LONG, /* and will hold that worker for all of its time */
};

struct dispatch {
	struct session *session;
	struct executor *executor; /* with its work begun */
	struct buffer *out;
	const struct courier *courier;
};

enum disposal dispatch_line(const struct dispatch *dispatch, struct text line);

/* Answers a request that cannot be run. The line may be just its beginning. */
enum disposal dispatch_refuse(
    const struct dispatch *dispatch, struct text line, const struct error *error);

#endif
