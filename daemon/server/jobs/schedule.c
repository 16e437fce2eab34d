#include "server/jobs/schedule.h"

#include "proto/util/clock.h"

/* A request leaves the first level once it has had this, and each later one at four times more. */
#define FIRST_LEVEL_TIME (25 * MILLISECOND)

enum { TURNS_A_ROUND = 4 };

static uint64_t
level_time(uint32_t level)
{
	return FIRST_LEVEL_TIME << 2 * level;
}

static struct ticket_kind *
kind_of(struct schedule *schedule, const struct ticket *ticket)
{
	return &schedule->kinds[ticket->kind % SCHEDULE_KINDS];
}

static void
enter_level(struct schedule *schedule, struct ticket *ticket)
{
	TAILQ_INSERT_TAIL(&schedule->levels[ticket->level], ticket, in_queue);
	TAILQ_INSERT_TAIL(&kind_of(schedule, ticket)->levels[ticket->level], ticket, in_kind);
}

static void
leave_level(struct schedule *schedule, struct ticket *ticket)
{
	TAILQ_REMOVE(&schedule->levels[ticket->level], ticket, in_queue);
	TAILQ_REMOVE(&kind_of(schedule, ticket)->levels[ticket->level], ticket, in_kind);
}

static void
fill_reserved_slot(struct schedule *schedule)
{
	struct ticket *ticket = schedule->last_was_late
	    ? TAILQ_LAST(&schedule->by_age, ticket_queue)
	    : TAILQ_FIRST(&schedule->by_age);

	if (ticket == NULL || schedule->reserved_free == 0)
		return;
	TAILQ_REMOVE(&schedule->by_age, ticket, by_age);
	leave_level(schedule, ticket);
	ticket->standing = TICKET_RESERVED;
	TAILQ_INSERT_TAIL(&schedule->reserved, ticket, in_queue);
	schedule->reserved_free--;
}

/* Lets it share the turns, if there is room for it. */
static void
admit(struct schedule *schedule, struct ticket *ticket)
{
	struct ticket_kind *kind = kind_of(schedule, ticket);
	const size_t most = schedule->open_ended_most;

	if (ticket->open_ended &&
	    schedule->open_ended >= (kind->count == 0 ? most + most / 4 : most))
		return;
	TAILQ_REMOVE(&schedule->held_back, ticket, in_queue);
	ticket->standing = TICKET_SHARING;
	enter_level(schedule, ticket);
	kind->count++;
	schedule->open_ended += ticket->open_ended;
	if (!ticket->open_ended)
		TAILQ_INSERT_TAIL(&schedule->by_age, ticket, by_age);
}

void
schedule_init(struct schedule *schedule, size_t slots, size_t open_ended_most)
{
	*schedule =
	    (struct schedule){ .reserved_free = slots / 2, .open_ended_most = open_ended_most };
	TAILQ_INIT(&schedule->held_back);
	TAILQ_INIT(&schedule->reserved);
	TAILQ_INIT(&schedule->by_age);
	for (size_t level = 0; level < SCHEDULE_LEVELS; level++) {
		TAILQ_INIT(&schedule->levels[level]);
		for (size_t kind = 0; kind < SCHEDULE_KINDS; kind++)
			TAILQ_INIT(&schedule->kinds[kind].levels[level]);
	}
}

void
schedule_add(struct schedule *schedule, struct ticket *ticket)
{
	ticket->arrival = schedule->arrivals++;
	TAILQ_INSERT_TAIL(&schedule->held_back, ticket, in_queue);
	admit(schedule, ticket);
	fill_reserved_slot(schedule);
}

void
schedule_remove(struct schedule *schedule, struct ticket *ticket, bool was_late)
{
	struct ticket *held, *next;

	if (ticket->standing == TICKET_HELD_BACK) {
		TAILQ_REMOVE(&schedule->held_back, ticket, in_queue);
		return;
	}
	kind_of(schedule, ticket)->count--;
	if (ticket->standing == TICKET_RESERVED) {
		TAILQ_REMOVE(&schedule->reserved, ticket, in_queue);
		schedule->reserved_free++;
		schedule->last_was_late = was_late;
		fill_reserved_slot(schedule);
		return;
	}
	leave_level(schedule, ticket);
	if (!ticket->open_ended) {
		TAILQ_REMOVE(&schedule->by_age, ticket, by_age);
		return;
	}
	schedule->open_ended--;
	TAILQ_FOREACH_SAFE (held, &schedule->held_back, in_queue, next)
		admit(schedule, held);
}

static struct ticket *
first_waiting(const struct ticket_queue *queue)
{
	struct ticket *ticket;

	TAILQ_FOREACH (ticket, queue, in_queue)
		if (!ticket->running)
			break;
	return ticket;
}

static struct ticket *
next_of_kind(const struct ticket_kind *kind)
{
	struct ticket *ticket;

	TAILQ_FOREACH_REVERSE(ticket, &kind->levels[0], ticket_queue, in_kind)
	if (!ticket->running)
		return ticket;
	for (size_t level = 1; level < SCHEDULE_LEVELS; level++)
		TAILQ_FOREACH (ticket, &kind->levels[level], in_kind)
			if (!ticket->running)
				return ticket;
	return NULL;
}

static struct ticket *
least_served(const struct schedule *schedule)
{
	struct ticket *best = NULL;
	double least = 0;

	for (const struct ticket_kind *kind = schedule->kinds;
	     kind < schedule->kinds + SCHEDULE_KINDS; kind++) {
		struct ticket *ticket = kind->count > 0 ? next_of_kind(kind) : NULL;
		if (ticket == NULL)
			continue;
		const double had = (double)level_time(ticket->level) * (double)kind->count;
		if (best == NULL || had < least ||
		    (had == least && ticket->arrival > best->arrival)) {
			best = ticket;
			least = had;
		}
	}
	return best;
}

static struct ticket *
next_in_round(struct schedule *schedule)
{
	struct ticket *ticket = NULL;

	for (size_t i = 0; i < SCHEDULE_LEVELS && ticket == NULL; i++) {
		schedule->round_level = (schedule->round_level + 1) % SCHEDULE_LEVELS;
		ticket = first_waiting(&schedule->levels[schedule->round_level]);
	}
	return ticket;
}

struct ticket *
schedule_pick(struct schedule *schedule)
{
	struct ticket *ticket = first_waiting(&schedule->reserved);

	if (ticket == NULL && (ticket = least_served(schedule)) != NULL &&
	    ++schedule->turns % TURNS_A_ROUND == 0)
		ticket = next_in_round(schedule);
	if (ticket != NULL)
		ticket->running = true;
	return ticket;
}

void
schedule_put_back(struct schedule *schedule, struct ticket *ticket, uint64_t span)
{
	ticket->running = false;
	ticket->served += span;
	if (ticket->standing == TICKET_RESERVED || ticket->served < level_time(ticket->level))
		return;
	leave_level(schedule, ticket);
	ticket->level += ticket->level + 1 < SCHEDULE_LEVELS;
	enter_level(schedule, ticket);
}
