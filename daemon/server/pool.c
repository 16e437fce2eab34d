#include "server/pool.h"

#include <stdlib.h>

#include "server/thread.h"

struct worker {
	struct pool *pool;
	struct executor *executor;
	pthread_t thread;
	bool runs_long; /* on a long task */
};

struct pool {
	pthread_mutex_t lock;
	pthread_cond_t changed;
	TAILQ_HEAD(, task) tasks;
	size_t long_left, endless_left;
	bool stopping;
	size_t count;
	struct worker workers[];
};

static void
dequeue(struct pool *pool, struct task *task)
{
	TAILQ_REMOVE(&pool->tasks, task, entry);
	task->waiting = false;
}

static bool
can_begin(const struct pool *pool, const struct task *task)
{
	return task->kind == TASK_UNTRIED ||
	    (pool->long_left > 0 && (task->kind == TASK_LONG || pool->endless_left > 0));
}

/* Waits, with the lock held, for a task that may run. Gives a copy; of no task, when stopping. */
static struct task
take(struct worker *worker)
{
	struct pool *pool = worker->pool;
	struct task *task;

	while (!pool->stopping) {
		TAILQ_FOREACH (task, &pool->tasks, entry) {
			if (!can_begin(pool, task))
				continue;
			worker->runs_long = task->kind != TASK_UNTRIED;
			pool->long_left -= worker->runs_long;
			pool->endless_left -= task->kind == TASK_ENDLESS;
			dequeue(pool, task);
			return *task;
		}
		pthread_cond_wait(&pool->changed, &pool->lock);
	}
	return (struct task){ .run = NULL };
}

static bool
may_run_long(void *context)
{
	struct worker *worker = context;

	if (worker->runs_long)
		return true;
	pthread_mutex_lock(&worker->pool->lock);
	worker->runs_long = worker->pool->long_left > 0;
	worker->pool->long_left -= worker->runs_long;
	pthread_mutex_unlock(&worker->pool->lock);
	return worker->runs_long;
}

static void *
work(void *context)
{
	struct worker *worker = context;
	struct pool *pool = worker->pool;

	worker->executor->work.may_run_long = may_run_long;
	worker->executor->work.worker = worker;
	pthread_mutex_lock(&pool->lock);
	for (struct task task = take(worker); task.run != NULL; task = take(worker)) {
		pthread_mutex_unlock(&pool->lock);
		task.run(task.context, worker->executor);
		executor_release(worker->executor);
		pthread_mutex_lock(&pool->lock);
		pool->long_left += worker->runs_long;
		pool->endless_left += task.kind == TASK_ENDLESS;
		if (worker->runs_long)
			pthread_cond_signal(&pool->changed);
	}
	pthread_mutex_unlock(&pool->lock);
	return NULL;
}

struct pool *
pool_start(struct service *service, size_t workers)
{
	struct pool *pool = calloc(1, sizeof(*pool) + workers * sizeof(struct worker));

	if (pool == NULL)
		return NULL;
	pthread_mutex_init(&pool->lock, NULL);
	pthread_cond_init(&pool->changed, NULL);
	TAILQ_INIT(&pool->tasks);
	pool->long_left = workers - 1;
	pool->endless_left = workers / 2;
	for (; pool->count < workers; pool->count++) {
		struct worker *worker = &pool->workers[pool->count];
		*worker = (struct worker){ .pool = pool, .executor = executor_new(service) };
		if (worker->executor == NULL ||
		    !thread_start(&worker->thread, "worker", work, worker)) {
			pool_stop(pool);
			return NULL;
		}
	}
	return pool;
}

void
pool_stop(struct pool *pool)
{
	pthread_mutex_lock(&pool->lock);
	pool->stopping = true;
	pthread_cond_broadcast(&pool->changed);
	pthread_mutex_unlock(&pool->lock);
	for (size_t i = 0; i < pool->count; i++)
		pthread_join(pool->workers[i].thread, NULL);
	pthread_cond_destroy(&pool->changed);
	free(pool);
}

void
pool_submit(struct pool *pool, struct task *task)
{
	pthread_mutex_lock(&pool->lock);
	if (!task->waiting)
		TAILQ_INSERT_TAIL(&pool->tasks, task, entry);
	task->waiting = true;
	pthread_cond_signal(&pool->changed);
	pthread_mutex_unlock(&pool->lock);
}

bool
pool_withdraw(struct pool *pool, struct task *task)
{
	pthread_mutex_lock(&pool->lock);
	const bool waiting = task->waiting;
	if (waiting)
		dequeue(pool, task);
	pthread_mutex_unlock(&pool->lock);
	return waiting;
}
