/* What one request may use: its memory, which comes from an arena, and its time. */
#ifndef BASE_WORK_H
#define BASE_WORK_H

#include <stdatomic.h>
#include <stdint.h>

#include "proto/buffer.h"
#include "proto/error.h"
#include "proto/text.h"

/* ---- Arenas ---- */

/* Memory that is handed out in pieces and given back all at once. All zero is an empty arena. */
struct arena {
	struct arena_chunk *newest;
	char *free;
	size_t room;
	size_t held; /* bytes taken from malloc */
};

enum { ARENA_ALIGNMENT = 8 };

/* The slow half of arena_alloc(). */
void *arena_alloc_chunk(struct arena *arena, size_t size);

/* Copies the text, with a NUL after it. It returns NULL if there is no memory. */
char *arena_string(struct arena *arena, struct text text);

/* Takes back every piece, but keeps a little memory for the next use. */
void arena_reset(struct arena *arena);
void arena_free(struct arena *arena);

/* Returns memory that is not cleared, or NULL. */
static inline void *
arena_alloc(struct arena *arena, size_t size)
{
	char *piece = arena->free;

	if (size >= arena->room)
		return arena_alloc_chunk(arena, size);
	size = (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
	arena->free += size;
	arena->room -= size;
	return piece;
}

/* ---- The budget of a request ---- */

/*
 * The budget of one request: effort and memory. Effort is a rough count of time, in units of a few
 * nanoseconds. Every loop whose length a client controls spends it as it goes, and stops when
 * work_spend() fails. A brief attempt, on an event loop, has a fixed amount; a timed one, on a
 * worker, gets more until its time limit. A function that takes a `struct work` and returns false
 * or NULL has left the cause in its `error`.
 */

/* What a program calls its settings, so that a message can say which one to change. */
struct setting_names {
	const char *owner; /* such as "the daemon's " */
	const char *time_limit, *max_memory, *max_work_memory, *dict;
	struct error cancelled;
};

/* The names that are used if the program gives none. */
extern const struct setting_names setting_names_plain;

/* The memory of all running requests together, in bytes. */
struct work_memory {
	atomic_size_t used;
	uint64_t most;
};

/* What a request must do after it has given others their turns. */
enum turn { TURN_GO_ON, TURN_START_AGAIN, TURN_GIVE_UP_MEMORY };

struct work {
	int64_t effort_left;
	bool brief;    /* on an event loop: when the effort is spent, so is the attempt */
	bool deferred; /* the attempt gave up, and the request must run again on a worker */
	uint64_t started, time_limit;
	const atomic_bool *cancelled;
	const struct setting_names *names; /* or NULL */

	/* A worker sets the next three. This one lets other requests run, and may sleep. */
	enum turn (*give_way)(void *worker);
	/* Ends another request that holds much memory, and waits for it. It may refuse. */
	bool (*make_room)(void *worker);
	void *worker;

	struct arena arena;
	struct arena other_arena;          /* see work_swap_arenas() */
	const struct buffer *reply;        /* if set, it counts as the request's memory too */
	struct work_memory *shared_memory; /* or NULL */
	atomic_size_t charged;             /* this request's part of shared_memory */
	struct error error;
};

/* A request may hold this much whatever the others hold, so that large ones cannot shut it out. */
enum { WORK_ALLOWANCE_BYTES = 512 << 10 };

/* The effort of a brief attempt: about half a millisecond. */
enum { WORK_BRIEF_EFFORT = 120000 };

#define WORK_FAIL(work, ...) FAIL(&(work)->error, __VA_ARGS__)
#define WORK_NEW(work, type, count) ((type *)work_alloc((work), (count), sizeof(type)))
#define WORK_ZEROED(work, type, count) ((type *)work_zeroed((work), (count), sizeof(type)))

/* Begins an attempt on an event loop, with WORK_BRIEF_EFFORT to spend. */
void work_begin_brief(struct work *work, uint64_t time_limit);

/* Begins an attempt that may run until its time limit, or until `*cancelled` is set. */
void work_begin_timed(
    struct work *work, uint64_t started, uint64_t time_limit, const atomic_bool *cancelled);

/* For start-up and tests, where nobody is waiting. */
void work_begin_unlimited(struct work *work);

/* Takes back the request's memory, but keeps a little for the next. Each beginning does so too. */
void work_end(struct work *work);

/* Call it before a step that is known to be slow. It fails a brief attempt at once. */
bool work_require_worker(struct work *work);

const struct setting_names *work_names(const struct work *work);

/* Writes the error of a request that has run out of time. */
void work_report_timeout(
    struct error *error, uint64_t time_limit, const struct setting_names *names);

/* The slow halves of work_spend() and work_alloc(). */
bool work_renew(struct work *work);
void *work_alloc_chunk(struct work *work, size_t bytes);

/* As work_alloc(), but the memory is cleared. */
void *work_zeroed(struct work *work, size_t count, size_t size);

/* A copy of an array of `count` elements, with room for `room`. */
void *work_resize(struct work *work, const void *array, size_t count, size_t room, size_t size);

/*
 * Swaps `arena` and `other_arena`. A request that repeats a step swaps before and after it, so that
 * it can free the step's memory and keep the rest.
 */
void work_swap_arenas(struct work *work);

/* Counts effort against the budget. If it fails, the request must stop. */
static inline bool
work_spend(struct work *work, size_t effort)
{
	work->effort_left -= (int64_t)effort;
	if (work->effort_left < 0)
		return work_renew(work);
	return true;
}

/* Returns memory for an array, or NULL. It is not cleared, and lasts until the work ends. */
static inline void *
work_alloc(struct work *work, size_t count, size_t size)
{
	size_t bytes;

	if (__builtin_mul_overflow(count, size, &bytes))
		bytes = SIZE_MAX;
	if (bytes >= work->arena.room)
		return work_alloc_chunk(work, bytes);
	return arena_alloc(&work->arena, bytes);
}

/*
 * Makes room for one more element, and returns the array, which may have moved; or NULL. The array
 * must have begun empty, and grown only through this function.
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
