#include "server/listen.h"

#include <sys/stat.h>

#include <errno.h>
#include <fcntl.h>
#include <libutil.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/log.h"
#include "server/systemd.h"

enum { FREE_PORT_TRIES = 16, STREAM = SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC };

static bool
refuse(const struct address *address, const char *cause, struct error *error)
{
	return FAIL(
	    error, ERROR_USAGE, "cannot listen on %s: %s", address_show(address).text, cause);
}

static struct listener *
add(struct listeners *listeners, int fd, const struct address *address)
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
learn_address(int fd, struct address *address)
{
	*address = (struct address){ .size = sizeof(address->local) };
	return getsockname(fd, &address->any, &address->size) == 0;
}

/* Activated sockets arrive blocking, which would hang the daemon after its first client. */
static bool
inherit(struct listeners *listeners, int fd, struct error *error)
{
	int listening = 0;
	socklen_t size = sizeof(listening);
	struct address address;

	if (getsockopt(fd, SOL_SOCKET, SO_ACCEPTCONN, &listening, &size) != 0 || listening == 0 ||
	    !learn_address(fd, &address) || fcntl(fd, F_SETFL, O_NONBLOCK) != 0)
		return FAIL(error, ERROR_USAGE,
		    "descriptor %d from systemd is not a listening socket; use ListenStream= and Accept=no",
		    fd);
	return add(listeners, fd, &address) != NULL || FAIL_NO_MEMORY(error);
}

/* Only a socket that refuses a connection is stale: a busy one may merely not answer. */
static bool
clear_stale(const struct address *address, struct error *error)
{
	struct stat status;

	if (lstat(address->local.sun_path, &status) != 0)
		return true;
	if (!S_ISSOCK(status.st_mode))
		return refuse(address,
		    "a file that is not a socket is in the way; choose another path", error);
	const int probe = socket(AF_UNIX, STREAM, 0);
	if (probe < 0)
		return refuse(address, strerror(errno), error);
	const int outcome = connect(probe, &address->any, address->size) == 0 ? 0 : errno;
	close(probe);
	if (outcome == 0 || outcome == EAGAIN)
		return refuse(address,
		    "it is in use by a running daemon; stop that, or choose another path", error);
	if (outcome != ECONNREFUSED)
		return refuse(address, strerror(outcome), error);
	return unlink(address->local.sun_path) == 0 || refuse(address, strerror(errno), error);
}

/* Nobody can connect before listen(2), so the mode is right before it matters. */
static bool
bind_path(struct listener *listener, const struct listen_settings *settings, struct error *error)
{
	const struct address *address = &listener->address;
	const char *path = address->local.sun_path;
	struct stat status;

	if (!clear_stale(address, error))
		return false;
	if (bind(listener->fd, &address->any, address->size) != 0 || lstat(path, &status) != 0)
		return refuse(address, strerror(errno), error);
	listener->made_file = true;
	listener->device = status.st_dev;
	listener->inode = status.st_ino;
	return ((!settings->has_mode || chmod(path, settings->mode) == 0) &&
	           lchown(path, settings->owner, settings->group) == 0 &&
	           listen(listener->fd, LISTEN_BACKLOG) == 0) ||
	    refuse(address, strerror(errno), error);
}

/*
 * Between bind(2) and listen(2) a new socket looks stale, so daemons that start together take
 * turns.
 */
static bool
bind_path_alone(
    struct listener *listener, const struct listen_settings *settings, struct error *error)
{
	char path[sizeof(listener->address.local.sun_path) + sizeof(".lock")];

	snprintf(path, sizeof(path), "%s.lock", listener->address.local.sun_path);
	const int lock = flopen(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600);
	if (lock < 0)
		return refuse(&listener->address,
		    errno == EWOULDBLOCK ? "it is in use by a daemon that is starting"
		                         : strerror(errno),
		    error);
	const bool ok = bind_path(listener, settings, error);
	unlink(path);
	close(lock);
	return ok;
}

