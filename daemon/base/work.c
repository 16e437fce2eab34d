#include "base/work.h"

#include <sys/param.h>

#include <string.h>

#include "proto/util/clock.h"

enum { EFFORT_BETWEEN_CLOCKS = 20000, SCRATCH_MIB_MAX = 1024 };

/* A request may hold this much whatever the others hold, so that large ones cannot shut it out. */
enum { ALLOWANCE_BYTES = 512 << 10 };

/* Touching fresh memory is slow, so much of it is cleared or copied in pieces. */
enum { PIECE_BYTES = 1 << 20, BYTES_AN_EFFORT = 32 };

const struct error work_stopping = { ERROR_BUSY, "the daemon is stopping; try again" };

/* Returns what all requests then hold. */
static size_t
charge(struct work *work, size_t bytes)
{
	const size_t change = bytes - work->charged; /* it wraps, when it is a decrease */

	work->charged = bytes;
	return atomic_fetch_add(&work->shared_memory->used, change) + change;
}

/* Counts what the request holds, and that many more bytes, against --max-work-memory. */
static bool
reserve(struct work *work, size_t more)
{
	const size_t before = work->charged;
	const size_t wanted = work->arena.held + work->other_arena.held +
	    (work->reply != NULL ? work->reply->capacity : 0) + more;

	if (work->shared_memory == NULL || wanted == before)
		return true;
	if (wanted > MAX(work->shared_memory->most, ALLOWANCE_BYTES))
		return WORK_FAIL(work, ERROR_LIMIT,
		    "the request needs more memory than all requests together may have; "
		    "ask for less, or raise --max-work-memory");
	if (charge(work, wanted) <= work->shared_memory->most ||
	    wanted <= MAX(before, ALLOWANCE_BYTES))
		return true;
	charge(work, before);
	return WORK_FAIL(work, ERROR_BUSY,
	    "other requests are using the memory that this one needs; "
	    "try again, or raise --max-work-memory");
}

void
work_end(struct work *work)
{
	arena_reset(&work->arena);
	if (work->other_arena.held > 0)
		arena_free(&work->other_arena);
	if (work->charged > 0)
		charge(work, 0);
	work->reply = NULL;
}

static void
begin(struct work *work, bool brief, uint64_t time_limit)
{
	work_end(work);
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
}

void
work_begin_unlimited(struct work *work)
{
	work_begin_timed(work, 0, UINT64_MAX, NULL);
}

static bool
defer(struct work *work)
{
	work->deferred = true;
	return WORK_FAIL(work, ERROR_INTERNAL, "the request needs a worker");
}

bool
work_needs_worker(struct work *work)
{
	return !work->brief || defer(work);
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
	if (work->brief || (work->give_way != NULL && !work->give_way(work->worker)))
		return defer(work);
	if (work->cancelled != NULL && atomic_load(work->cancelled)) {
		work->error = work_stopping;
		return false;
	}
	if (clock_now() - work->started >= work->time_limit) {
		work_report_timeout(&work->error, work->time_limit);
		return false;
	}
	work->effort_left = EFFORT_BETWEEN_CLOCKS;
	return reserve(work, 0);
}

void *
work_alloc_chunk(struct work *work, size_t count, size_t size)
{
	if (count > UINT32_MAX || (work->arena.held + count * size) >> 20 >= SCRATCH_MIB_MAX) {
		error_format(&work->error, ERROR_LIMIT,
		    "the request needs over %d MiB of memory; ask for less", SCRATCH_MIB_MAX);
		return NULL;
	}
	if (!reserve(work, count * size))
		return NULL;
	void *piece = arena_alloc(&work->arena, count * size);
	if (piece == NULL)
		(void)FAIL_NO_MEMORY(&work->error);
	return piece;
}

/* Copies, or clears if there is no source. Returns `to`, or NULL if the work must stop. */
static void *
fill(struct work *work, char *to, const char *from, size_t bytes)
{
	for (size_t at = 0; to != NULL && at < bytes; at += PIECE_BYTES) {
		const size_t piece = MIN(bytes - at, PIECE_BYTES);
		if (!work_spend(work, piece / BYTES_AN_EFFORT))
			return NULL;
		if (from != NULL)
			memcpy(to + at, from + at, piece);
		else
			memset(to + at, 0, piece);
	}
	return to;
}

void *
work_zeroed(struct work *work, size_t count, size_t size)
{
	return fill(work, work_alloc(work, count, size), NULL, count * size);
}

void *
work_resize(struct work *work, const void *array, size_t count, size_t room, size_t size)
{
	return fill(work, work_alloc(work, room, size), array, count * size);
}

void
work_swap_arenas(struct work *work)
{
	const struct arena current = work->arena;

	work->arena = work->other_arena;
	work->other_arena = current;
}
