/* Being a traditional daemon: the background, the pid file and the user. */
#ifndef DAEMON_PROCESS_H
#define DAEMON_PROCESS_H

#include "proto/error.h"

struct process {
	int parent; /* a pipe to the process that waits for us to be ready, or -1 */
	struct pidfh *pidfile;
	int pidfile_fd;
	const char *pidfile_path; /* NULL once it is removed */
};

/*
 * Opens /dev/null on any standard descriptor that is closed, allows as many descriptors as it may,
 * and ignores SIGHUP and the signals of a failed write.
 */
void process_prepare(struct process *process);

/* Returns only in the child. The parent exits once the child is ready, or as the child did. */
bool process_daemonize(struct process *process, struct error *error);
bool process_write_pidfile(struct process *process, const char *path, struct error *error);
bool process_become(const char *user, struct error *error);

/* Lets the parent go, if there is one, and leaves its terminal. */
void process_ready(struct process *process);

/* It is safe in a signal handler. */
void process_remove_pidfile(struct process *process);

#endif
