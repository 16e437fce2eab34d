/*
 * Finds and starts the other programs: the daemon, and the helpers of bogglec.
 *
 * BIN_DIR, SBIN_DIR and LIBEXEC_DIR are the folders that `make install` puts bogglec, the daemon
 * and the helpers in. The programs may be elsewhere: all in one build folder, or in an installed
 * tree that has been moved as a whole.
 */
#include "client/programs.h"

#include <sys/param.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <netinet/tcp.h>

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/output.h"
#include "proto/address.h"
#include "proto/clock.h"
#include "proto/system.h"

/* ---- Running a program that is installed with this one ---- */

/* Takes the next name from a path. */
static bool
next_name(struct text *path, struct text *name)
{
	while (text_split(path, '/', name))
		if (name->length > 0)
			return true;
	return false;
}

/* Appends the way from one folder to another: "/../sbin" for /usr/bin and /usr/sbin. */
static void
add_relative_path(struct buffer *out, struct text from, struct text to)
{
	struct text from_rest = from, to_rest = to, name, other;

	/* Skip the names that both begin with. */
	while (next_name(&from_rest, &name) && next_name(&to_rest, &other) &&
	    text_equal(name, other)) {
		from = from_rest;
		to = to_rest;
	}
	while (next_name(&from, &name))
		buffer_add_string(out, "/..");
	while (next_name(&to, &name))
		buffer_printf(out, "/%.*s", TEXT_ARGS(name));
}

/* Returns only if it fails. It sets `cause` if the program is there, and yet cannot be run. */
static void
exec_in(const char *folder, const char *name, char **argv, int *cause)
{
	char path[PATH_MAX], *const own_name = argv[0];

	if (snprintf(path, sizeof(path), "%s/%s", folder, name) >= (int)sizeof(path))
		return;
	argv[0] = path; /* it may have no other way to learn where it is */
	execv(path, argv);
	argv[0] = own_name;
	if (errno != ENOENT && errno != ENOTDIR)
		*cause = errno;
}

/*
 * Looks for the program beside this one, and then where it is relative to this one in an installed
 * tree. `own_name` is our argv[0], and `own_dir` and `its_dir` are the folders that the two are
 * installed in. It returns only if it fails, and then gives an errno.
 */
static int
exec_nearby(
    const char *own_name, const char *own_dir, const char *its_dir, const char *name, char **argv)
{
	char self[PATH_MAX];
	struct buffer folder = { 0 };
	int cause = ENOENT;

	if (!system_own_path(own_name, self))
		return cause;
	buffer_add_string(&folder, dirname(self));
	exec_in(buffer_string(&folder), name, argv, &cause);
	add_relative_path(&folder, text_of(own_dir), text_of(its_dir));
	exec_in(buffer_string(&folder), name, argv, &cause);
	buffer_free(&folder);
	return cause;
}

void
helper_exec(const char *name, char **argv)
{
	int cause = exec_nearby(argv[0], BIN_DIR, LIBEXEC_DIR, name, argv);

	exec_in(LIBEXEC_DIR, name, argv, &cause);
	fail("helper", "cannot run %s: %s; install it in %s, or beside bogglec", name,
	    strerror(cause), LIBEXEC_DIR);
}

/* ---- Starting a private daemon ---- */

enum { EXIT_NOT_RUN = 127, TIME_LIMIT_LEAST = 10 };

bool
daemon_default_preset(struct daemon_choice *choice, const char *preset)
{
	if (strcasestr(buffer_string(&choice->rule_keys), " rules=") != NULL)
		return false;
	choice->preset = choice->preset != NULL ? choice->preset : preset;
	return true;
}

bool
daemon_dict_is_file(const struct daemon_choice *choice)
{
	return choice->dict != NULL && strpbrk(choice->dict, "/.@") != NULL;
}

/* The list that a private daemon must load; or NULL for its default. */
static const char *
private_dict(const struct daemon_choice *choice)
{
	if (choice->need == DAEMON_EMPTY ||
	    (choice->dict != NULL && text_is(text_of(choice->dict), "empty")))
		return "empty";
	return daemon_dict_is_file(choice) ? choice->dict : NULL;
}

/* An environment variable; or NULL, if it is unset or empty. */
static const char *
getenv_nonempty(const char *name)
{
	const char *value = getenv(name);

	return value != NULL && value[0] != '\0' ? value : NULL;
}

