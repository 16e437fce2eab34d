/*
 * A job is a request that was too slow for its event loop, on its way through a worker. Until
 * `done` arrives, its session is the worker's.
 */
#ifndef SERVER_JOB_H
#define SERVER_JOB_H

#include "server/mailbox.h"
#include "server/pool.h"
#include "service/dispatch.h"

struct job {
	struct session *session;
	struct text line;
	uint64_t started, time_limit;
	struct mailbox *mailbox;
	struct message progress; /* there are lines for job_collect() */
	struct message done;

	struct pool *pool;
	struct task task;
	atomic_bool cancelled;
	enum dispatch_result result;
	pthread_mutex_t lock; /* over `lines` */
	struct buffer lines;
};

/* The first six fields of the plan are the job's; NULL if there is no memory. */
struct job *job_submit(const struct job *plan, struct pool *pool, bool holds_worker);

/* Moves what the job has written so far. */
void job_collect(struct job *job, struct buffer *out);
void job_free(struct job *job);

#endif