static bool
open_path(struct listeners *listeners, const struct address *address,
    const struct listen_settings *settings, struct error *error)
{
	const int fd = socket(AF_UNIX, STREAM, 0);

	if (fd < 0)
		return refuse(address, strerror(errno), error);
	struct listener *listener = add(listeners, fd, address);
	return listener != NULL ? bind_path_alone(listener, settings, error)
	                        : FAIL_NO_MEMORY(error);
}

/* Returns 0, or the errno of the failure. A port of 0 becomes the one that was free. */
static int
open_port(struct listeners *listeners, struct address *address)
{
	const int fd = socket(address->any.sa_family, STREAM, 0), on = 1;

	if (fd < 0)
		return errno;
	setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof(on));
	if (address->any.sa_family == AF_INET6)
		setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &on, sizeof(on));
	if (bind(fd, &address->any, address->size) == 0 && listen(fd, LISTEN_BACKLOG) == 0 &&
	    learn_address(fd, address))
		return add(listeners, fd, address) != NULL ? 0 : ENOMEM;
	const int cause = errno;
	close(fd);
	return cause;
}

static in_port_t *
port_of(struct address *address)
{
	return address->any.sa_family == AF_INET ? &address->v4.sin_port : &address->v6.sin6_port;
}

static bool
is_inherited(const struct listeners *listeners, const struct address *address)
{
	for (size_t i = 0; i < listeners->inherited; i++)
		if (strcmp(address_show(&listeners->each[i].address).text,
		        address_show(address).text) == 0)
			return true;
	return false;
}

/*
 * Binds one port on each of a host's addresses. Those that this machine lacks, as ::1 where IPv6 is
 * off, are passed over unless it lacks all. Returns as open_port() does.
 */
static int
open_host(struct listeners *listeners, struct addresses host, struct error *error)
{
	in_port_t port = *port_of(&host.each[0]);
	bool any = false;
	int cause = 0;

	for (struct address *address = host.each; address < host.each + host.count; address++) {
		*port_of(address) = port;
		cause = is_inherited(listeners, address) ? 0 : open_port(listeners, address);
		port = *port_of(address);
		any |= cause == 0;
		if (cause == 0)
			continue;
		refuse(address, strerror(cause), error);
		if (cause != EAFNOSUPPORT && cause != EADDRNOTAVAIL)
			return cause;
	}
	return any ? 0 : cause;
}

static bool
open_named(struct listeners *listeners, struct addresses named,
    const struct listen_settings *settings, struct error *error)
{
	const size_t before = listeners->count;

	if (named.each[0].any.sa_family == AF_UNIX)
		return is_inherited(listeners, &named.each[0]) ||
		    open_path(listeners, &named.each[0], settings, error);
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

/* The system's socket is for every local user, unless the settings say otherwise. */
static bool
open_default(struct listeners *listeners, struct listen_settings settings, struct error *error)
{
	char path[PATH_MAX] = ADDRESS_SYSTEM;
	struct addresses found;

	if (geteuid() == 0) {
		if (mkdir(ADDRESS_SYSTEM_FOLDER, 0755) == 0 &&
		    chmod(ADDRESS_SYSTEM_FOLDER, 0755) != 0)
			return FAIL(
			    error, ERROR_USAGE, ADDRESS_SYSTEM_FOLDER ": %s", strerror(errno));
		if (!settings.has_mode)
			settings.mode = settings.group == (gid_t)-1 ? 0666 : 0660;
		settings.has_mode = true;
	} else if (!address_of_user(path, sizeof(path))) {
		return FAIL(error, ERROR_USAGE,
		    "there is no default socket, as XDG_RUNTIME_DIR is not set; give --listen ADDRESS");
	}
	return address_resolve(path, &found, error) &&
	    open_path(listeners, &found.each[0], &settings, error);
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
	return listeners->count > 0 || !or_default || open_default(listeners, *settings, error);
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
