/* A connection to the daemon. Any failure of it ends the program, with one clear line. */
#ifndef CLIENT_CONNECTION_H
#define CLIENT_CONNECTION_H

#include "client/programs.h"
#include "proto/buffer.h"
#include "proto/wire.h"

/* ---- One request at a time ---- */

enum { CONNECTIONS_MAX = 64 }; /* that can be waited on together */

struct connection {
	struct peer peer;
	uint64_t timeout;
	uint64_t silent_since; /* when we began to wait for it; 0 if we have just heard from it */
	struct buffer out, in;
	size_t scanned; /* the bytes at the front of `in` that are known to be data lines */
	bool ended;     /* the daemon has closed it */
	/* If set, it is called with each data line as it comes, and with "" while we wait. */
	void (*watch)(void *context, struct text line);
	void *watcher;
};

/* Connects, and chooses the dictionary and the rules. */
void connection_open(struct connection *connection, const struct daemon_choice *choice);
void connection_close(struct connection *connection);

/* Sends one request, and waits. The reply is good until the connection is next used. */
struct reply connection_ask(struct connection *connection, const char *format, ...) PRINTF_LIKE(2);

/* The same, but an error from the daemon ends the program. */
struct reply connection_ask_ok(struct connection *connection, const char *format, ...)
    PRINTF_LIKE(2);

/* Like connection_ask(), for a request that the caller has written to `out`, without a newline. */
struct reply connection_send(struct connection *connection);

/* ---- Streams of requests ---- */

/*
 * A stream sends a request for each of any number of items, without waiting for the replies, and
 * in constant memory. It reads while it writes, or both sides would wait for ever. It prints the
 * results so far whenever it must wait, so another program can talk to it through two pipes.
 */
struct stream {
	struct connection *connections; /* they take the items in turn */
	size_t connection_count;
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
