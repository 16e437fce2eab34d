/* The limits of the daemon's control group, of either version, and of the groups above it. */
#ifndef DAEMON_CGROUP_H
#define DAEMON_CGROUP_H

#include <stdint.h>

/* Each is UINT64_MAX if there is none. */
struct cgroup_limits {
	uint64_t cores; /* the quota of processor time, rounded up */
	uint64_t memory;
};

struct cgroup_limits cgroup_limits(void);

#endif
