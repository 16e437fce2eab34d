/*
 * An event loop is a thread that owns some of the clients' connections. A connection moves bytes
 * between its socket and its pipeline, and closes without losing a reply. Once a connection has
 * been given to a loop, only that loop's thread touches it.
 */
#ifndef CONNECTION_H
#define CONNECTION_H

#include "pipeline.h"

enum { CONNECTION_READ_BYTES = 32 << 10 };

/* A client that has just been accepted. */
struct new_client {
	int fd;
	struct peer peer;
	uint64_t idle_timeout;       /* 0 for never */
	atomic_size_t *counter;      /* already counts it; lowered when it is gone */
	const struct error *refusal; /* if set, it gets only this */
};

struct loop {
	struct event_base *base;
	struct pipeline_host host;
	TAILQ_HEAD(, connection) connections;
	atomic_size_t load;                   /* its connections, and those on their way to it */
	bool stopping;                        /* so the loop ends when its last connection does */
	char incoming[CONNECTION_READ_BYTES]; /* every connection reads into this first */

	pthread_t thread;
	bool running;
	struct mailbox mailbox;
	struct message stop, probe;
	atomic_bool answered_probe;
	struct event *stop_timer;
	bool has_cancelled; /* the requests that a stop could not wait for */
};

/* Starts the thread. The loop must be all zero. Call loop_finish() whether or not it succeeds. */
bool loop_start(struct loop *loop, struct pipeline_host host);

/* Gives the loop a client, from any thread. If it fails, the socket is still the caller's. */
bool loop_add_client(struct loop *loop, const struct new_client *client);

/* Whether the loop has run since it was last asked. */
bool loop_is_alive(struct loop *loop);

/* Tells the loop to answer the requests that have come, within a bounded time, and end. */
void loop_stop(struct loop *loop);

/* Waits for the loop to end, and frees it. */
void loop_finish(struct loop *loop);

#endif
