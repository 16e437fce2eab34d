/*
 * The pool of workers: threads that run tasks too slow for an event loop. Long tasks never have
 * them all, so a request of a few milliseconds does not wait behind others that run to their time
 * limit.
 */
#ifndef SERVER_POOL_H
#define SERVER_POOL_H

#include <sys/queue.h>

#include "service/service.h"

struct task {
	/* The pool does not touch the task once this has begun. */
	void (*run)(void *context, struct executor *executor);
	void *context;
	enum {
		TASK_UNTRIED, /* deferred again if it runs long while all the others do */
		TASK_LONG,    /* it waits until it may run long */
		TASK_ENDLESS, /* and such tasks get at most half of the workers */
	} kind;
	bool waiting;
	TAILQ_ENTRY(task) entry;
};

struct pool *pool_start(struct service *service, size_t workers);

/* Drops the tasks that wait, and waits for the rest. */
void pool_stop(struct pool *pool);

/* A task that is still waiting is not queued again. */
void pool_submit(struct pool *pool, struct task *task);

/* Fails if the task has already begun. */
bool pool_withdraw(struct pool *pool, struct task *task);

#endif
