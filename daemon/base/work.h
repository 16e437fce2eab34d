/*
 * The budget of one request: effort and memory. Effort is a rough count of time, in units of a few
 * nanoseconds. Every loop whose length a client controls spends it, and stops when work_spend()
 * fails. A brief attempt, on an event loop, has a fixed amount; a timed one, on a worker, gets more
 * until its time limit. A function that takes a `struct work` and returns false or NULL has left
 * the cause in its `error`.
 */
#ifndef BASE_WORK_H
#define BASE_WORK_H

#include <stdatomic.h>
#include <stdint.h>

#include "base/arena.h"
#include "proto/error.h"

struct work {
	int64_t effort_left;
	bool brief;    /* on an event loop: when the effort is spent, so is the attempt */
	bool deferred; /* the attempt gave up, and the request must run again on a worker */
	uint64_t started, time_limit;
	const atomic_bool *cancelled;
	/* If set, it is asked whether a request that has run for a while may keep its worker. */
	bool (*may_run_long)(void *worker);
	void *worker;
	uint64_t running_since;
	struct arena arena;
	struct error error;
};

/* The effort of a brief attempt: about half a millisecond. */
enum { WORK_BRIEF_EFFORT = 120000 };

#define WORK_FAIL(work, ...) FAIL(&(work)->error, __VA_ARGS__)
#define WORK_NEW(work, type, count) ((type *)work_alloc((work), (count), sizeof(type)))
#define WORK_ZEROED(work, type, count) ((type *)work_zeroed((work), (count), sizeof(type)))

void work_begin_brief(struct work *work, uint64_t time_limit);
void work_begin_timed(
    struct work *work, uint64_t started, uint64_t time_limit, const atomic_bool *cancelled);

/* For start-up and tests, where nobody is waiting. */
void work_begin_unlimited(struct work *work);

/* Fails a brief attempt at once; for what is known to be slow. */
bool work_needs_worker(struct work *work);

/* Sets the error of a request that has run out of time. */
void work_report_timeout(struct error *error, uint64_t time_limit);

/* The slow halves of work_spend() and work_alloc(). */
bool work_renew(struct work *work);
void *work_alloc_chunk(struct work *work, size_t count, size_t size);

void *work_zeroed(struct work *work, size_t count, size_t size);

/*
 * Makes room for one more element in an array that began empty and has grown only so. Returns the
 * array, perhaps moved.
 */
void *work_extend(struct work *work, void *array, size_t count, size_t size);

static inline bool
work_spend(struct work *work, size_t effort)
{
	work->effort_left -= (int64_t)effort;
	return work->effort_left >= 0 || work_renew(work);
}

/* Memory that lasts until the next work_begin_...(). */
static inline void *
work_alloc(struct work *work, size_t count, size_t size)
{
	if (count > UINT32_MAX || count * size >= work->arena.room)
		return work_alloc_chunk(work, count, size);
	return arena_alloc(&work->arena, count * size);
}

#endif
