/*
 * The pool of workers: threads that run tasks too slow for an event loop, in the turns that
 * schedule.h gives them. Between its turns a task sleeps on its worker. There are only so many
 * workers, so when one more is needed, the task that has slept longest gives its own up, and later
 * starts again.
 */
#ifndef SERVER_JOBS_POOL_H
#define SERVER_JOBS_POOL_H

#include "server/jobs/schedule.h"
#include "service/service.h"

enum task_end {
	TASK_DONE,
	TASK_LATE,    /* it ran out of time, or was cancelled */
	TASK_GAVE_UP, /* its worker, as work_spend() told it to; an open-ended one never does */
};

/* A job, as the pool knows it. The caller sets the callbacks and the ticket, and clears the rest.
 */
struct task {
	enum task_end (*run)(void *context, struct executor *executor);
	/* Called once it has run for the last time. The pool does not touch the task after that. */
	void (*finish)(void *context);
	void *context;
	struct ticket ticket;

	struct worker *worker; /* NULL while it waits to begin, or to begin again */
	bool hurried;          /* it is about to end, and needs no turn for that */
};

/* So many tasks run at once. If it fails, errno says why. */
struct pool *pool_start(struct service *service, size_t slots);

/* It must have no task. */
void pool_stop(struct pool *pool);

void pool_submit(struct pool *pool, struct task *task);

/*
 * For a task that is cancelled or out of time. It fails if the task has a worker; that one runs at
 * once, to find out for itself.
 */
bool pool_withdraw(struct pool *pool, struct task *task);

#endif
