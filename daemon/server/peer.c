#include "server/peer.h"

#include <stdio.h>
#include <unistd.h>
#include <xxhash.h>

struct peer
peer_of(int fd, const struct address *address)
{
	struct peer peer = { PEER_LOCAL, .process = { .uid = (uid_t)-1 } };
	socklen_t size = sizeof(peer.process);

	if (address->any.sa_family != AF_UNIX)
		return (struct peer){ PEER_TCP, .address = address->v6 };
	getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer.process, &size);
	return peer;
}

bool
peer_may_reload(const struct peer *peer)
{
	return peer->kind == PEER_CONSOLE ||
	    (peer->kind == PEER_LOCAL &&
	        (peer->process.uid == 0 || peer->process.uid == geteuid()));
}

uint32_t
peer_hash(const struct peer *peer)
{
	const struct address host = { .v6 = peer->address };

	if (peer->kind != PEER_TCP)
		return XXH32(&peer->process.uid, sizeof(peer->process.uid), 0);
	return host.any.sa_family == AF_INET
	    ? XXH32(&host.v4.sin_addr, sizeof(host.v4.sin_addr), 0)
	    : XXH32(&host.v6.sin6_addr, sizeof(host.v6.sin6_addr), 0);
}

struct quoted
peer_show(const struct peer *peer)
{
	struct quoted shown = { "standard input" };

	if (peer->kind == PEER_TCP)
		return address_show(&(struct address){ .v6 = peer->address });
	if (peer->kind == PEER_LOCAL)
		snprintf(shown.text, sizeof(shown.text), "pid %d, uid %u", (int)peer->process.pid,
		    (unsigned)peer->process.uid);
	return shown;
}
