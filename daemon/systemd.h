/*
 * What passes between the daemon and its service manager: the sockets that it is given, the reports
 * that it makes, and the limits of its control group. Only the reports need libsystemd.
 */
#ifndef SYSTEMD_H
#define SYSTEMD_H

#include "verbs/service.h"

enum { SYSTEMD_FIRST_SOCKET = 3 };

/* How many sockets were handed over. */
int systemd_socket_count(void);

/* The CacheDirectory= of a unit that handed sockets over; else NULL. */
const char *systemd_cache_folder(void);

/* Each does nothing unless systemd is listening. */
void systemd_report_ready(void);
void systemd_report_lists(const struct catalog *catalog);
void systemd_report_stopping(void);
void systemd_report_alive(void);

/* How often to report being alive, in nanoseconds; 0 if nobody is watching. */
uint64_t systemd_watchdog_period(void);

/* Each is UINT64_MAX if there is no limit. */
struct cgroup_limits {
	uint64_t cores; /* the quota of processor time, rounded up */
	uint64_t memory;
};

/* The tightest limits of the daemon's control group, of either version, and of those above it. */
struct cgroup_limits cgroup_limits(void);

#endif
