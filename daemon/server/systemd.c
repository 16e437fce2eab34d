#include "server/systemd.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef HAVE_LIBSYSTEMD
#include <systemd/sd-daemon.h>
#endif

#include "base/log.h"

enum { SOCKETS_MAX = 1024 };

static bool
number_from_environment(const char *name, uint64_t most, uint64_t *number)
{
	const char *value = getenv(name);

	return value != NULL && text_number(text_of(value), 0, most, number);
}

int
systemd_socket_count(void)
{
	uint64_t pid, count;

	if (!number_from_environment("LISTEN_PID", INT32_MAX, &pid) || (pid_t)pid != getpid() ||
	    !number_from_environment("LISTEN_FDS", SOCKETS_MAX, &count))
		return 0;
	return (int)count;
}

/* Without the sockets, the variable may only be inherited from some other service. */
const char *
systemd_cache_folder(void)
{
	const char *folder = getenv("CACHE_DIRECTORY");

	return systemd_socket_count() > 0 && folder != NULL && strchr(folder, ':') == NULL ? folder
	                                                                                   : NULL;
}

#ifdef HAVE_LIBSYSTEMD
/*
 * The library is loaded only when systemd is listening. With the six that it needs, it would add a
 * millisecond to the ten that a private daemon takes.
 */
static void *
find_function(const char *name)
{
	void *library = getenv("NOTIFY_SOCKET") != NULL
	    ? dlopen("libsystemd.so.0", RTLD_NOW | RTLD_NODELETE)
	    : NULL;

	if (library == NULL && getenv("NOTIFY_SOCKET") != NULL)
		log_warning("cannot report to systemd: %s", dlerror());
	return library != NULL ? dlsym(library, name) : NULL;
}
#endif

static void
notify(const char *state)
{
#ifdef HAVE_LIBSYSTEMD
	__typeof__(sd_notify) *call = (__typeof__(call))find_function("sd_notify");

	if (call != NULL)
		call(0, state);
#else
	(void)state;
#endif
}

void
systemd_report_ready(void)
{
	notify("READY=1");
}

void
systemd_report_lists(const struct library *library)
{
	const size_t lists = library->count - 1;
	size_t words = 0;
	char state[96];

	for (size_t i = 0; i < lists; i++)
		words += library->dicts[i].trie.words;
	snprintf(state, sizeof(state), "STATUS=Serving %zu words from %zu list%s", words, lists,
	    lists == 1 ? "" : "s");
	notify(state);
}

void
systemd_report_stopping(void)
{
	notify("STOPPING=1");
}

void
systemd_report_alive(void)
{
	notify("WATCHDOG=1");
}

uint64_t
systemd_watchdog_period(void)
{
#ifdef HAVE_LIBSYSTEMD
	__typeof__(sd_watchdog_enabled) *call =
	    (__typeof__(call))find_function("sd_watchdog_enabled");
	uint64_t microseconds;

	/* A third of the allowance, so that one late report is not fatal. */
	if (call != NULL && call(0, &microseconds) > 0)
		return microseconds * 1000 / 3;
#endif
	return 0;
}
