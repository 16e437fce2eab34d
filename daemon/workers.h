/*
 * A job is a request that its event loop could not finish: it is with a worker, or waits for a
 * reload. Until its `done` message arrives, its session is not the loop's to touch.
 *
 * Workers are threads that run jobs, in the turns that schedule.h gives them. Between its turns a
 * job sleeps on its worker. There are only so many workers, so when one more is needed, the
 * sleeping job with the least to lose gives its own up, and later starts again.
 */
#ifndef WORKERS_H
#define WORKERS_H

#include "reload.h"
#include "schedule.h"
#include "verbs/dispatch.h"

/* Up to `max_running` jobs run at once. If it fails, errno says why. */
struct pool *pool_start(struct service *service, size_t max_running);

/* It must have no job. */
void pool_stop(struct pool *pool);

/* Where the jobs of one event loop go, and where they answer. */
struct job_host {
	struct pool *pool;
	struct reloader *reloader;
	struct mailbox *mailbox;
};

struct job {
	struct ticket ticket; /* first, so that a ticket is its job */
	const struct job_host *host;
	enum dispatch_result need; /* what the last attempt at it said that it needs */
	struct session *session;
	struct text line;
	uint64_t time_limit;
	struct message progress; /* there are lines for job_collect() */
	struct message done;

	/* The rest is for workers.c. */
	struct reload_waiter waiter;
	struct worker *worker; /* NULL while it waits to begin, or to begin again */
	bool is_ending;        /* it is about to fail, and needs no turn for that */
	atomic_bool cancelled;
	enum dispatch_result result;
	pthread_mutex_t lock; /* over `lines` */
	struct buffer lines;
};

/* Makes a job of a copy of the plan; NULL if there is no memory. */
struct job *job_submit(const struct job *plan);

/* Takes back a job that is cancelled or out of time. False means too late: `done` comes soon. */
bool job_withdraw(struct job *job);

/* Moves what the job has written so far. */
void job_collect(struct job *job, struct buffer *out);
void job_free(struct job *job);

#endif
