#include "base/work.h"

#include <sys/param.h>

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "proto/clock.h"

/* ---- Arenas ---- */

struct arena_chunk {
	struct arena_chunk *older;
	size_t size;
	char bytes[];
};

enum { SPARE_BYTES_MIN = 384, SPARE_BYTES_MAX = 1 << 20, KEPT_BYTES_MAX = 256 << 10 };

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define EXACT_CHUNKS
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define EXACT_CHUNKS
#endif

/* The spare room to add to a chunk. AddressSanitizer sees an overrun only if there is none. */
static size_t
spare_room(const struct arena *arena)
{
#ifdef EXACT_CHUNKS
	(void)arena;
	return 0;
#else
	const size_t room = SPARE_BYTES_MIN + arena->held;

	return MIN(room, SPARE_BYTES_MAX) & ~(size_t)(ARENA_ALIGNMENT - 1);
#endif
}

void *
arena_alloc_chunk(struct arena *arena, size_t size)
{
	if (size > SIZE_MAX / 2)
		return NULL;
	/* The piece goes last, so that the spare room before it stays aligned. */
	const size_t spare = spare_room(arena);
	struct arena_chunk *chunk = malloc(sizeof(*chunk) + spare + size);
	if (chunk == NULL)
		return NULL;
	chunk->older = arena->newest;
	chunk->size = spare + size;
	arena->newest = chunk;
	arena->held += chunk->size;
	arena->free = chunk->bytes;
	arena->room = spare;
	return chunk->bytes + spare;
}

char *
arena_string(struct arena *arena, struct text text)
{
	char *copy = arena_alloc(arena, text.length + 1);

	if (copy == NULL)
		return NULL;
	if (text.length > 0)
		memcpy(copy, text.at, text.length);
	copy[text.length] = '\0';
	return copy;
}

void
arena_free(struct arena *arena)
{
	while (arena->newest != NULL) {
		struct arena_chunk *chunk = arena->newest;
		arena->newest = chunk->older;
		free(chunk);
	}
	*arena = (struct arena){ 0 };
}

void
arena_reset(struct arena *arena)
{
	struct arena_chunk *kept = arena->newest;

	if (kept == NULL || kept->size > KEPT_BYTES_MAX || spare_room(arena) == 0) {
		arena_free(arena);
		return;
	}
	if (kept->older != NULL) {
		arena->newest = kept->older;
		arena_free(arena);
		kept->older = NULL;
	}
	*arena = (struct arena){ .newest = kept,
		.free = kept->bytes,
		.room = kept->size & ~(size_t)(ARENA_ALIGNMENT - 1),
		.held = kept->size };
}

/* ---- The budget of a request ---- */

enum { EFFORT_BETWEEN_CLOCKS = 20000, SCRATCH_MIB_MAX = 1024 };

/* Touching fresh memory is slow, so much of it is cleared or copied in pieces. */
enum { PIECE_BYTES = 1 << 20, BYTES_PER_EFFORT = 32 };

const struct setting_names setting_names_plain = {
	.owner = "",
	.time_limit = "the time limit",
	.max_memory = "the limit on memory",
	.max_work_memory = "the limit on working memory",
	.dict = "its own options",
	.cancelled = { ERROR_BUSY, "the request was cancelled" },
};

const struct setting_names *
work_names(const struct work *work)
{
	return work->names != NULL ? work->names : &setting_names_plain;
}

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

static bool
refuse_memory(struct work *work)
{
	return WORK_FAIL(work, ERROR_BUSY,
	    "other requests are using the memory that this one needs; try again, or raise %s",
	    work_names(work)->max_work_memory);
}

/* Counts what the request holds, plus `more` bytes, against the limit that all requests share. */
static bool
reserve_memory(struct work *work, size_t more)
{
	const struct work_memory *shared = work->shared_memory;
	const size_t wanted = work->arena.held + work->other_arena.held +
	    (work->reply != NULL ? work->reply->capacity : 0) + more;

	if (shared == NULL || wanted == work->charged)
		return true;
	if (wanted <= WORK_ALLOWANCE_BYTES || wanted < work->charged)
		return charge(work, wanted, UINT64_MAX);
	if (wanted > shared->most)
		return WORK_FAIL(work, ERROR_LIMIT,
		    "the request needs more memory than all requests together may have; ask for less, or raise %s",
		    work_names(work)->max_work_memory);
	while (!charge(work, wanted, shared->most)) {
		if (work->make_room == NULL)
			return refuse_memory(work);
		if (!work->make_room(work->worker))
			return refuse_memory(work);
	}
	return true;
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
defer_to_worker(struct work *work)
{
	work->deferred = true;
	return WORK_FAIL(work, ERROR_INTERNAL, "the request needs a worker");
}

bool
work_require_worker(struct work *work)
{
	if (work->brief)
		return defer_to_worker(work);
	return true;
}

void
work_report_timeout(struct error *error, uint64_t time_limit, const struct setting_names *names)
{
	error_format(error, ERROR_TIMEOUT,
	    "no answer within the limit of %g s; ask for less, or raise time= or %s",
	    clock_seconds(time_limit), names->time_limit);
}

bool
work_renew(struct work *work)
{
	enum turn turn = TURN_GO_ON;

	/* Only a worker's attempt can get more effort. */
	if (work->brief)
		return defer_to_worker(work);
	if (work->give_way != NULL)
		turn = work->give_way(work->worker);
	if (turn == TURN_START_AGAIN)
		return defer_to_worker(work);
	if (turn == TURN_GIVE_UP_MEMORY)
		return refuse_memory(work);
	if (work->cancelled != NULL && atomic_load(work->cancelled)) {
		work->error = work_names(work)->cancelled;
		return false;
	}
	if (clock_now() - work->started >= work->time_limit) {
		work_report_timeout(&work->error, work->time_limit, work_names(work));
		return false;
	}
	work->effort_left = EFFORT_BETWEEN_CLOCKS;
	return reserve_memory(work, 0);
}

void *
work_alloc_chunk(struct work *work, size_t bytes)
{
	const size_t most = (size_t)SCRATCH_MIB_MAX << 20;

	if (bytes >= most || work->arena.held + bytes >= most) {
		error_format(&work->error, ERROR_LIMIT,
		    "the request needs over %d MiB of memory; ask for less", SCRATCH_MIB_MAX);
		return NULL;
	}
	if (!reserve_memory(work, bytes))
		return NULL;
	void *piece = arena_alloc(&work->arena, bytes);
	if (piece == NULL)
		(void)FAIL_NO_MEMORY(&work->error);
	return piece;
}

/* Copies, or clears if `from` is NULL. Returns `to`; or NULL if the work must stop. */
static void *
copy_or_clear(struct work *work, char *to, const char *from, size_t bytes)
{
	for (size_t at = 0; to != NULL && at < bytes; at += PIECE_BYTES) {
		const size_t piece = MIN(bytes - at, PIECE_BYTES);
		if (!work_spend(work, piece / BYTES_PER_EFFORT))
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
	return copy_or_clear(work, work_alloc(work, count, size), NULL, count * size);
}

void *
work_resize(struct work *work, const void *array, size_t count, size_t room, size_t size)
{
	return copy_or_clear(work, work_alloc(work, room, size), array, count * size);
}

void
work_swap_arenas(struct work *work)
{
	const struct arena current = work->arena;

	work->arena = work->other_arena;
	work->other_arena = current;
}
