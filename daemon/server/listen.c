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

enum { BACKLOG = 16384, STREAM = SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC };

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
	           listen(listener->fd, BACKLOG) == 0) ||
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
bind_port(struct listener *listener, struct error *error)
{
	const struct address asked = listener->address;
	const int on = 1;

	setsockopt(listener->fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof(on));
	if (asked.any.sa_family == AF_INET6)
		setsockopt(listener->fd, IPPROTO_IPV6, IPV6_V6ONLY, &on, sizeof(on));
	return (bind(listener->fd, &asked.any, asked.size) == 0 &&
	           listen(listener->fd, BACKLOG) == 0 &&
	           learn_address(listener->fd, &listener->address)) ||
	    refuse(&asked, strerror(errno), error);
}

static bool
is_inherited(const struct listeners *listeners, size_t inherited, const struct address *address)
{
	for (size_t i = 0; i < inherited; i++)
		if (strcmp(address_show(&listeners->each[i].address).text,
		        address_show(address).text) == 0)
			return true;
	return false;
}

static bool
open_address(struct listeners *listeners, const struct address *address,
    const struct listen_settings *settings, struct error *error)
{
	const int fd = socket(address->any.sa_family, STREAM, 0);

	if (fd < 0)
		return refuse(address, strerror(errno), error);
	struct listener *listener = add(listeners, fd, address);
	if (listener == NULL)
		return FAIL_NO_MEMORY(error);
	return address->any.sa_family == AF_UNIX ? bind_path_alone(listener, settings, error)
	                                         : bind_port(listener, error);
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
	    open_address(listeners, &found.each[0], &settings, error);
}

bool
listeners_open(struct listeners *listeners, const struct listen_settings *settings, bool or_default,
    struct error *error)
{
	const int inherited = systemd_socket_count();

	for (int i = 0; i < inherited; i++)
		if (!inherit(listeners, SYSTEMD_FIRST_SOCKET + i, error))
			return false;
	for (size_t i = 0; i < settings->count; i++)
		for (size_t j = 0; j < settings->addresses[i].count; j++) {
			const struct address *address = &settings->addresses[i].each[j];
			if (!is_inherited(listeners, (size_t)inherited, address) &&
			    !open_address(listeners, address, settings, error))
				return false;
		}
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
