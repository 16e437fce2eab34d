/*
 * One client's socket: it moves bytes to and from the client's pipeline, and closes without losing
 * any. Only one event loop's thread touches a connection, once it has been handed over.
 */
#ifndef SERVER_CONNECTION_H
#define SERVER_CONNECTION_H

#include "server/pipeline.h"

enum { CONNECTION_READ_BYTES = 32 << 10 };

/* A client that has just been accepted. */
struct new_client {
	int fd;
	struct peer peer;
	uint64_t idle_timeout;       /* 0 for never */
	atomic_size_t *counter;      /* already counts it; lowered when it is gone */
	const struct error *refusal; /* if set, it gets only this */
};

/* The connections of one event loop, and what they share. */
struct connection_group {
	struct event_base *base;
	struct pipeline_host host;
	TAILQ_HEAD(, connection) members;
	atomic_size_t load; /* its members, and those on their way to it */
	bool stopping;      /* so the event loop ends when the last member does */
	char incoming[CONNECTION_READ_BYTES];
};

/* The steps of a stop, in order. */
enum stop_step {
	STOP_FINISH, /* answer the requests that have come, and close */
	STOP_CANCEL, /* answer those that are left with ERR busy */
	STOP_DROP,   /* close at once */
};

/* From any thread. If it fails, the socket is still the caller's. */
bool connection_hand_over(const struct new_client *client, struct connection_group *group);

void connection_group_stop(struct connection_group *group, enum stop_step step);

#endif
