/*
 * Decides which of the requests that need a worker runs next. They run in turns of a few
 * milliseconds, in a fixed number of slots, and nothing is known of how long one will take.
 *
 * - The oldest requests have half of the slots to themselves, until they end. So under any load
 *   some finish, and given time, all do.
 * - The rest are sorted into levels by the time that they have had. The lowest level goes first,
 *   so a short request passes any number of long ones.
 * - Those in the very first level are untried, and a burst of slow ones would take long to try. So
 *   the smallest group goes first, and of a group, the newest.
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

enum { SCHEDULE_LEVELS = 12, SCHEDULE_GROUPS = 64 };

/* A request's place in the schedule. Set the first two fields. */
struct ticket {
	uint32_t group; /* the same for requests that are alike; taken modulo SCHEDULE_GROUPS */
	bool endless;   /* it takes all the time that it has, so it never counts as oldest */
	bool running;   /* it was picked, and has not been put back */
	bool oldest;
	uint32_t level;
	uint64_t served;  /* nanoseconds of the processor, since it last began */
	uint64_t arrival; /* how many came before it */
	TAILQ_ENTRY(ticket) in_queue, in_group, by_age;
};

TAILQ_HEAD(ticket_queue, ticket);

/* A ticket stays in its queue while it runs. */
struct schedule {
	struct ticket_queue oldest, levels[SCHEDULE_LEVELS];
	struct ticket_queue by_age; /* those that may yet join the oldest */
	struct ticket_group {
		struct ticket_queue untried;
		size_t size; /* untried or not */
	} groups[SCHEDULE_GROUPS];
	size_t oldest_room;
	uint64_t arrivals;
	uint32_t turns, round_level;
};

void schedule_init(struct schedule *schedule, size_t slots);
void schedule_add(struct schedule *schedule, struct ticket *ticket);
void schedule_remove(struct schedule *schedule, struct ticket *ticket);

/* Marks the one that has the next turn as running; NULL if all are. */
struct ticket *schedule_pick(struct schedule *schedule);

/* Ends a turn that took so many nanoseconds. */
void schedule_put_back(struct schedule *schedule, struct ticket *ticket, uint64_t span);

#endif