/* Returns as asprintf() does. The XDG specification says to ignore a relative XDG_CACHE_HOME. */
static int
write_cache_flag(char **flag)
{
	const char *own = getenv_nonempty("BOGGLED_CACHE"),
	           *base = getenv_nonempty("XDG_CACHE_HOME"), *home = getenv_nonempty("HOME");

	if (own == NULL && base != NULL && base[0] == '/')
		return asprintf(flag, "--cache=%s/boggled", base);
	if (own == NULL && home != NULL)
		return asprintf(flag, "--cache=%s/.cache/boggled", home);
	return asprintf(flag, "--cache=%s", own != NULL ? own : "none");
}

/* The private daemon's ends of its sockets. */
struct inherited {
	int stdio, parent, clients[CONNECTIONS_MAX];
	size_t client_count;
};

/* A copy stays open through exec, and cannot be one of the standard descriptors. */
static int
write_descriptor_flag(char **flag, const char *name, int fd)
{
	return asprintf(flag, "--%s=%d", name, fcntl(fd, F_DUPFD, STDERR_FILENO + 1));
}

/* Runs the daemon. Returns only if it fails. */
static void
exec_daemon(const struct daemon_choice *choice, const struct inherited *ends)
{
	char name[] = "boggled", stdio[] = "--stdio", quiet[] = "--quiet", log[] = "--log-slow=0";
	char *argv[10 + CONNECTIONS_MAX] = { name, stdio, quiet, log };
	char **next = &argv[4];
	const char *dict = private_dict(choice), *own_dir = BIN_DIR;
	const size_t seconds = MAX((size_t)(choice->time_key / SECOND) + 1, TIME_LIMIT_LEAST);

	unsetenv("NOTIFY_SOCKET");
	if (write_descriptor_flag(next++, "parent", ends->parent) < 0)
		return;
	for (size_t i = 0; i < ends->client_count; i++)
		if (write_descriptor_flag(next++, "client", ends->clients[i]) < 0)
			return;
	if (choice->jobs != JOBS_AUTO && asprintf(next++, "--threads=%d", (int)choice->jobs) < 0)
		return;
	if (write_cache_flag(next++) < 0)
		return;
	if (dict != NULL && asprintf(next++, "--dict=%s", dict) < 0)
		return;
	if (choice->time_key > 0 && asprintf(next, "--time-limit=%zu", seconds) < 0)
		return;
	if (dup2(ends->stdio, STDIN_FILENO) < 0)
		return;
	if (dup2(ends->stdio, STDOUT_FILENO) < 0)
		return;
	if (choice->from_helper)
		own_dir = LIBEXEC_DIR;
	exec_nearby(choice->own_name, own_dir, SBIN_DIR, name, argv);
	execvp(name, argv);
}

/* Makes two connected sockets, which no program that we run will inherit. Returns our end. */
static int
make_socket_pair(int *their_end)
{
	int ends[2];

	if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
		fail("connection", "cannot start a private daemon: %s", strerror(errno));
	fcntl(ends[0], F_SETFD, FD_CLOEXEC);
	fcntl(ends[1], F_SETFD, FD_CLOEXEC);
	*their_end = ends[1];
	return ends[0];
}

/* We keep our end of `parent` open until we end, however that happens. The daemon then exits too.
 */
static struct peer
start_private(const struct daemon_choice *choice)
{
	const uint64_t jobs =
	    choice->jobs != JOBS_AUTO ? choice->jobs : MIN(system_cores(), CONNECTIONS_MAX);
	struct inherited ends = { .client_count = (size_t)jobs - 1 };
	struct peer peer = { make_socket_pair(&ends.stdio), .name = { "the private daemon" } };

	make_socket_pair(&ends.parent);
	for (; peer.spare_count < ends.client_count; peer.spare_count++)
		peer.spares[peer.spare_count] = make_socket_pair(&ends.clients[peer.spare_count]);
	peer.child = fork();
	if (peer.child < 0)
		fail("connection", "cannot start a private daemon: %s", strerror(errno));
	if (peer.child == 0) {
		exec_daemon(choice, &ends);
		fprintf(stderr,
		    "bogglec: cannot run boggled: %s; install it, or name a daemon with -c\n",
		    strerror(errno));
		_exit(EXIT_NOT_RUN);
	}
	close(ends.stdio);
	close(ends.parent);
	for (size_t i = 0; i < ends.client_count; i++)
		close(ends.clients[i]);
	return peer;
}

/* ---- Connecting to a daemon ---- */

