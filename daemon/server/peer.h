/* Who is at the other end of a connection. */
#ifndef SERVER_PEER_H
#define SERVER_PEER_H

#include "proto/address.h"

/* Every connection keeps one, so this is smaller than a `struct address`. */
struct peer {
	enum { PEER_CONSOLE, PEER_LOCAL, PEER_TCP } kind;
	union {
		struct ucred process;
		struct sockaddr_in6 address; /* or an IPv4 one, in its first bytes */
	};
};

/* Of a socket that was accepted from that address. */
struct peer peer_of(int fd, const struct address *address);

bool peer_may_reload(const struct peer *peer);

/* Of its user, or on TCP its host: what a client cannot change by connecting again. */
uint32_t peer_hash(const struct peer *peer);
struct quoted peer_show(const struct peer *peer);

#endif
