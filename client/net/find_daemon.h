/* Finds the daemon, or starts a private one. */
#ifndef CLIENT_NET_FIND_DAEMON_H
#define CLIENT_NET_FIND_DAEMON_H

#include <sys/types.h>

#include "client/commands/command.h"
#include "proto/util/quote.h"

struct peer {
	int fd;      /* not blocking */
	pid_t child; /* of a private daemon; else 0 */
	struct quoted name;
};

struct peer find_daemon(const struct client *client, uint64_t timeout);

/* Whether -d names a file, and not one of the daemon's dictionaries. */
bool find_daemon_dict_is_file(const struct client *client);

#endif
