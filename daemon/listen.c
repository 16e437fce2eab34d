/* Opens the listening sockets, and tells who has connected to one. */
#include "listen.h"

#include <sys/stat.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <xxhash.h>

#include "log.h"
#include "proto/system.h"
#include "systemd.h"

/* ---- Peers ---- */

struct peer
peer_of(int fd, const struct address *address)
{
	if (address->any.sa_family != AF_UNIX)
		return (struct peer){ PEER_TCP, .address = address->v6 };
	return (struct peer){ PEER_LOCAL, .process = system_peer(fd) };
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
	if (host.any.sa_family == AF_INET)
		return XXH32(&host.v4.sin_addr, sizeof(host.v4.sin_addr), 0);
	return XXH32(&host.v6.sin6_addr, sizeof(host.v6.sin6_addr), 0);
}

struct quoted
peer_show(const struct peer *peer)
{
	struct quoted shown = { "standard input" };

	if (peer->kind == PEER_TCP)
		return address_show(&(struct address){ .v6 = peer->address });
	if (peer->kind == PEER_LOCAL && peer->process.pid >= 0)
		snprintf(shown.text, sizeof(shown.text), "pid %d, uid %u", (int)peer->process.pid,
		    (unsigned)peer->process.uid);
	else if (peer->kind == PEER_LOCAL)
		snprintf(shown.text, sizeof(shown.text), "uid %u", (unsigned)peer->process.uid);
	return shown;
}

/* ---- Any listener ---- */

enum { FREE_PORT_TRIES = 16 };

/* A stream socket that does not block; or -1. */
static int
new_socket(int family)
{
	const int fd = socket(family, SOCK_STREAM, 0);

	if (fd >= 0)
		fcntl(fd, F_SETFL, O_NONBLOCK);
	return fd;
}

static bool
refuse_address(const struct address *address, const char *cause, struct error *error)
{
	return FAIL(
	    error, ERROR_USAGE, "cannot listen on %s: %s", address_show(address).text, cause);
}

static bool
refuse_errno(const struct address *address, struct error *error)
{
	return refuse_address(address, strerror(errno), error);
}

/* Adds the socket to the list. If there is no memory, it closes the socket and returns NULL. */
static struct listener *
add_listener(struct listeners *listeners, int fd, const struct address *address)
{
	struct listener *each = reallocarray(listeners->each, listeners->count + 1, sizeof(*each));

	if (each == NULL) {
		close(fd);
		return NULL;
	}
	listeners->each = each;
	each[listeners->count] = (struct listener){ .fd = fd, .address = *address };
	return &each[listeners->count++];
}

static bool
read_bound_address(int fd, struct address *address)
{
	*address = (struct address){ .size = sizeof(address->local) };
	return getsockname(fd, &address->any, &address->size) == 0;
}

static bool
is_listening(int fd)
{
	int listening = 0;
	socklen_t size = sizeof(listening);

	return getsockopt(fd, SOL_SOCKET, SO_ACCEPTCONN, &listening, &size) == 0 && listening != 0;
}

static bool
refuse_inherited(int fd, struct error *error)
{
	return FAIL(error, ERROR_USAGE,
	    "descriptor %d from systemd is not a listening socket; use ListenStream= and Accept=no",
	    fd);
}

/* Takes a socket from systemd. */
static bool
inherit(struct listeners *listeners, int fd, struct error *error)
{
	struct address address;

	if (!is_listening(fd) || !read_bound_address(fd, &address))
		return refuse_inherited(fd, error);
	/* It arrives blocking, which would hang the daemon after its first client. */
	if (fcntl(fd, F_SETFL, O_NONBLOCK) != 0)
		return refuse_inherited(fd, error);
	if (add_listener(listeners, fd, &address) == NULL)
		return FAIL_NO_MEMORY(error);
	return true;
}

/* Whether systemd has already given us a socket on that address. */
static bool
is_inherited(const struct listeners *listeners, const struct address *address)
{
	for (size_t i = 0; i < listeners->inherited; i++)
		if (strcmp(address_show(&listeners->each[i].address).text,
		        address_show(address).text) == 0)
			return true;
	return false;
}

/* ---- Unix sockets ---- */

