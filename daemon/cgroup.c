#include "cgroup.h"

#include <sys/param.h>

#include <stdio.h>

#include "proto/files/file.h"

/* Where systemd and container runtimes mount the groups. */
#define MOUNT "/sys/fs/cgroup"

/* A group's folder is below the mount, in its controller's folder if it is of version 1. */
struct group {
	const char *controller;
	struct text path;
};

/* The number in that place on the first line of one of its files, if there is one. */
static uint64_t
number_in(const struct group *group, const char *name, size_t place)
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

static uint64_t
cores_of(uint64_t quota, uint64_t period)
{
	return quota == UINT64_MAX || period == UINT64_MAX ? UINT64_MAX : howmany(quota, period);
}

static struct cgroup_limits
limits_of(const struct group *group)
{
	if (group->controller[0] == '\0')
		return (struct cgroup_limits){ cores_of(number_in(group, "cpu.max", 0),
			                           number_in(group, "cpu.max", 1)),
			number_in(group, "memory.max", 0) };
	return (struct cgroup_limits){ cores_of(number_in(group, "cpu.cfs_quota_us", 0),
		                           number_in(group, "cpu.cfs_period_us", 0)),
		number_in(group, "memory.limit_in_bytes", 0) };
}

/* In a container the mount may itself be the group, which then shows as the topmost of these. */
static void
heed_with_ancestors(struct cgroup_limits *limits, struct group group)
{
	for (;;) {
		const struct cgroup_limits own = limits_of(&group);
		const char *slash = memrchr(group.path.at, '/', group.path.length);
		limits->cores = MIN(limits->cores, own.cores);
		limits->memory = MIN(limits->memory, own.memory);
		if (slash == NULL || group.path.length == 1)
			return;
		group.path.length = (size_t)(slash - group.path.at);
	}
}

/* A line is NUMBER:CONTROLLER,...:PATH, with no controller in version 2. */
static void
heed_line(struct cgroup_limits *limits, struct text line)
{
	struct text number, controllers, name;

	if (!text_split(&line, ':', &number) || !text_split(&line, ':', &controllers) ||
	    line.length == 0)
		return;
	if (controllers.length == 0)
		heed_with_ancestors(limits, (struct group){ "", line });
	while (text_split(&controllers, ',', &name))
		if (text_is(name, "cpu"))
			heed_with_ancestors(limits, (struct group){ "/cpu", line });
		else if (text_is(name, "memory"))
			heed_with_ancestors(limits, (struct group){ "/memory", line });
}

struct cgroup_limits
cgroup_limits(void)
{
	struct cgroup_limits limits = { UINT64_MAX, UINT64_MAX };
	struct buffer groups = { 0 };
	struct error ignored;
	struct text line;

	if (file_read(
	        "/proc/self/cgroup", (struct file_limits){ .mib_max = 1 }, &groups, NULL, &ignored))
		for (struct text rest = buffer_text(&groups); text_line(&rest, &line);)
			heed_line(&limits, line);
	buffer_free(&groups);
	return limits;
}
