#include "workers.h"

#include <sys/param.h>

#include <errno.h>
#include <stdlib.h>

#include "proto/clock.h"
#include "proto/system.h"
#include "stats.h"
#include "thread.h"

#define TURN (4 * MILLISECOND)
#define SCRATCH_IDLE_TIME SECOND

enum { WORKER_LIMIT_MIN = 32, WORKERS_PER_RUNNING = 4 };

struct worker {
	struct pool *pool;
	struct executor *executor;
	pthread_t thread;
	pthread_cond_t wake;
	struct job *job;        /* NULL while it is idle */
	struct job *successor;  /* it takes this worker once that job has stopped */
	bool is_asleep;         /* between two turns of its job */
	bool is_pinned;         /* its job sends lines ahead, and so cannot start again */
	bool loses_memory;      /* its job must fail, so that an older one can have the memory */
	uint64_t served_before; /* how long its job had run when it got this worker */
	uint64_t turn_ends, processor_time;
};

struct pool {
	struct service *service;
	pthread_mutex_t lock;
	pthread_cond_t memory_freed;
	struct schedule schedule;
	size_t max_running, running, jobs, pinned;
	bool stopping;
	size_t count, max_workers; /* of workers, which are started as they are needed */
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
	if (worker->executor == NULL)
		return false;
	if (!thread_start(&worker->thread, "worker", run_worker, worker))
		return false;
	pool->count++;
	return true;
}

/* ---- Giving out turns. The lock is held. ---- */

static void
wake(struct worker *worker)
{
	worker->is_asleep = false;
	pthread_cond_signal(&worker->wake);
}

/* For a job that must end, and so need not wait for a turn. */
static void
wake_out_of_turn(struct worker *worker)
{
	if (!worker->is_asleep)
		return;
	schedule_remove(&worker->pool->schedule, &worker->job->ticket);
	worker->pool->running++;
	wake(worker);
}

/* Starts one if it must; or NULL. Taking the first lets the others stay idle, and free memory. */
static struct worker *
find_idle_worker(struct pool *pool)
{
	for (size_t i = 0; i < pool->count; i++)
		if (pool->workers[i].job == NULL)
			return &pool->workers[i];
	if (pool->count == pool->max_workers || !add_worker(pool))
		return NULL;
	return &pool->workers[pool->count - 1];
}

static uint64_t
time_to_lose(const struct worker *worker)
{
	return worker->job->ticket.served - worker->served_before;
}

/*
 * The sleeping worker whose job would lose least by starting again. There always is one: at least
 * `max_running` workers are not pinned, none of them is idle, and fewer than that are running.
 */
static struct worker *
find_cheapest_sleeper(struct pool *pool)
{
	struct worker *cheapest = NULL;

	for (struct worker *each = pool->workers; each < pool->workers + pool->count; each++)
		if (each->is_asleep && !each->is_pinned &&
		    (cheapest == NULL || time_to_lose(each) < time_to_lose(cheapest)))
			cheapest = each;
	return cheapest;
}

static void
give_turn(struct pool *pool, struct job *job)
{
	if (job->worker != NULL) {
		wake(job->worker);
		return;
	}
	struct worker *worker = find_idle_worker(pool);
	if (worker != NULL) {
		worker->job = job;
	} else {
		worker = find_cheapest_sleeper(pool);
		worker->successor = job;
		schedule_remove(&pool->schedule, &worker->job->ticket);
	}
	job->worker = worker;
	wake(worker);
}

static void
give_out_turns(struct pool *pool)
{
	while (pool->running < pool->max_running) {
		struct ticket *ticket = schedule_pick(&pool->schedule, clock_now());
		if (ticket == NULL)
			break;
		give_turn(pool, (struct job *)ticket);
		pool->running++;
	}
	stats.workers_busy = pool->running;
	stats.workers_queued = pool->jobs - pool->running;
}

/* ---- What a running job calls, through its `struct work` ---- */

/* Returns the processor's time since the last call. */
static uint64_t
cpu_time_lap(struct worker *worker)
{
	const uint64_t before = worker->processor_time;

	worker->processor_time = clock_of(CLOCK_THREAD_CPUTIME_ID);
	return worker->processor_time - before;
}

static enum turn
what_to_do_next(const struct worker *worker)
{
	if (worker->loses_memory)
		return TURN_GIVE_UP_MEMORY;
	if (worker->successor != NULL && !worker->job->is_ending)
		return TURN_START_AGAIN;
	return TURN_GO_ON;
}

