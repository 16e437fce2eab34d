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

/* Set the first three fields, and those of the ticket that it asks for. */
struct task {
	/* It fails if work_spend() had it give its worker up. An endless task never does. */
	bool (*run)(void *context, struct executor *executor);
	/* Called once it has run. The pool does not touch the task after that. */
	void (*finish)(void *context);
	void *context;

	struct ticket ticket;
	struct worker *worker; /* from its beginning to its end */
	bool hurried;          /* it is about to end, and needs no turn for that */
	bool held_back;        /* it is endless, and not yet in the schedule */
	TAILQ_ENTRY(task) entry;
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
