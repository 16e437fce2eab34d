/*
 * The budget of one request: effort and memory. Effort is a rough count of time, in units of a few
 * nanoseconds. Every loop whose length a client controls spends it as it goes, and stops when
 * work_spend() fails. A brief attempt, on an event loop, has a fixed amount; a timed one, on a
 * worker, gets more until its time limit. A function that takes a `struct work` and returns false
 * or NULL has left the cause in its `error`.
 */
#ifndef BASE_WORK_H
#define BASE_WORK_H

#include <stdatomic.h>
#include <stdint.h>

#include "base/arena.h"
#include "proto/error.h"
#include "proto/util/buffer.h"

/* The memory of all running requests together, in bytes. */
struct work_memory {
	atomic_size_t used;
	atomic_size_t claimed; /* what the request with the first claim is waiting for */
	uint64_t most;
};

struct work {
	int64_t effort_left;
	bool brief;    /* on an event loop: when the effort is spent, so is the attempt */
	bool deferred; /* the attempt gave up, and the request must run again on a worker */
	uint64_t started, time_limit;
	const atomic_bool *cancelled;
	/* If set, it may sleep while others run. If it fails, the request must start again. */
	bool (*give_way)(void *worker);
	/*
	 * If set, it says whether this request has the first claim on memory. Each call then wakes
	 * a sleeping request that holds some, so that it sees the claim and fails.
	 */
	bool (*press_claim)(void *worker);
	void *worker;

	struct arena arena;
	struct arena other_arena;          /* see work_swap_arenas() */
	const struct buffer *reply;        /* if set, it counts as the request's memory too */
	struct work_memory *shared_memory; /* or NULL */
	size_t charged;                    /* its part of that */
	struct error error;
};

/* A request may hold this much whatever the others hold, so that large ones cannot shut it out. */
enum { WORK_ALLOWANCE_BYTES = 512 << 10 };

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

/* Takes back the request's memory, but keeps a little for the next. Each beginning does so too. */
void work_end(struct work *work);

/* Fails a brief attempt at once; for what is known to be slow. */
bool work_needs_worker(struct work *work);

/* The errors of a request that has run out of time, and of one that a stop cuts off. */
void work_report_timeout(struct error *error, uint64_t time_limit);
extern const struct error work_stopping;

/* The slow halves of work_spend() and work_alloc(). */
bool work_renew(struct work *work);
void *work_alloc_chunk(struct work *work, size_t count, size_t size);

void *work_zeroed(struct work *work, size_t count, size_t size);

/* A copy of an array of `count` elements, with room for `room`. */
void *work_resize(struct work *work, const void *array, size_t count, size_t room, size_t size);

/*
 * For a request that repeats a step: between two swaps it allocates from the other arena, which it
 * can reset without losing the rest.
 */
void work_swap_arenas(struct work *work);

static inline bool
work_spend(struct work *work, size_t effort)
{
	work->effort_left -= (int64_t)effort;
	return work->effort_left >= 0 || work_renew(work);
}

/* Memory that lasts until the work ends. */
static inline void *
work_alloc(struct work *work, size_t count, size_t size)
{
	if (count > UINT32_MAX || count * size >= work->arena.room)
		return work_alloc_chunk(work, count, size);
	return arena_alloc(&work->arena, count * size);
}

/*
 * Makes room for one more element in an array that began empty and has grown only so. Returns the
 * array, perhaps moved.
 */
static inline void *
work_extend(struct work *work, void *array, size_t count, size_t size)
{
	/* The capacity is implied: the array is full at LEAST, and at each double of it. */
	enum { LEAST = 64 };

	if (count != 0 && (count < LEAST || (count & (count - 1)) != 0))
		return array;
	return work_resize(work, array, count, count == 0 ? LEAST : 2 * count, size);
}

#endif
