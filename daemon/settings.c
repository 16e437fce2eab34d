#include "settings.h"

#include <sched.h>

#include "commands/table.h"
#include "proto/util/clock.h"
#include "search/wave/kernel_table.h"

void
settings_init(struct settings *settings)
{
	struct error never;

	*settings = (struct settings){
		.service = { .commands = commands,
		    .kernel = kernel_find(TEXT("auto"), &never),
		    .time_limit = 10 * SECOND,
		    .max_memory = 512 << 20 },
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

bool
settings_finish(struct settings *settings, struct error *error)
{
	if (settings->server.stdio && settings->daemonize)
		return FAIL(
		    error, ERROR_USAGE, "--stdio needs the foreground; leave --daemonize out");
	if (settings->server.threads == 0)
		settings->server.threads =
		    settings->server.stdio && settings->listen.count == 0 ? 1 : usable_cores();
	if (settings->service.source_count > 0)
		return true;
	struct source *source = arena_alloc(&settings->memory, sizeof(*source));
	settings->service.sources = source;
	settings->service.source_count = 1;
	return source != NULL ? source_default(source, error) : FAIL_NO_MEMORY(error);
}

void
settings_free(struct settings *settings)
{
	arena_free(&settings->memory);
}