static enum turn
give_way(void *context)
{
	struct worker *worker = context;
	struct pool *pool = worker->pool;

	if (clock_now() < worker->turn_ends)
		return TURN_GO_ON;
	const uint64_t span = cpu_time_lap(worker);
	pthread_mutex_lock(&pool->lock);
	schedule_charge(&pool->schedule, &worker->job->ticket, span);
	if (!worker->job->is_ending && what_to_do_next(worker) == TURN_GO_ON) {
		schedule_add(&pool->schedule, &worker->job->ticket);
		worker->is_asleep = true;
		pool->running--;
		give_out_turns(pool);
	}
	while (worker->is_asleep)
		pthread_cond_wait(&worker->wake, &pool->lock);
	const enum turn turn = what_to_do_next(worker);
	pthread_mutex_unlock(&pool->lock);
	worker->turn_ends = clock_now() + TURN;
	return turn;
}

/* The worker of the newest job that holds much memory. NULL unless ours is older than all such. */
static struct worker *
find_memory_to_take(const struct worker *own)
{
	struct pool *pool = own->pool;
	struct worker *newest = NULL;

	for (struct worker *each = pool->workers; each < pool->workers + pool->count; each++) {
		if (each == own || each->job == NULL ||
		    each->executor->work.charged <= WORK_ALLOWANCE_BYTES)
			continue;
		if (each->job->ticket.arrived <= own->job->ticket.arrived)
			return NULL;
		if (newest == NULL || each->job->ticket.arrived > newest->job->ticket.arrived)
			newest = each;
	}
	return newest;
}

/* The oldest job takes memory from newer ones, so that large jobs cannot all refuse each other. */
static bool
make_room(void *context)
{
	const struct worker *worker = context;
	struct pool *pool = worker->pool;

	pthread_mutex_lock(&pool->lock);
	struct worker *loser = worker->loses_memory ? NULL : find_memory_to_take(worker);
	if (loser != NULL) {
		loser->loses_memory = true;
		wake_out_of_turn(loser);
		while (loser->loses_memory)
			pthread_cond_wait(&pool->memory_freed, &pool->lock);
	}
	pthread_mutex_unlock(&pool->lock);
	return loser != NULL;
}

static void
move_lines(struct buffer *to, struct buffer *from)
{
	if (buffer_length(to) == 0 && !to->failed) {
		buffer_free(to);
		*to = *from;
		*from = (struct buffer){ 0 };
		return;
	}
	buffer_add(to, buffer_text(from));
	to->failed |= from->failed;
	buffer_free(from);
}

static void
store_lines(struct job *job, struct buffer *lines)
{
	pthread_mutex_lock(&job->lock);
	move_lines(&job->lines, lines);
	pthread_mutex_unlock(&job->lock);
}

static void
send_lines_early(void *context, struct buffer *lines)
{
	struct job *job = context;

	store_lines(job, lines);
	mailbox_post(job->host->mailbox, &job->progress);
}

/* ---- A worker's own thread ---- */

/* Returns false if the job must start again. The lock is held, but not while the job runs. */
static bool
attempt(struct worker *worker, struct job *job)
{
	struct executor *executor = worker->executor;
	const struct line_sender sender = { send_lines_early, job };
	struct buffer out = { 0 };
	const struct dispatch dispatch = { job->session, executor, &out,
		worker->is_pinned ? &sender : NULL };

	pthread_mutex_unlock(&worker->pool->lock);
	cpu_time_lap(worker);
	worker->turn_ends = clock_now() + TURN;
	work_begin_timed(&executor->work, job->ticket.arrived, job->time_limit, &job->cancelled);
	executor->work.reply = &out;
	job->result = dispatch_line(&dispatch, job->line);
	const bool has_ended = !executor->work.deferred;
	executor_release(executor);
	if (has_ended)
		store_lines(job, &out);
	buffer_free(&out);
	const uint64_t span = cpu_time_lap(worker);
	pthread_mutex_lock(&worker->pool->lock);
	schedule_charge(&worker->pool->schedule, &job->ticket, span);
	return has_ended;
}

/* At most half of the workers may be pinned, and `max_running` of them must stay unpinned. */
static bool
may_pin(const struct pool *pool)
{
	return pool->pinned < pool->max_workers / 2 &&
	    pool->pinned + pool->max_running < pool->count;
}

