/* Takes sockets from systemd, reports to it, and reads the limits of the control group. */
#include "systemd.h"

#include <sys/param.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef HAVE_LIBSYSTEMD
#include <systemd/sd-daemon.h>
#endif

#include "proto/files/file.h"
#include "proto/system.h"

/* ---- Socket activation ---- */

enum { SOCKETS_MAX = 1024 };

static bool
number_from_environment(const char *name, uint64_t most, uint64_t *number)
{
	const char *value = getenv(name);

	if (value == NULL)
		return false;
	return text_number(text_of(value), 0, most, number);
}

int
systemd_socket_count(void)
{
	uint64_t pid, count;

	if (!number_from_environment("LISTEN_PID", INT32_MAX, &pid) || (pid_t)pid != getpid())
		return 0;
	if (!number_from_environment("LISTEN_FDS", SOCKETS_MAX, &count))
		return 0;
	return (int)count;
}

const char *
systemd_cache_folder(void)
{
	const char *folder = getenv("CACHE_DIRECTORY");

	/* If we got no sockets, the variable may have been inherited from some other service. */
	if (systemd_socket_count() == 0)
		return NULL;
	if (folder == NULL || strchr(folder, ':') != NULL)
		return NULL;
	return folder;
}

/* ---- Reports ---- */

static void
notify(const char *state)
{
#ifdef HAVE_LIBSYSTEMD
	sd_notify(0, state);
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
systemd_report_lists(const struct catalog *catalog)
{
	const size_t lists = catalog->count - 1;
	size_t words = 0;
	char state[96];

	for (size_t i = 0; i < lists; i++)
		words += catalog->dicts[i].trie.words;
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
	uint64_t microseconds;

	/* A third of the allowance, so that one late report is not fatal. */
	if (sd_watchdog_enabled(0, &microseconds) > 0)
		return microseconds * 1000 / 3;
#endif
	return 0;
}

/* ---- The control group ---- */

/* Where systemd and container runtimes mount the groups. */
#define MOUNT "/sys/fs/cgroup"

/* A group's folder is below the mount, in its controller's folder if it is of version 1. */
struct cgroup {
	const char *controller;
	struct text path;
};

/* The number in that place on the first line of one of the group's files; or UINT64_MAX. */
static uint64_t
read_number(const struct cgroup *group, const char *name, size_t place)
{
	char path[PATH_MAX], line[64];
	uint64_t number = UINT64_MAX;
	struct text token;

	snprintf(
	    path, sizeof(path), MOUNT "%s%.*s/%s", group->controller, TEXT_ARGS(group->path), name);
	struct text rest = file_first_line(path, line, sizeof(line));
	for (size_t i = 0; text_token(&rest, &token); i++)
		if (i == place && !text_number(token, 1, INT64_MAX, &number))
			return UINT64_MAX;
	return number;
}

static struct cgroup_limits
limits_of(const struct cgroup *group)
{
	const bool is_version_2 = group->controller[0] == '\0';
	uint64_t quota, period, memory;

	if (is_version_2) {
		quota = read_number(group, "cpu.max", 0);
		period = read_number(group, "cpu.max", 1);
		memory = read_number(group, "memory.max", 0);
	} else {
		quota = read_number(group, "cpu.cfs_quota_us", 0);
		period = read_number(group, "cpu.cfs_period_us", 0);
		memory = read_number(group, "memory.limit_in_bytes", 0);
	}
	if (quota == UINT64_MAX || period == UINT64_MAX)
		return (struct cgroup_limits){ UINT64_MAX, memory };
	return (struct cgroup_limits){ howmany(quota, period), memory };
}

/* Lowers the limits to those of each group up to the mount, which in a container is our own. */
static void
apply_group_and_parents(struct cgroup_limits *limits, struct cgroup group)
{
	for (;;) {
		const struct cgroup_limits own = limits_of(&group);
		limits->cores = MIN(limits->cores, own.cores);
		limits->memory = MIN(limits->memory, own.memory);
		if (group.path.length <= 1)
			return;
		do
			group.path.length--;
		while (group.path.length > 0 && group.path.at[group.path.length] != '/');
	}
}

/* A line is NUMBER:CONTROLLER,...:PATH, with no controller in version 2. */
static void
apply_groups_of_line(struct cgroup_limits *limits, struct text line)
{
	struct text number, controllers, name;

	text_split(&line, ':', &number);
	text_split(&line, ':', &controllers);
	if (line.length == 0)
		return;
	if (controllers.length == 0)
		apply_group_and_parents(limits, (struct cgroup){ "", line });
	while (text_split(&controllers, ',', &name))
		if (text_is(name, "cpu"))
			apply_group_and_parents(limits, (struct cgroup){ "/cpu", line });
		else if (text_is(name, "memory"))
			apply_group_and_parents(limits, (struct cgroup){ "/memory", line });
}

struct cgroup_limits
cgroup_limits(void)
{
	const char *path = system_cgroups_file();
	const struct file_limits small = { .mib_max = 1 };
	struct cgroup_limits limits = { UINT64_MAX, UINT64_MAX };
	struct buffer groups = { 0 };
	struct error ignored;
	struct text line;

	if (path != NULL && file_read(path, small, &groups, NULL, &ignored))
		for (struct text rest = buffer_text(&groups); text_line(&rest, &line);)
			apply_groups_of_line(&limits, line);
	buffer_free(&groups);
	return limits;
}
