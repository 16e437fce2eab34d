/* One connection to the daemon. Any failure of it ends the program, with one clear line. */
#ifndef CLIENT_NET_CONNECTION_H
#define CLIENT_NET_CONNECTION_H

#include <poll.h>

#include "client/net/find_daemon.h"
#include "proto/reply.h"

enum { CONNECTIONS_MAX = 64 }; /* that can be waited on together */

struct connection {
	struct peer peer;
	uint64_t timeout, last_heard;
	struct buffer out, in;
	size_t scanned; /* the data lines at the front of `in` */
	bool ended;
	/* If set, it sees each data line as it comes; and an empty one as time passes. */
	void (*watch)(void *context, struct text line);
	void *watcher;
};

/* Connects, and chooses the dictionary and the rules. */
void connection_open(struct connection *connection, const struct daemon_choice *choice);
void connection_close(struct connection *connection);

/* Ends the request that has been appended to `out`. */
void connection_end_request(struct connection *connection);

/* Sends one request and waits. The reply is good until the connection is next used. */
struct reply connection_ask(struct connection *connection, const char *format, ...) PRINTF_LIKE(2);

/* For streams. Takes the next reply, if all of it has come. */
bool connection_take(struct connection *connection, struct reply *reply);

/*
 * Sends and receives on the connections until something happens there or on standard input, if that
 * is wanted; and says whether input is ready. `awaited` is the connection that owes the next reply,
 * or NULL.
 */
bool connection_wait(
    struct connection *connections, size_t count, struct connection *awaited, bool wants_input);

#endif
