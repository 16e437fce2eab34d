/*
 * A stream sends a request for each of any number of items, without waiting for the replies, and
 * in constant memory. It reads while it writes, or both sides would wait for ever. It prints the
 * results so far whenever it must wait, so another program can talk to it through two pipes.
 */
#ifndef CLIENT_STREAM_H
#define CLIENT_STREAM_H

#include "client/connection.h"

struct stream {
	struct connection *connection;
	/*
	 * How many connections to use: 1 if the requests depend on each other. JOBS_AUTO is one for
	 * each of the daemon's threads, once the stream proves long.
	 */
	uint64_t jobs;
	/* The items are what `next` gives until it fails, or else the lines of standard input. */
	bool (*next)(void *context, struct text *item);
	/* Appends a request for the item, but no newline. Returns false to skip the item. */
	bool (*request)(void *context, struct text item, struct buffer *out);
	/* Is given each reply, in order, with its item. A long item has been cut short. */
	void (*answer)(void *context, struct text item, const struct reply *reply);
	void *context;
	const char *unit; /* for the line of progress, or NULL for none */
	bool raw;         /* send the requests exactly as they are */

	uint64_t asked, answered;
	bool ended; /* no more items; `request` may set it */
};

void stream_run(struct stream *stream);

#endif
