/* Socket addresses, as both command lines spell them. */
#ifndef PROTO_ADDRESS_H
#define PROTO_ADDRESS_H

#include <sys/socket.h>
#include <sys/un.h>

#include <netinet/in.h>

#include "proto/error.h"

#define ADDRESS_SYSTEM_FOLDER RUN_DIR "/boggled"
#define ADDRESS_SYSTEM ADDRESS_SYSTEM_FOLDER "/socket"

enum { ADDRESS_CHOICES_MAX = 8 };

struct address {
	union {
		struct sockaddr any;
		struct sockaddr_un local;
		struct sockaddr_in v4;
		struct sockaddr_in6 v6;
	};
	socklen_t size;
};

/* A host's name may stand for several addresses. */
struct addresses {
	struct address each[ADDRESS_CHOICES_MAX];
	size_t count;
};

/* Reads a path with a slash, HOST:PORT, [V6]:PORT, or a bare port on loopback. */
bool address_resolve(const char *spelling, struct addresses *found, struct error *error);

/* As a command line would spell it. */
struct quoted address_show(const struct address *address);

/* Whether it is a Unix socket, or a loopback address. */
bool address_is_this_machine(const struct address *address);

/* The path of this user's own default socket, if there is a folder for it. */
bool address_of_user(char *path, size_t size);

#endif
