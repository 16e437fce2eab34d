/*
 * Decides which of the requests that need a worker runs next. They run in turns of a few
 * milliseconds, and nothing is known of how long one will take.
 *
 * The next turn goes to the kind of request that has run least lately. A kind is one verb from one
 * sender. Half of a kind's turns go to the request that is furthest ahead, so that some finish
 * under any load. A quarter go to the one that has run least, so that short ones pass long ones. A
 * quarter go to the one that has waited longest, so that none starves.
 *
 * It has no lock and reads no clock. Times are in nanoseconds.
 */
#ifndef SCHEDULE_H
#define SCHEDULE_H

#include <sys/queue.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SCHEDULE_KINDS = 64 };

/* A request's place in the schedule. The caller sets the first three fields; the rest are 0. */
struct ticket {
	uint32_t kind;   /* taken modulo SCHEDULE_KINDS */
	bool open_ended; /* it uses all of its time, so being ahead does not help it finish */
	uint64_t arrived;
	uint64_t served; /* how long it has run */
	TAILQ_ENTRY(ticket) entry;
};

struct schedule {
	struct kind {
		TAILQ_HEAD(, ticket) waiting; /* the one that has waited longest is first */
		uint64_t served;              /* lately: it is halved every second */
		uint32_t turns;
	} kinds[SCHEDULE_KINDS];
	uint64_t last_halved;
};

void schedule_init(struct schedule *schedule);

/* The ticket waits for a turn, until it is picked or removed. */
void schedule_add(struct schedule *schedule, struct ticket *ticket);
void schedule_remove(struct schedule *schedule, struct ticket *ticket);

/* Removes the ticket that has the next turn; NULL if none waits. */
struct ticket *schedule_pick(struct schedule *schedule, uint64_t now);

/* Counts a turn that took so long. */
void schedule_charge(struct schedule *schedule, struct ticket *ticket, uint64_t span);

#endif
