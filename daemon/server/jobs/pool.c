#include "server/jobs/pool.h"

#include <sys/param.h>

#include <errno.h>
#include <stdlib.h>

#include "base/thread.h"
#include "proto/util/clock.h"

#define TURN (4 * MILLISECOND)
#define KEEP_SCRATCH SECOND

enum { WORKERS_LEAST = 32, WORKERS_A_SLOT = 4 };

struct worker {
	struct pool *pool;
	struct executor *executor;
	pthread_t thread;
	pthread_cond_t wake;
	struct task *task;      /* NULL while it is idle */
	struct task *successor; /* to which that task must give the worker up */
	bool asleep;            /* between two turns of its task */
	uint64_t turn_ends, processor_time;
	TAILQ_ENTRY(worker) entry;
};

struct pool {
	struct service *service;
	pthread_mutex_t lock;
	struct schedule schedule;
	TAILQ_HEAD(, worker) idle;          /* the last used first */
	TAILQ_HEAD(workers, worker) asleep; /* the longest asleep first */
	size_t slots, running, tasks;
	bool stopping;
	size_t count, most; /* of workers, which are started as they are needed */
	struct worker workers[];
};

static void *run_worker(void *context);

static bool
add_worker(struct pool *pool)
{
	struct worker *worker = &pool->workers[pool->count];

	worker->pool = pool;
	worker->wake = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
	if (worker->executor == NULL)
		worker->executor = executor_new(pool->service);
	if (worker->executor == NULL ||
	    !thread_start(&worker->thread, "worker", run_worker, worker))
		return false;
	TAILQ_INSERT_HEAD(&pool->idle, worker, entry);
	pool->count++;
	return true;
}

/* ---- Giving out turns. The lock is held. ---- */

static struct task *
task_of(struct ticket *ticket)
{
	return (struct task *)(void *)((char *)ticket - offsetof(struct task, ticket));
}

static void
wake(struct worker *worker)
{
	TAILQ_REMOVE(&worker->pool->asleep, worker, entry);
	worker->asleep = false;
	worker->task->ticket.running = true;
	pthread_cond_signal(&worker->wake);
}

static bool
begin_on_idle_worker(struct pool *pool, struct task *task)
{
	if (TAILQ_EMPTY(&pool->idle) && (pool->count == pool->most || !add_worker(pool)))
		return false;
	task->worker = TAILQ_FIRST(&pool->idle);
	task->worker->task = task;
	TAILQ_REMOVE(&pool->idle, task->worker, entry);
	pthread_cond_signal(&task->worker->wake);
	return true;
}

static bool
begin_in_place_of_sleeper(struct pool *pool, struct task *task)
{
	TAILQ_FOREACH (task->worker, &pool->asleep, entry) {
		const struct ticket *sleeper = &task->worker->task->ticket;
		if (sleeper->open_ended || sleeper->standing == TICKET_RESERVED)
			continue;
		task->worker->successor = task;
		wake(task->worker);
		return true;
	}
	return false;
}

static void
give_turn(struct pool *pool, struct task *task)
{
	if (task->worker != NULL) {
		wake(task->worker);
	} else if (!begin_on_idle_worker(pool, task) && !begin_in_place_of_sleeper(pool, task)) {
		/*
		 * The system allows no more threads, so a sleeper has the turn. There is one: a
		 * slot is free, no worker is idle, and there are at least as many workers as slots.
		 */
		schedule_put_back(&pool->schedule, &task->ticket, 0);
		wake(TAILQ_FIRST(&pool->asleep));
	}
}

static void
fill_slots(struct pool *pool)
{
	struct ticket *ticket;

	for (; pool->running < pool->slots && (ticket = schedule_pick(&pool->schedule)) != NULL;
	     pool->running++)
		give_turn(pool, task_of(ticket));
	pool->service->workers_busy = pool->running;
	pool->service->workers_queued = pool->tasks - pool->running;
}

static void
remove_task(struct pool *pool, struct task *task, bool was_late)
{
	schedule_remove(&pool->schedule, &task->ticket, was_late);
	pool->tasks--;
	fill_slots(pool);
}

/* ---- A worker's own thread ---- */

/* Returns the processor's time since the last call. */
static uint64_t
mark_time(struct worker *worker)
{
	const uint64_t before = worker->processor_time;

	worker->processor_time = clock_of(CLOCK_THREAD_CPUTIME_ID);
	return worker->processor_time - before;
}

static bool
give_way(void *context)
{
	struct worker *worker = context;
	struct pool *pool = worker->pool;

	if (clock_now() < worker->turn_ends)
		return true;
	const uint64_t span = mark_time(worker);
	pthread_mutex_lock(&pool->lock);
	if (!worker->task->hurried && worker->successor == NULL) {
		schedule_put_back(&pool->schedule, &worker->task->ticket, span);
		worker->asleep = true;
		TAILQ_INSERT_TAIL(&pool->asleep, worker, entry);
		pool->running--;
		fill_slots(pool);
	}
	while (worker->asleep)
		pthread_cond_wait(&worker->wake, &pool->lock);
	const bool goes_on = worker->successor == NULL;
	pthread_mutex_unlock(&pool->lock);
	worker->turn_ends = clock_now() + TURN;
	return goes_on;
}

