/* Finds the daemon and connects to it, or starts a private one that lasts as long as we do. */
#ifndef CLIENT_NET_FIND_DAEMON_H
#define CLIENT_NET_FIND_DAEMON_H

#include <sys/types.h>

#include "proto/util/buffer.h"
#include "proto/util/quote.h"

enum daemon_need {
	DAEMON_ANY,
	DAEMON_RUNNING, /* never a private one: a health check must be able to fail */
	DAEMON_EMPTY,   /* a private one needs no word list */
};

/* What the command line says of the daemon, and of how a connection to it begins. */
struct daemon_choice {
	const char *command; /* its name, for errors */
	enum daemon_need need;
	const char *address, *dict, *preset; /* -c, -d and -r; or NULL */
	const char *dict_key;                /* dict=; or NULL */
	struct buffer rule_keys;             /* each with a space before it */
	uint64_t time_key;                   /* time=; or 0 */
	uint64_t timeout;                    /* how long it may be silent; 0 for ever */
};

struct peer {
	int fd;      /* not blocking */
	pid_t child; /* of a private daemon; else 0 */
	struct quoted name;
};

struct peer find_daemon(const struct daemon_choice *choice);

/* Whether -d names a file, and not one of the daemon's dictionaries. */
bool find_daemon_dict_is_file(const struct daemon_choice *choice);

#endif
