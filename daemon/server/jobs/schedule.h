/*
 * Decides which of the requests that need a worker runs next. They run in turns of a few
 * milliseconds, in a fixed number of slots, and nothing is known of how long one will take.
 *
 * - Half of the slots are reserved, each for one request until it ends, so that some finish under
 *   any load. A free one goes to the oldest request; but after one that ran out of time, to the
 *   newest, as the oldest would then only do the same.
 * - The other requests are sorted into levels by the time that they have had, and into kinds by
 *   their verb and their sender. The kind that has had least goes first: its lowest level's time,
 *   times the number of its requests. In the very first level the newest goes first, so that it
 *   need not wait for a burst of slow ones to be tried.
 * - Every fourth turn goes round the levels, to the longest waiting in each, so that no stream of
 *   new requests starves an older one.
 *
 * It has no lock and reads no clock.
 */
#ifndef SERVER_JOBS_SCHEDULE_H
#define SERVER_JOBS_SCHEDULE_H

#include <sys/queue.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SCHEDULE_LEVELS = 12, SCHEDULE_KINDS = 64 };

/* A request's place in the schedule. The caller sets `kind` and `open_ended`, and clears the rest.
 */
struct ticket {
	uint32_t kind; /* taken modulo SCHEDULE_KINDS */
	/* It may use all of its time, and keeps its worker. So it gets no reserved slot. */
	bool open_ended;
	enum { TICKET_HELD_BACK, TICKET_SHARING, TICKET_RESERVED } standing;
	bool running; /* it was picked, and has not been put back */
	uint32_t level;
	uint64_t served;  /* nanoseconds of the processor, since it last began */
	uint64_t arrival; /* how many came before it */
	TAILQ_ENTRY(ticket) in_queue, in_kind, by_age;
};

TAILQ_HEAD(ticket_queue, ticket);

/* A ticket stays in its queues while it runs. */
struct schedule {
	struct ticket_queue held_back, levels[SCHEDULE_LEVELS], reserved;
	struct ticket_queue by_age; /* those that may yet get a reserved slot */
	struct ticket_kind {
		struct ticket_queue levels[SCHEDULE_LEVELS];
		size_t count; /* of those that are not held back */
	} kinds[SCHEDULE_KINDS];
	size_t reserved_free, open_ended, open_ended_most;
	bool last_was_late; /* the last request to leave a reserved slot */
	uint64_t arrivals;
	uint32_t turns, round_level;
};

/*
 * Past `open_ended_most` such requests are held back, but for a quarter as many more that are the
 * only one of their kind.
 */
void schedule_init(struct schedule *schedule, size_t slots, size_t open_ended_most);
void schedule_add(struct schedule *schedule, struct ticket *ticket);

/* It was late if it ran out of time, or its client gave up. */
void schedule_remove(struct schedule *schedule, struct ticket *ticket, bool was_late);

/* Marks the one that has the next turn as running; NULL if none can have it. */
struct ticket *schedule_pick(struct schedule *schedule);

/* Ends a turn that took so many nanoseconds. */
void schedule_put_back(struct schedule *schedule, struct ticket *ticket, uint64_t span);

#endif
