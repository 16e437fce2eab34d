#include "schedule.h"

#include "proto/clock.h"

/* It is added to each request's age, so that one quick turn does not put a newcomer far ahead. */
#define AGE_PADDING (100 * MILLISECOND)

/* Run times are rounded down to this, so that a short request keeps its place until it ends. */
#define STEP (25 * MILLISECOND)

static struct kind *
kind_of(struct schedule *schedule, const struct ticket *ticket)
{
	return &schedule->kinds[ticket->kind % SCHEDULE_KINDS];
}

void
schedule_init(struct schedule *schedule)
{
	*schedule = (struct schedule){ .last_halved = 0 };
	for (size_t i = 0; i < SCHEDULE_KINDS; i++)
		TAILQ_INIT(&schedule->kinds[i].waiting);
}

void
schedule_add(struct schedule *schedule, struct ticket *ticket)
{
	TAILQ_INSERT_TAIL(&kind_of(schedule, ticket)->waiting, ticket, entry);
}

void
schedule_remove(struct schedule *schedule, struct ticket *ticket)
{
	TAILQ_REMOVE(&kind_of(schedule, ticket)->waiting, ticket, entry);
}

void
schedule_charge(struct schedule *schedule, struct ticket *ticket, uint64_t span)
{
	ticket->served += span;
	kind_of(schedule, ticket)->served += span;
}

/* Halves each kind's time once a second. Returns the least served that has a request, or NULL. */
static struct kind *
least_served_kind(struct schedule *schedule, uint64_t now)
{
	const uint64_t halvings = (now - schedule->last_halved) / SECOND;
	struct kind *least = NULL;

	schedule->last_halved += halvings * SECOND;
	for (struct kind *kind = schedule->kinds; kind < schedule->kinds + SCHEDULE_KINDS; kind++) {
		kind->served = halvings < 64 ? kind->served >> halvings : 0;
		if (!TAILQ_EMPTY(&kind->waiting) && (least == NULL || kind->served < least->served))
			least = kind;
	}
	return least;
}

/* In a tie the newest wins, so that it does not wait behind a burst of slow requests. */
static struct ticket *
least_served(const struct kind *kind)
{
	struct ticket *least = TAILQ_FIRST(&kind->waiting), *ticket;

	TAILQ_FOREACH (ticket, &kind->waiting, entry) {
		const uint64_t steps = ticket->served / STEP, fewest = least->served / STEP;
		if (steps < fewest || (steps == fewest && ticket->arrived >= least->arrived))
			least = ticket;
	}
	return least;
}

/* The one that has run for the largest share of its life. Running raises that, so it stays ahead.
 */
static struct ticket *
furthest_ahead(const struct kind *kind, uint64_t now)
{
	struct ticket *best = NULL, *ticket;
	double best_share = 0;

	TAILQ_FOREACH (ticket, &kind->waiting, entry) {
		const double share =
		    (double)ticket->served / (double)(now - ticket->arrived + AGE_PADDING);
		if (!ticket->open_ended && share > best_share) {
			best = ticket;
			best_share = share;
		}
	}
	return best != NULL ? best : least_served(kind);
}

struct ticket *
schedule_pick(struct schedule *schedule, uint64_t now)
{
	struct kind *kind = least_served_kind(schedule, now);
	struct ticket *ticket;

	if (kind == NULL)
		return NULL;
	kind->turns++;
	if (kind->turns % 2 == 1)
		ticket = furthest_ahead(kind, now);
	else if (kind->turns % 4 == 2)
		ticket = least_served(kind);
	else
		ticket = TAILQ_FIRST(&kind->waiting);
	schedule_remove(schedule, ticket);
	return ticket;
}
