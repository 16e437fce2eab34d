#include "base/work.h"

#include <string.h>

#include "proto/util/clock.h"

#define LONG_RUN (200 * MILLISECOND)

enum { EFFORT_BETWEEN_CLOCKS = 20000, SCRATCH_MIB_MAX = 1024, ARRAY_LEAST = 64 };

static void
begin(struct work *work, bool brief, uint64_t time_limit)
{
	arena_reset(&work->arena);
	work->effort_left = brief ? WORK_BRIEF_EFFORT : 0;
	work->brief = brief;
	work->deferred = false;
	work->time_limit = time_limit;
}

void
work_begin_brief(struct work *work, uint64_t time_limit)
{
	begin(work, true, time_limit);
}

void
work_begin_timed(
    struct work *work, uint64_t started, uint64_t time_limit, const atomic_bool *cancelled)
{
	begin(work, false, time_limit);
	work->started = started;
	work->cancelled = cancelled;
	work->running_since = clock_now();
}

void
work_begin_unlimited(struct work *work)
{
	work_begin_timed(work, 0, UINT64_MAX, NULL);
}

bool
work_needs_worker(struct work *work)
{
	work->deferred = work->brief;
	return !work->brief || WORK_FAIL(work, ERROR_INTERNAL, "the request needs a worker");
}

void
work_report_timeout(struct error *error, uint64_t time_limit)
{
	error_format(error, ERROR_TIMEOUT,
	    "no answer within the limit of %g s; ask for less, or raise time= or --time-limit",
	    clock_seconds(time_limit));
}

bool
work_renew(struct work *work)
{
	if (!work_needs_worker(work))
		return false;
	if (work->cancelled != NULL && atomic_load(work->cancelled))
		return WORK_FAIL(work, ERROR_BUSY, "the daemon is stopping; try again");
	const uint64_t now = clock_now();
	if (now - work->started >= work->time_limit) {
		work_report_timeout(&work->error, work->time_limit);
		return false;
	}
	work->deferred = work->may_run_long != NULL && now - work->running_since > LONG_RUN &&
	    !work->may_run_long(work->worker);
	if (work->deferred)
		return WORK_FAIL(work, ERROR_INTERNAL, "the request must wait for another worker");
	work->effort_left = EFFORT_BETWEEN_CLOCKS;
	return true;
}

void *
work_alloc_chunk(struct work *work, size_t count, size_t size)
{
	if (count > UINT32_MAX || (work->arena.held + count * size) >> 20 >= SCRATCH_MIB_MAX) {
		error_format(&work->error, ERROR_LIMIT,
		    "the request needs over %d MiB of memory; ask for less", SCRATCH_MIB_MAX);
		return NULL;
	}
	void *piece = arena_alloc(&work->arena, count * size);
	if (piece == NULL)
		(void)FAIL_NO_MEMORY(&work->error);
	return piece;
}

void *
work_zeroed(struct work *work, size_t count, size_t size)
{
	void *piece = work_spend(work, count * size / 32) ? work_alloc(work, count, size) : NULL;

	return piece != NULL ? memset(piece, 0, count * size) : NULL;
}

void *
work_extend(struct work *work, void *array, size_t count, size_t size)
{
	/* The capacity is implied: the array is full at ARRAY_LEAST, and at each double of it. */
	if (count != 0 && (count < ARRAY_LEAST || (count & (count - 1)) != 0))
		return array;
	void *larger = work_alloc(work, count == 0 ? ARRAY_LEAST : 2 * count, size);
	if (larger != NULL && count > 0)
		memcpy(larger, array, count * size);
	return larger;
}
