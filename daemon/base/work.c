#include "base/work.h"

#include <sys/param.h>

#include <string.h>

#include "proto/util/clock.h"

enum { EFFORT_BETWEEN_CLOCKS = 20000, SCRATCH_MIB_MAX = 1024 };

enum { CLAIM_MILLISECONDS = 1000 };

/* Touching fresh memory is slow, so much of it is cleared or copied in pieces. */
enum { PIECE_BYTES = 1 << 20, BYTES_AN_EFFORT = 32 };

const struct error work_stopping = { ERROR_BUSY, "the daemon is stopping; try again" };

/* Sets the request's part of the shared memory, unless the total would then pass `most`. */
static bool
charge(struct work *work, size_t bytes, uint64_t most)
{
	size_t used = work->shared_memory->used;

	do
		if (used - work->charged + bytes > most)
			return false;
	while (!atomic_compare_exchange_weak(
	    &work->shared_memory->used, &used, used - work->charged + bytes));
	work->charged = bytes;
	return true;
}

/* Were whoever asked next refused, large requests could refuse each other until none finished. */
static bool
claim(struct work *work, size_t bytes)
{
	struct work_memory *shared = work->shared_memory;
	bool granted = false;

	if (work->press_claim == NULL || bytes < work->charged || !work->press_claim(work->worker))
		return false;
	shared->claimed = bytes - work->charged;
	for (int i = 0; i < CLAIM_MILLISECONDS && !granted && work->press_claim(work->worker);
	     i++) {
		nanosleep(&(struct timespec){ 0, MILLISECOND }, NULL);
		granted = charge(work, bytes, shared->most);
	}
	shared->claimed = 0;
	return granted;
}

/* Counts what the request holds, and that many more bytes, against --max-work-memory. */
static bool
reserve(struct work *work, size_t more)
{
	const struct work_memory *shared = work->shared_memory;
	const size_t wanted = work->arena.held + work->other_arena.held +
	    (work->reply != NULL ? work->reply->capacity : 0) + more;

	if (shared == NULL)
		return true;
	const size_t claimed = shared->claimed;
	if (wanted <= WORK_ALLOWANCE_BYTES || (wanted <= work->charged && claimed == 0))
		return wanted == work->charged || charge(work, wanted, UINT64_MAX);
	if (wanted > shared->most)
		return WORK_FAIL(work, ERROR_LIMIT,
		    "the request needs more memory than all requests together may have; "
		    "ask for less, or raise --max-work-memory");
	return charge(work, wanted, shared->most - claimed) || claim(work, wanted) ||
	    WORK_FAIL(work, ERROR_BUSY,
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
		charge(work, 0, UINT64_MAX);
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
