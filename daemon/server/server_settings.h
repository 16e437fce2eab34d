/* What the flags say of the event loops and their clients. */
#ifndef SERVER_SERVER_SETTINGS_H
#define SERVER_SERVER_SETTINGS_H

#include <stdbool.h>
#include <stdint.h>

enum {
	SERVER_THREADS_MAX = 256,
	SERVER_DESCRIPTORS_A_LOOP = 4, /* libevent's epoll and signal pipe, and the mailbox */
};

struct server_settings {
	uint64_t threads;
	uint64_t max_clients; /* 0 for the default */
	uint64_t idle_tcp,
	    idle_unix; /* how long a client may be idle on each kind of socket; 0 is for ever */
	bool stdio;
};

#endif
