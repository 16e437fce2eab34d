#include "client/net/find_daemon.h"

#include <sys/prctl.h>

#include <netinet/tcp.h>

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/output/fail.h"
#include "proto/address.h"
#include "proto/util/clock.h"

enum { EXIT_NOT_RUN = 127 };

bool
find_daemon_dict_is_file(const struct daemon_choice *choice)
{
	return choice->dict != NULL && strpbrk(choice->dict, "/.@") != NULL;
}

static int
connect_to(const struct address *address, uint64_t timeout)
{
	const struct timeval wait = clock_timeval(timeout);
	const int fd = socket(address->any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0), on = 1;

	if (fd < 0)
		return -1;
	setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &wait, sizeof(wait));
	if (address->any.sa_family != AF_UNIX)
		setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof(on));
	if (connect(fd, &address->any, address->size) == 0)
		return fd;
	const int cause = errno == EINPROGRESS || errno == EAGAIN ? ETIMEDOUT : errno;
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
	for (size_t i = 0; i < found.count && peer.fd < 0; i++)
		peer.fd = connect_to(&found.each[i], timeout);
	if (peer.fd < 0)
		fail("connection", "cannot connect to %s: %s; %s", quote_name(spelling).text,
		    strerror(errno),
		    errno == EACCES ? "see who may use that socket, with ls -l"
		                    : "is boggled running there?");
	snprintf(peer.name.text, sizeof(peer.name.text), "the daemon at %.280s",
	    quote_name(spelling).text);
	return peer;
}

/* Beside this program, in ../sbin, then on PATH. */
static void
execute_daemon(char *const *argv)
{
	static const char *const folders[] = { "boggled", "../sbin/boggled" };
	char self[PATH_MAX] = "", path[PATH_MAX + 32];

	if (readlink("/proc/self/exe", self, sizeof(self) - 1) > 0) {
		const char *folder = dirname(self);
		for (size_t i = 0; i < COUNT_OF(folders); i++) {
			snprintf(path, sizeof(path), "%s/%s", folder, folders[i]);
			execv(path, argv);
		}
	}
	execvp(argv[0], argv);
}

static const char *
private_dict(const struct daemon_choice *choice)
{
	if (choice->need == DAEMON_EMPTY ||
	    (choice->dict != NULL && text_is(text_of(choice->dict), "empty")))
		return "empty";
	return find_daemon_dict_is_file(choice) ? choice->dict : NULL;
}

static const char *
variable(const char *name)
{
	const char *value = getenv(name);

	return value != NULL && value[0] != '\0' ? value : NULL;
}

/* By the XDG specification, a relative path in its variables is to be ignored. */
static int
write_cache_flag(char **flag)
{
	const char *own = variable("BOGGLED_CACHE"), *base = variable("XDG_CACHE_HOME"),
	           *home = variable("HOME");

	if (own == NULL && base != NULL && base[0] == '/')
		return asprintf(flag, "--cache=%s/boggled", base);
	if (own == NULL && home != NULL)
		return asprintf(flag, "--cache=%s/.cache/boggled", home);
	return asprintf(flag, "--cache=%s", own != NULL ? own : "none");
}

static _Noreturn void
become_daemon(const struct daemon_choice *choice, int fd)
{
	char name[] = "boggled", stdio[] = "--stdio", quiet[] = "--quiet", log[] = "--log-slow=0";
	char threads[] = "--threads=1"; /* it has only the one connection */
	char *argv[] = { name, stdio, quiet, log, threads, NULL, NULL, NULL, NULL },
	     **next = &argv[5];
	const uint64_t seconds = choice->time_key / SECOND + 1;

	/* It holds nothing worth finishing, and must not outlive us in the middle of a search. */
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	unsetenv("NOTIFY_SOCKET");
	if (write_cache_flag(next++) > 0 &&
	    (private_dict(choice) == NULL ||
	        asprintf(next++, "--dict=%s", private_dict(choice)) > 0) &&
	    (choice->time_key == 0 ||
	        asprintf(next, "--time-limit=%zu", (size_t)(seconds > 10 ? seconds : 10)) > 0) &&
	    dup2(fd, STDIN_FILENO) >= 0 && dup2(fd, STDOUT_FILENO) >= 0)
		execute_daemon(argv);
	fprintf(stderr, "bogglec: cannot run boggled: %s; install it, or name a daemon with -c\n",
	    strerror(errno));
	_exit(EXIT_NOT_RUN);
}

static struct peer
start_private(const struct daemon_choice *choice)
{
	int ends[2];
	const pid_t child =
	    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0 ? fork() : -1;

	if (child < 0)
		fail("connection", "cannot start a private daemon: %s", strerror(errno));
	if (child == 0)
		become_daemon(choice, ends[1]);
	close(ends[1]);
	return (struct peer){ ends[0], child, { "the private daemon" } };
}

/* A socket that we may not even look at counts as there, so that the cause is told. */
static bool
exists(const char *path)
{
	return access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

static const char *
find_address(const struct daemon_choice *choice, char *path, size_t size)
{
	const char *named = variable("BOGGLED_ADDRESS");

	if (choice->address != NULL)
		return choice->address;
	if (named != NULL)
		return named;
	if (address_of_user(path, size) && access(path, F_OK) == 0)
		return path;
	return exists(ADDRESS_SYSTEM) ? ADDRESS_SYSTEM : NULL;
}

struct peer
find_daemon(const struct daemon_choice *choice)
{
	char path[PATH_MAX];
	const bool own_list = find_daemon_dict_is_file(choice);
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
	const struct peer peer =
	    address != NULL ? connect_by_name(address, choice->timeout) : start_private(choice);
	fcntl(peer.fd, F_SETFL, O_NONBLOCK);
	return peer;
}