/* Runs the worker's job until it ends, or gives the worker up. The lock is held. */
static void
run_job(struct worker *worker)
{
	struct pool *pool = worker->pool;
	struct job *job = worker->job;

	if (job->ticket.open_ended && !may_pin(pool) && pool->count < pool->max_workers)
		add_worker(pool);
	worker->is_pinned = job->ticket.open_ended && may_pin(pool);
	worker->served_before = job->ticket.served;
	pool->pinned += worker->is_pinned;
	bool has_ended = attempt(worker, job);
	/* If it was withdrawn as it gave the worker up, it must still end now. */
	if (!has_ended && job->is_ending)
		has_ended = attempt(worker, job);
	pool->pinned -= worker->is_pinned;
	/* A successor runs in this job's place, and was counted when it got its turn. */
	if (worker->successor == NULL)
		pool->running--;
	worker->job = worker->successor;
	worker->successor = NULL;
	worker->loses_memory = false;
	pthread_cond_broadcast(&pool->memory_freed);
	if (has_ended) {
		pool->jobs--;
		give_out_turns(pool);
		mailbox_post(job->host->mailbox, &job->done);
		return;
	}
	job->worker = NULL;
	schedule_add(&pool->schedule, &job->ticket);
	give_out_turns(pool);
}

/* The lock is held. A burst starts many workers, so one that stays idle gives its memory back. */
static bool
wait_for_job(struct worker *worker)
{
	struct pool *pool = worker->pool;
	const uint64_t deadline = clock_now() + SCRATCH_IDLE_TIME;
	bool has_scratch = true;

	while (worker->job == NULL && !pool->stopping) {
		if (!has_scratch) {
			pthread_cond_wait(&worker->wake, &pool->lock);
		} else if (!system_wait_until(&worker->wake, &pool->lock, deadline)) {
			pthread_mutex_unlock(&pool->lock);
			scratch_free(&worker->executor->scratch);
			has_scratch = false;
			pthread_mutex_lock(&pool->lock);
		}
	}
	return worker->job != NULL;
}

static void *
run_worker(void *context)
{
	struct worker *worker = context;

	worker->executor->work.give_way = give_way;
	worker->executor->work.make_room = make_room;
	worker->executor->work.worker = worker;
	pthread_mutex_lock(&worker->pool->lock);
	while (wait_for_job(worker))
		run_job(worker);
	pthread_mutex_unlock(&worker->pool->lock);
	return NULL;
}

/* ---- From other threads ---- */

struct pool *
pool_start(struct service *service, size_t max_running)
{
	const size_t max_workers = MAX(WORKER_LIMIT_MIN, WORKERS_PER_RUNNING * max_running);
	struct pool *pool = calloc(1, sizeof(*pool) + max_workers * sizeof(struct worker));

	if (pool == NULL)
		return NULL;
	*pool = (struct pool){ service, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER,
		.max_running = max_running, .max_workers = max_workers };
	schedule_init(&pool->schedule);
	while (pool->count < max_running)
		if (!add_worker(pool)) {
			const int cause = errno;
			pool_stop(pool);
			errno = cause;
			return NULL;
		}
	return pool;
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

struct job *
job_submit(const struct job *plan)
{
	struct job *job = malloc(sizeof(*job));
	struct pool *pool = plan->host->pool;

	if (job == NULL)
		return NULL;
	*job = *plan;
	pthread_mutex_init(&job->lock, NULL);
	if (job->need == DISPATCH_RELOAD) {
		job->waiter = (struct reload_waiter){ job->host->mailbox, .done = &job->done };
		reloader_ask(job->host->reloader, &job->waiter);
		return job;
	}
	pthread_mutex_lock(&pool->lock);
	schedule_add(&pool->schedule, &job->ticket);
	pool->jobs++;
	give_out_turns(pool);
	pthread_mutex_unlock(&pool->lock);
	return job;
}

/* A job that has a worker runs at once, to find out for itself that it must end. */
bool
job_withdraw(struct job *job)
{
	struct pool *pool = job->host->pool;

	if (job->need == DISPATCH_RELOAD)
		return reloader_withdraw(job->host->reloader, &job->waiter);
	pthread_mutex_lock(&pool->lock);
	const bool has_worker = job->worker != NULL;
	job->is_ending = true;
	if (!has_worker) {
		schedule_remove(&pool->schedule, &job->ticket);
		pool->jobs--;
	} else if (job->worker->job == job) {
		wake_out_of_turn(job->worker);
	}
	give_out_turns(pool);
	pthread_mutex_unlock(&pool->lock);
	return !has_worker;
}

void
job_collect(struct job *job, struct buffer *out)
{
	pthread_mutex_lock(&job->lock);
	move_lines(out, &job->lines);
	pthread_mutex_unlock(&job->lock);
}

void
job_free(struct job *job)
{
	pthread_mutex_destroy(&job->lock);
	buffer_free(&job->lines);
	free(job);
}
