/* A connection to the daemon. Any failure of it ends the program, with one clear line. */
#ifndef CLIENT_CONNECTION_H
#define CLIENT_CONNECTION_H

#include "client/programs.h"
#include "proto/buffer.h"
#include "proto/wire.h"

struct connection {
	struct peer peer;
	const struct daemon_choice *choice;
	uint64_t silent_since; /* when we began to wait for it; 0 if we have just heard from it */
	struct buffer out, in;
	size_t scanned; /* the bytes at the front of `in` that are known to be data lines */
	bool ended;     /* the daemon has closed it */
	bool has_words; /* it has been given words of its own, which another would lack */
	size_t owed;    /* the replies that are still to be taken, in a stream or while it joins */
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

/* To send many requests at once, write and end each, and then await as many replies. */
void connection_end_request(struct connection *connection);
struct reply connection_await(struct connection *connection);

/* ---- For several connections at once ---- */

/*
 * Opens another connection to the same daemon, with the same dictionary and rules. It does not wait
 * for the daemon, and a failure is no error: connection_finish_joining() tells how it went.
 */
bool connection_begin_joining(struct connection *connection, struct connection *first);

/*
 * Returns the daemon's count of threads once it has taken the connection; and 0 until then, or if
 * it has refused.
 */
uint64_t connection_finish_joining(struct connection *connection);

/* Takes the next reply, if all of it has come. */
bool connection_take_reply(struct connection *connection, struct reply *reply);

/*
 * Sends and receives on the connections until something happens there or on standard input, if that
 * is wanted; and says whether input is ready. `awaited` is the connection that owes the next reply,
 * or NULL.
 */
bool connections_wait(struct connection *const *connections, size_t count,
    struct connection *awaited, bool wants_input);

#endif
