/* The sockets on which the daemon waits for clients. */
#ifndef SERVER_LISTEN_H
#define SERVER_LISTEN_H

#include <sys/types.h>

#include "proto/address.h"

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
	/* The file that we made, if any. Its path may come to name another daemon's. */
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

/* Takes systemd's sockets, and binds those named. With none of either, perhaps the default. */
bool listeners_open(struct listeners *listeners, const struct listen_settings *settings,
    bool or_default, struct error *error);
void listeners_announce(const struct listeners *listeners);

/* Removes the files that we made. It is safe in a signal handler. */
void listeners_unlink(const struct listeners *listeners);
void listeners_close(struct listeners *listeners);

#endif