/* Connects to a port, and returns 0 or an errno. Few systems give connect(2) a time limit. */
static int
connect_tcp(int fd, const struct address *address, uint64_t timeout)
{
	const uint64_t milliseconds = MIN(howmany(timeout, MILLISECOND), INT_MAX);
	struct pollfd wait = { .fd = fd, .events = POLLOUT };
	const int on = 1;
	int cause = ETIMEDOUT;

	setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof(on));
	fcntl(fd, F_SETFL, O_NONBLOCK);
	if (connect(fd, &address->any, address->size) != 0 && errno != EINPROGRESS)
		return errno;
	if (poll(&wait, 1, timeout > 0 ? (int)milliseconds : -1) > 0)
		getsockopt(fd, SOL_SOCKET, SO_ERROR, &cause, &(socklen_t){ sizeof(cause) });
	return cause;
}

/* The same for a Unix socket. Where that can wait for a busy daemon, SO_SNDTIMEO limits it. */
static int
connect_local(int fd, const struct address *address, uint64_t timeout)
{
	const struct timeval wait = clock_timeval(timeout);

	setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &wait, sizeof(wait));
	if (connect(fd, &address->any, address->size) == 0)
		return 0;
	return errno == EAGAIN ? ETIMEDOUT : errno;
}

/* Returns a socket; or -1, with errno set. */
static int
connect_to(const struct address *address, uint64_t timeout)
{
	const int fd = socket(address->any.sa_family, SOCK_STREAM, 0);

	if (fd < 0)
		return -1;
	fcntl(fd, F_SETFD, FD_CLOEXEC);
	const int cause = address->any.sa_family == AF_UNIX ? connect_local(fd, address, timeout)
	                                                    : connect_tcp(fd, address, timeout);
	if (cause == 0)
		return fd;
	close(fd);
	errno = cause;
	return -1;
}

static struct peer
connect_by_name(const char *spelling, uint64_t timeout)
{
	struct peer peer = { .fd = -1 };
	struct addresses found;
	struct error error;

	if (!address_resolve(spelling, &found, &error))
		fail("usage", "%s", error.text);
	for (size_t i = 0; i < found.count && peer.fd < 0; i++) {
		peer.address = found.each[i];
		peer.fd = connect_to(&peer.address, timeout);
	}
	if (peer.fd < 0)
		fail("connection", "cannot connect to %s: %s; %s", quote_name(spelling).text,
		    strerror(errno),
		    errno == EACCES ? "see who may use that socket, with ls -l"
		                    : "is boggled running there?");
	snprintf(peer.name.text, sizeof(peer.name.text), "the daemon at %.280s",
	    quote_name(spelling).text);
	return peer;
}

/* A socket that we may not look at counts as there, so that the user sees that error. */
static bool
exists(const char *path)
{
	return access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

/*
 * Returns NULL if no daemon is named and no default socket exists. `path` is room for the result.
 */
static const char *
find_address(const struct daemon_choice *choice, char *path, size_t size)
{
	const char *named = getenv_nonempty("BOGGLED_ADDRESS");

	if (choice->address != NULL)
		return choice->address;
	if (named != NULL)
		return named;
	if (address_of_user(path, size) && access(path, F_OK) == 0)
		return path;
	return exists(ADDRESS_SYSTEM) ? ADDRESS_SYSTEM : NULL;
}

struct peer
daemon_connect(const struct daemon_choice *choice)
{
	char path[PATH_MAX];
	const bool own_list = daemon_dict_is_file(choice);
	const char *address = own_list ? NULL : find_address(choice, path, sizeof(path));

	if (own_list && choice->address != NULL)
		fail("usage",
		    "-d %s names a file, which only a private daemon can read; leave out -c, "
		    "or name one of the daemon's dictionaries",
		    quote_name(choice->dict).text);
	if (address == NULL && choice->need == DAEMON_RUNNING)
		fail("connection",
		    "%s needs a running daemon, and %s; start boggled, or give -c ADDRESS",
		    choice->command,
		    own_list ? "-d FILE would start a private one"
		             : "there is none at " ADDRESS_SYSTEM);
	struct peer peer;
	if (address != NULL)
		peer = connect_by_name(address, choice->timeout);
	else
		peer = start_private(choice);
	fcntl(peer.fd, F_SETFL, O_NONBLOCK);
	return peer;
}

bool
daemon_connect_again(struct peer *other, struct peer *first)
{
	*other = (struct peer){ .fd = -1, .name = first->name, .address = first->address };
	if (first->spare_count > 0)
		other->fd = first->spares[--first->spare_count];
	else if (first->child == 0)
		other->fd = connect_to(&first->address, SECOND);
	if (other->fd < 0)
		return false;
	fcntl(other->fd, F_SETFL, O_NONBLOCK);
	return true;
}

void
daemon_disconnect(struct peer *peer)
{
	while (peer->spare_count > 0)
		close(peer->spares[--peer->spare_count]);
	close(peer->fd);
	if (peer->child > 0)
		waitpid(peer->child, NULL, 0);
}
