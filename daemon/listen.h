/* The sockets that the daemon listens on, and who is at the other end of a connection. */
#ifndef LISTEN_H
#define LISTEN_H

#include <sys/types.h>

#include "proto/address.h"
#include "proto/system.h"

/* ---- Peers ---- */

/* Who is at the other end. Every connection keeps one, so it avoids the large `struct address`. */
struct peer {
	enum { PEER_CONSOLE, PEER_LOCAL, PEER_TCP } kind;
	union {
		struct credentials process;
		struct sockaddr_in6 address; /* or an IPv4 one, in its first bytes */
	};
};

/* The peer of a socket that was accepted from that address. */
struct peer peer_of(int fd, const struct address *address);

/* Whether it is the console, or a local process of root or of the daemon's own user. */
bool peer_may_reload(const struct peer *peer);

/* A hash of its user, or on TCP of its host. A client cannot change it by connecting again. */
uint32_t peer_hash(const struct peer *peer);

/* Names it for the log. */
struct quoted peer_show(const struct peer *peer);

/* ---- Listeners ---- */

enum { LISTEN_BACKLOG = 16384 };

struct listen_settings {
	const struct addresses *addresses;
	size_t count;
	bool has_mode;
	mode_t mode;
	uid_t owner; /* each is -1 to leave it alone */
	gid_t group;
};

struct listener {
	int fd;
	struct address address; /* as bound */
	/* The file that we made, if any. Another daemon may later put its own at the same path. */
	bool made_file;
	dev_t device;
	ino_t inode;
};

/* All zero is none. */
struct listeners {
	struct listener *each;
	size_t count;
	size_t inherited; /* the first so many are systemd's */
};

/* Takes systemd's sockets and binds those named. With none, `or_default` binds the default. */
bool listeners_open(struct listeners *listeners, const struct listen_settings *settings,
    bool or_default, struct error *error);

/* Logs the addresses, with a warning for any that other machines can reach. */
void listeners_announce(const struct listeners *listeners);

/* Removes the files that we made. It is safe in a signal handler. */
void listeners_unlink(const struct listeners *listeners);
void listeners_close(struct listeners *listeners);

#endif
