/*
 * A job is a request that its event loop could not finish: it is with a worker, or waits for a
 * reload. Until `done` arrives, its session is not the loop's to touch.
 */
#ifndef SERVER_JOBS_JOB_H
#define SERVER_JOBS_JOB_H

#include "server/jobs/pool.h"
#include "server/jobs/reloader.h"
#include "service/dispatch.h"

/* Where the jobs of one event loop go, and where they answer. */
struct job_host {
	struct pool *pool;
	struct reloader *reloader;
	struct mailbox *mailbox;
};

struct job {
	const struct job_host *host;
	enum dispatch_result need; /* what the last attempt at it said that it needs */
	uint32_t kind;             /* for its ticket */
	struct session *session;
	struct text line;
	uint64_t started, time_limit;
	struct message progress; /* there are lines for job_collect() */
	struct message done;

	/* The rest is set by job_submit(). */
	struct task task;
	struct reload_waiter waiter;
	atomic_bool cancelled;
	enum dispatch_result result; /* on its worker */
	pthread_mutex_t lock;        /* over `lines` */
	struct buffer lines;
};

/* Makes a job of a copy of the plan; NULL if there is no memory. */
struct job *job_submit(const struct job *plan);

/* For one that is cancelled or out of time. If it fails, `done` is soon to arrive. */
bool job_withdraw(struct job *job);

/* Moves what the job has written so far. */
void job_collect(struct job *job, struct buffer *out);
void job_free(struct job *job);

#endif
