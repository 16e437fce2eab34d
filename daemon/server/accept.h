/* Takes new clients from the listening sockets, and shares them out among the loops. */
#ifndef SERVER_ACCEPT_H
#define SERVER_ACCEPT_H

#include "server/listen.h"
#include "server/loop.h"
#include "server/server_settings.h"

struct acceptor {
	const struct server_settings *settings;
	struct service *service;
	struct loop *loops;
	size_t next_loop;
	uint64_t max_clients;
	struct error full;
	atomic_size_t refused; /* those that are being told so */
	struct event **events; /* one for each listener */
	size_t count;
	struct event *pause;
	bool warned;
};

/* Set the first three fields. Call acceptor_stop() whether or not it succeeds. */
bool acceptor_start(
    struct acceptor *acceptor, struct event_base *base, const struct listeners *listeners);

/* It first takes the clients that are waiting: they may have sent requests already. */
void acceptor_stop(struct acceptor *acceptor);

#endif