/* Removes a socket that a dead daemon left. It must refuse a connection; a busy one only waits. */
static bool
remove_stale_socket(const struct address *address, struct error *error)
{
	struct stat status;

	if (lstat(address->local.sun_path, &status) != 0)
		return true;
	if (!S_ISSOCK(status.st_mode))
		return refuse_address(address,
		    "a file that is not a socket is in the way; choose another path", error);
	const int probe = new_socket(AF_UNIX);
	if (probe < 0)
		return refuse_errno(address, error);
	const int outcome = connect(probe, &address->any, address->size) == 0 ? 0 : errno;
	close(probe);
	if (outcome == 0 || outcome == EAGAIN)
		return refuse_address(address,
		    "it is in use by a running daemon; stop that, or choose another path", error);
	if (outcome != ECONNREFUSED)
		return refuse_address(address, strerror(outcome), error);
	if (unlink(address->local.sun_path) != 0)
		return refuse_errno(address, error);
	return true;
}

static bool
bind_path(struct listener *listener, const struct listen_settings *settings, struct error *error)
{
	const struct address *address = &listener->address;
	const char *path = address->local.sun_path;
	struct stat status;

	if (!remove_stale_socket(address, error))
		return false;
	if (bind(listener->fd, &address->any, address->size) != 0)
		return refuse_errno(address, error);
	if (lstat(path, &status) != 0)
		return refuse_errno(address, error);
	listener->made_file = true;
	listener->device = status.st_dev;
	listener->inode = status.st_ino;
	/* Nobody can connect before listen(2), so set the mode and the owner first. */
	if (settings->has_mode && chmod(path, settings->mode) != 0)
		return refuse_errno(address, error);
	if (lchown(path, settings->owner, settings->group) != 0)
		return refuse_errno(address, error);
	if (listen(listener->fd, LISTEN_BACKLOG) != 0)
		return refuse_errno(address, error);
	return true;
}

/*
 * Binds under a lock file. Between bind(2) and listen(2) a new socket looks stale, so a daemon that
 * started at the same time would remove it.
 */
static bool
bind_path_locked(
    struct listener *listener, const struct listen_settings *settings, struct error *error)
{
	char path[sizeof(listener->address.local.sun_path) + sizeof(".lock")];

	snprintf(path, sizeof(path), "%s.lock", listener->address.local.sun_path);
	const int lock = system_open_locked(path, O_RDWR | O_NOFOLLOW, 0600);
	if (lock < 0 && errno == EWOULDBLOCK)
		return refuse_address(
		    &listener->address, "it is in use by a daemon that is starting", error);
	if (lock < 0)
		return refuse_errno(&listener->address, error);
	const bool ok = bind_path(listener, settings, error);
	unlink(path);
	close(lock);
	return ok;
}

static bool
open_path(struct listeners *listeners, const struct address *address,
    const struct listen_settings *settings, struct error *error)
{
	const int fd = new_socket(AF_UNIX);

	if (fd < 0)
		return refuse_errno(address, error);
	struct listener *listener = add_listener(listeners, fd, address);
	if (listener == NULL)
		return FAIL_NO_MEMORY(error);
	return bind_path_locked(listener, settings, error);
}

/* ---- TCP ---- */

/* A port of 0 becomes the one that was free. If it fails, errno says why. */
static bool
bind_port(int fd, struct address *address)
{
	const int on = 1;

	setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof(on));
	if (address->any.sa_family == AF_INET6)
		setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &on, sizeof(on));
	if (bind(fd, &address->any, address->size) != 0)
		return false;
	if (listen(fd, LISTEN_BACKLOG) != 0)
		return false;
	return read_bound_address(fd, address);
}

/* Returns 0, or the errno of the failure. */
static int
open_port(struct listeners *listeners, struct address *address)
{
	const int fd = new_socket(address->any.sa_family);

	if (fd < 0)
		return errno;
	if (!bind_port(fd, address)) {
		const int cause = errno;
		close(fd);
		return cause;
	}
	if (add_listener(listeners, fd, address) == NULL)
		return ENOMEM;
	return 0;
}

static in_port_t *
port_of(struct address *address)
{
	return address->any.sa_family == AF_INET ? &address->v4.sin_port : &address->v6.sin6_port;
}

/*
 * Binds the same port on each of a host's addresses. It skips an address that this machine lacks,
 * such as ::1 when IPv6 is off, but fails if it lacks them all. Returns 0, or an errno.
 */
