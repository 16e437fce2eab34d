/* An event loop: a thread that owns some connections, and runs their quick requests. */
#ifndef SERVER_LOOP_H
#define SERVER_LOOP_H

#include "server/connection.h"

struct loop {
	struct connection_group connections;
	struct mailbox mailbox;
	pthread_t thread;
	bool running;
	struct message stop, probe;
	atomic_bool answered_probe;
	struct event *grace; /* the time that a stop allows */
	bool out_of_grace;
};

/* Call loop_finish() whether or not it succeeds. */
bool loop_start(
    struct loop *loop, struct service *service, struct pool *pool, struct reloader *reloader);

/* Has the loop finish the replies under way, within a bounded time, and end. */
void loop_stop(struct loop *loop);
void loop_finish(struct loop *loop);

/* Whether the loop has run since it was last asked. */
bool loop_is_alive(struct loop *loop);

#endif
