/*
 * A stream sends a request for each of any number of items, pipelined, in constant memory. It reads
 * while it writes, or both sides would wait for ever; and it writes out what it has whenever it
 * must wait, so it can be a coprocess.
 */
#ifndef CLIENT_NET_STREAM_H
#define CLIENT_NET_STREAM_H

#include "client/net/connection.h"

struct stream {
	struct connection *connections; /* they take the items in turn */
	size_t connection_count;
	/* The items are what `next` gives until it fails, or else the lines of standard input. */
	bool (*next)(void *context, struct text *item);
	/* Appends a request for the item, but no newline. Fails if there is none to send. */
	bool (*request)(void *context, struct text item, struct buffer *out);
	/* In order. A long item has been cut. */
	void (*answer)(void *context, struct text item, const struct reply *reply);
	void *context;
	const char *unit; /* for the line of progress, or NULL for none */
	bool raw;         /* send the requests exactly as they are */

	uint64_t asked, answered;
	bool ended; /* no more items; `request` may set it */
};

void stream_run(struct stream *stream);

#endif
