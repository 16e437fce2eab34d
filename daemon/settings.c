#include "settings.h"

#include <sys/param.h>
#include <sys/resource.h>

#include <inttypes.h>
#include <sched.h>

#include "cgroup.h"
#include "commands/table.h"
#include "proto/util/clock.h"
#include "search/wave/kernel_table.h"
#include "server/systemd.h"

#define WORK_MEMORY_DEFAULT (UINT64_C(2) << 30)

/* For all but the event loops: the standard streams, listeners, files, and a few clients. */
enum { DESCRIPTORS_LEAST = 32 };

void
settings_init(struct settings *settings)
{
	struct error never;

	*settings = (struct settings){
		.service = { .commands = commands,
		    .kernel = kernel_find(TEXT("auto"), &never),
		    .time_limit = 10 * SECOND,
		    .max_memory = 512 << 20,
		    .log_slow = SECOND,
		    .cache = systemd_cache_folder() },
		.server = { .idle_tcp = 900 * SECOND },
		.listen = { .owner = (uid_t)-1, .group = (gid_t)-1 },
	};
}

static uint64_t
usable_cores(void)
{
	cpu_set_t set;

	return sched_getaffinity(0, sizeof(set), &set) == 0 ? (uint64_t)CPU_COUNT(&set) : 1;
}

static bool
choose_threads(struct settings *settings, uint64_t cores, struct error *error)
{
	struct server_settings *server = &settings->server;
	struct rlimit files = { RLIM_INFINITY, RLIM_INFINITY };

	getrlimit(RLIMIT_NOFILE, &files);
	const uint64_t fitting = (MAX(files.rlim_cur, DESCRIPTORS_LEAST) - DESCRIPTORS_LEAST) /
	    SERVER_DESCRIPTORS_A_LOOP;
	if (server->threads > MAX(fitting, 1))
		return FAIL(error, ERROR_USAGE,
		    "the limit of %" PRIu64 " open files is too low for %" PRIu64
		    " threads; raise ulimit -n, or lower --threads",
		    (uint64_t)files.rlim_cur, server->threads);
	/* Unasked, the loops leave half of the descriptors to clients. */
	if (server->threads == 0)
		server->threads = server->stdio && settings->listen.count == 0
		    ? 1
		    : MIN(MIN(cores, SERVER_THREADS_MAX), MAX(fitting / 2, 1));
	return true;
}

bool
settings_finish(struct settings *settings, struct error *error)
{
	const struct cgroup_limits limits = cgroup_limits();

	if (settings->server.stdio && settings->daemonize)
		return FAIL(
		    error, ERROR_USAGE, "--stdio needs the foreground; leave --daemonize out");
	if (settings->service.max_work_memory == 0)
		settings->service.max_work_memory = MIN(WORK_MEMORY_DEFAULT, limits.memory / 2);
	return choose_threads(settings, MIN(usable_cores(), limits.cores), error) &&
	    settings_choose_lists(settings, error);
}

bool
settings_choose_lists(struct settings *settings, struct error *error)
{
	if (settings->service.source_count > 0)
		return true;
	struct source *source = arena_alloc(&settings->memory, sizeof(*source));
	settings->service.sources = source;
	settings->service.source_count = 1;
	return source != NULL ? source_default(source, &settings->memory, error)
	                      : FAIL_NO_MEMORY(error);
}

void
settings_free(struct settings *settings)
{
	arena_free(&settings->memory);
}
