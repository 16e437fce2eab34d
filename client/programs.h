/* Finds and starts the other programs: the daemon, and the helpers of bogglec. */
#ifndef CLIENT_PROGRAMS_H
#define CLIENT_PROGRAMS_H

#include <sys/types.h>

#include "proto/address.h"
#include "proto/buffer.h"
#include "proto/error.h"

enum { JOBS_AUTO = 0, CONNECTIONS_MAX = 64 };

enum daemon_need {
	DAEMON_ANY,
	DAEMON_RUNNING, /* never a private one: a health check must be able to fail */
	DAEMON_EMPTY,   /* a private one needs no word list */
};

/* What the command line says of the daemon, and of how a connection to it begins. */
struct daemon_choice {
	const char *own_name; /* argv[0], to find a daemon beside this program */
	const char *command;  /* its name, for errors */
	enum daemon_need need;
	bool from_helper;                    /* a helper program runs the command */
	const char *address, *dict, *preset; /* -c, -d and -r; or NULL */
	const char *dict_key;                /* dict=; or NULL */
	struct buffer rule_keys;             /* each with a space before it */
	uint64_t time_key;                   /* time=; or 0 */
	uint64_t timeout;                    /* how long it may be silent; 0 for ever */
	uint64_t jobs; /* the threads that a private daemon needs; JOBS_AUTO for every core */
};

/* The daemon at the other end of a socket. */
struct peer {
	int fd;      /* not blocking */
	pid_t child; /* of a private daemon; else 0 */
	struct quoted name;
	struct address address;
	int spares[CONNECTIONS_MAX]; /* more sockets to a private daemon, which has no address */
	size_t spare_count;
};

/* Chooses that preset, unless -r or rules= has chosen one. Returns false if rules= has. */
bool daemon_default_preset(struct daemon_choice *choice, const char *preset);

/* Whether -d names a file, and not one of the daemon's dictionaries. */
bool daemon_dict_is_file(const struct daemon_choice *choice);

/*
 * Connects to a running daemon, or else starts a private one, which serves only this process and
 * ends with it. A failure ends the program.
 */
struct peer daemon_connect(const struct daemon_choice *choice);

/* Makes another connection to the same daemon, if it can. */
bool daemon_connect_again(struct peer *other, struct peer *first);

/* If it is a private daemon, waits for it to end. */
void daemon_disconnect(struct peer *peer);

/* Replaces bogglec by the helper of that name, or fails. */
_Noreturn void helper_exec(const char *name, char **argv);

#endif