static int
open_host(struct listeners *listeners, struct addresses host, struct error *error)
{
	in_port_t port = *port_of(&host.each[0]);
	bool any = false;
	int cause = 0;

	for (struct address *address = host.each; address < host.each + host.count; address++) {
		*port_of(address) = port;
		cause = 0;
		if (!is_inherited(listeners, address))
			cause = open_port(listeners, address);
		port = *port_of(address);
		if (cause == 0) {
			any = true;
			continue;
		}
		refuse_address(address, strerror(cause), error);
		if (cause != EAFNOSUPPORT && cause != EADDRNOTAVAIL)
			return cause;
	}
	return any ? 0 : cause;
}

/* ---- All listeners ---- */

/* Opens what one --listen names. */
static bool
open_named(struct listeners *listeners, struct addresses named,
    const struct listen_settings *settings, struct error *error)
{
	const size_t before = listeners->count;

	if (named.each[0].any.sa_family == AF_UNIX) {
		if (is_inherited(listeners, &named.each[0]))
			return true;
		return open_path(listeners, &named.each[0], settings, error);
	}
	/* The port that was free on the first address may be taken on the second. */
	for (int tries = *port_of(&named.each[0]) == 0 ? FREE_PORT_TRIES : 1; tries > 0; tries--) {
		const int cause = open_host(listeners, named, error);
		if (cause != EADDRINUSE)
			return cause == 0;
		while (listeners->count > before)
			close(listeners->each[--listeners->count].fd);
	}
	return false;
}

/* Opens the user's own socket; or, for root, the system's, which by default any user may use. */
static bool
open_default(struct listeners *listeners, struct listen_settings settings, struct error *error)
{
	char path[PATH_MAX] = ADDRESS_SYSTEM;
	struct addresses found;

	if (geteuid() == 0) {
		/* The umask may have taken from the mode of a new folder, so set it again. */
		const bool is_new = mkdir(ADDRESS_SYSTEM_FOLDER, 0755) == 0;
		if (is_new && chmod(ADDRESS_SYSTEM_FOLDER, 0755) != 0)
			return FAIL(
			    error, ERROR_USAGE, ADDRESS_SYSTEM_FOLDER ": %s", strerror(errno));
		if (!settings.has_mode)
			settings.mode = settings.group == (gid_t)-1 ? 0666 : 0660;
		settings.has_mode = true;
	} else if (!address_of_user(path, sizeof(path))) {
		return FAIL(error, ERROR_USAGE,
		    "there is no default socket, as XDG_RUNTIME_DIR is not set; give --listen ADDRESS");
	}
	if (!address_resolve(path, &found, error))
		return false;
	return open_path(listeners, &found.each[0], &settings, error);
}

bool
listeners_open(struct listeners *listeners, const struct listen_settings *settings, bool or_default,
    struct error *error)
{
	const size_t inherited = (size_t)systemd_socket_count();

	for (; listeners->inherited < inherited; listeners->inherited++)
		if (!inherit(listeners, SYSTEMD_FIRST_SOCKET + (int)listeners->inherited, error))
			return false;
	for (size_t i = 0; i < settings->count; i++)
		if (!open_named(listeners, settings->addresses[i], settings, error))
			return false;
	if (listeners->count == 0 && or_default)
		return open_default(listeners, *settings, error);
	return true;
}

void
listeners_announce(const struct listeners *listeners)
{
	for (size_t i = 0; i < listeners->count; i++)
		if (!address_is_this_machine(&listeners->each[i].address))
			log_warning(
			    "%s is reachable from other machines, and there is no authentication",
			    address_show(&listeners->each[i].address).text);
	for (size_t i = 0; i < listeners->count; i++)
		log_notice("listening on %s", address_show(&listeners->each[i].address).text);
}

void
listeners_unlink(const struct listeners *listeners)
{
	struct stat status;

	for (size_t i = 0; i < listeners->count; i++) {
		const struct listener *listener = &listeners->each[i];
		const char *path = listener->address.local.sun_path;
		if (listener->made_file && lstat(path, &status) == 0 &&
		    status.st_dev == listener->device && status.st_ino == listener->inode)
			unlink(path);
	}
}

void
listeners_close(struct listeners *listeners)
{
	listeners_unlink(listeners);
	for (size_t i = 0; i < listeners->count; i++)
		close(listeners->each[i].fd);
	free(listeners->each);
	*listeners = (struct listeners){ 0 };
}