/* It wakes one sleeper at a time, the last to fall asleep, so that no more fail than must. */
static bool
press_claim(void *context)
{
	const struct worker *worker = context;
	struct pool *pool = worker->pool;
	struct worker *sleeper = NULL;

	pthread_mutex_lock(&pool->lock);
	const bool is_first = &worker->task->ticket == TAILQ_FIRST(&pool->schedule.reserved);
	if (is_first && pool->running <= pool->slots)
		TAILQ_FOREACH_REVERSE(sleeper, &pool->asleep, workers, entry)
	if (sleeper->executor->work.charged > WORK_ALLOWANCE_BYTES)
		break;
	if (sleeper != NULL) {
		wake(sleeper);
		pool->running++;
	}
	pthread_mutex_unlock(&pool->lock);
	return is_first;
}

/* The lock is held, but not while the task runs. */
static void
run_task(struct worker *worker)
{
	struct pool *pool = worker->pool;
	struct task *task = worker->task;

	pthread_mutex_unlock(&pool->lock);
	mark_time(worker);
	worker->turn_ends = clock_now() + TURN;
	const enum task_end end = task->run(task->context, worker->executor);
	executor_release(worker->executor);
	pthread_mutex_lock(&pool->lock);
	worker->task = worker->successor;
	worker->successor = NULL;
	if (worker->task == NULL) {
		TAILQ_INSERT_HEAD(&pool->idle, worker, entry);
		pool->running--;
	}
	if (end != TASK_GAVE_UP) {
		remove_task(pool, task, end == TASK_LATE);
		task->finish(task->context);
		return;
	}
	task->worker = NULL;
	task->ticket.served = 0;
	schedule_put_back(&pool->schedule, &task->ticket, 0);
	fill_slots(pool);
}

/* The lock is held. A burst starts many workers, so one that stays idle gives its memory back. */
static bool
wait_for_task(struct worker *worker)
{
	struct pool *pool = worker->pool;
	const uint64_t deadline = clock_now() + KEEP_SCRATCH;

	for (bool has_scratch = true; worker->task == NULL && !pool->stopping;)
		if (!has_scratch) {
			pthread_cond_wait(&worker->wake, &pool->lock);
		} else if (!thread_wait_until(&worker->wake, &pool->lock, deadline)) {
			pthread_mutex_unlock(&pool->lock);
			scratch_free(&worker->executor->scratch);
			has_scratch = false;
			pthread_mutex_lock(&pool->lock);
		}
	return worker->task != NULL;
}

static void *
run_worker(void *context)
{
	struct worker *worker = context;

	worker->executor->work.give_way = give_way;
	worker->executor->work.press_claim = press_claim;
	worker->executor->work.worker = worker;
	pthread_mutex_lock(&worker->pool->lock);
	while (wait_for_task(worker))
		run_task(worker);
	pthread_mutex_unlock(&worker->pool->lock);
	return NULL;
}

/* ---- From other threads ---- */

struct pool *
pool_start(struct service *service, size_t slots)
{
	const size_t most = MAX(WORKERS_LEAST, WORKERS_A_SLOT * slots);
	struct pool *pool = calloc(1, sizeof(*pool) + most * sizeof(struct worker));

	if (pool == NULL)
		return NULL;
	*pool = (struct pool){ service, PTHREAD_MUTEX_INITIALIZER, .slots = slots, .most = most };
	schedule_init(&pool->schedule, slots, most / 2);
	TAILQ_INIT(&pool->idle);
	TAILQ_INIT(&pool->asleep);
	while (pool->count < slots && add_worker(pool))
		continue;
	if (pool->count == slots)
		return pool;
	const int cause = errno;
	pool_stop(pool);
	errno = cause;
	return NULL;
}

void
pool_stop(struct pool *pool)
{
	pthread_mutex_lock(&pool->lock);
	pool->stopping = true;
	for (size_t i = 0; i < pool->count; i++)
		pthread_cond_signal(&pool->workers[i].wake);
	pthread_mutex_unlock(&pool->lock);
	for (size_t i = 0; i < pool->count; i++)
		pthread_join(pool->workers[i].thread, NULL);
	free(pool);
}

void
pool_submit(struct pool *pool, struct task *task)
{
	pthread_mutex_lock(&pool->lock);
	schedule_add(&pool->schedule, &task->ticket);
	pool->tasks++;
	fill_slots(pool);
	pthread_mutex_unlock(&pool->lock);
}

bool
pool_withdraw(struct pool *pool, struct task *task)
{
	pthread_mutex_lock(&pool->lock);
	const bool withdrawn = task->worker == NULL;
	task->hurried = true;
	if (withdrawn) {
		remove_task(pool, task, true);
	} else if (!task->ticket.running) {
		wake(task->worker);
		pool->running++;
	}
	pthread_mutex_unlock(&pool->lock);
	return withdrawn;
}
