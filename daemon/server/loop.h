/* An event loop: a thread that owns some connections, and runs their quick requests. */
#ifndef SERVER_LOOP_H
#define SERVER_LOOP_H

#include "server/mailbox.h"
#include "server/pool.h"

enum { LOOP_READ_BYTES = 32 << 10 };

struct loop {
	struct event_base *base;
	struct mailbox mailbox;
	struct executor *executor;
	struct pool *pool;
	pthread_t thread;
	bool running, stopping;
	TAILQ_HEAD(, connection) connections;
	atomic_size_t load; /* its connections, and those on their way to it */
	atomic_bool answered_probe;
	struct message stop, probe;
	struct event *grace; /* the time that a stop allows */
	bool out_of_grace;
	char incoming[LOOP_READ_BYTES];
};

/* Call loop_finish() whether or not it succeeds. */
bool loop_start(struct loop *loop, struct service *service, struct pool *pool);

/* Has the loop finish the replies under way, within a bounded time, and end. */
void loop_stop(struct loop *loop);
void loop_finish(struct loop *loop);

/* Whether the loop has run since it was last asked. */
bool loop_is_alive(struct loop *loop);

/* For a connection that is gone. */
void loop_note_departure(struct loop *loop);

#endif
