#include "server/jobs/schedule.h"

#include "proto/util/clock.h"

/* A request leaves the first level once it has had this, and each later one at four times more. */
#define FIRST_LEVEL_TIME (25 * MILLISECOND)

enum { TURNS_A_ROUND = 4 };

static struct ticket_queue *
queue_of(struct schedule *schedule, const struct ticket *ticket)
{
	return ticket->oldest ? &schedule->oldest : &schedule->levels[ticket->level];
}

static struct ticket_group *
group_of(struct schedule *schedule, const struct ticket *ticket)
{
	return &schedule->groups[ticket->group % SCHEDULE_GROUPS];
}

static void
enqueue(struct schedule *schedule, struct ticket *ticket)
{
	TAILQ_INSERT_TAIL(queue_of(schedule, ticket), ticket, in_queue);
	if (queue_of(schedule, ticket) == &schedule->levels[0])
		TAILQ_INSERT_TAIL(&group_of(schedule, ticket)->untried, ticket, in_group);
}

static void
dequeue(struct schedule *schedule, struct ticket *ticket)
{
	TAILQ_REMOVE(queue_of(schedule, ticket), ticket, in_queue);
	if (queue_of(schedule, ticket) == &schedule->levels[0])
		TAILQ_REMOVE(&group_of(schedule, ticket)->untried, ticket, in_group);
}

static void
promote_oldest(struct schedule *schedule)
{
	struct ticket *ticket = TAILQ_FIRST(&schedule->by_age);

	if (ticket == NULL || schedule->oldest_room == 0)
		return;
	TAILQ_REMOVE(&schedule->by_age, ticket, by_age);
	dequeue(schedule, ticket);
	ticket->oldest = true;
	enqueue(schedule, ticket);
	schedule->oldest_room--;
}

void
schedule_init(struct schedule *schedule, size_t slots)
{
	*schedule = (struct schedule){ .oldest_room = slots / 2 };
	TAILQ_INIT(&schedule->oldest);
	TAILQ_INIT(&schedule->by_age);
	for (size_t level = 0; level < SCHEDULE_LEVELS; level++)
		TAILQ_INIT(&schedule->levels[level]);
	for (size_t group = 0; group < SCHEDULE_GROUPS; group++)
		TAILQ_INIT(&schedule->groups[group].untried);
}

void
schedule_add(struct schedule *schedule, struct ticket *ticket)
{
	ticket->arrival = schedule->arrivals++;
	group_of(schedule, ticket)->size++;
	enqueue(schedule, ticket);
	if (!ticket->endless)
		TAILQ_INSERT_TAIL(&schedule->by_age, ticket, by_age);
	promote_oldest(schedule);
}

void
schedule_remove(struct schedule *schedule, struct ticket *ticket)
{
	group_of(schedule, ticket)->size--;
	dequeue(schedule, ticket);
	if (!ticket->endless && !ticket->oldest)
		TAILQ_REMOVE(&schedule->by_age, ticket, by_age);
	schedule->oldest_room += ticket->oldest;
	promote_oldest(schedule);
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
newest_waiting(const struct ticket_group *group)
{
	struct ticket *ticket;

	TAILQ_FOREACH_REVERSE(ticket, &group->untried, ticket_queue, in_group)
	if (!ticket->running)
		break;
	return ticket;
}

static struct ticket *
best_untried(const struct schedule *schedule)
{
	struct ticket *best = NULL;
	size_t smallest = SIZE_MAX;

	for (size_t i = 0; i < SCHEDULE_GROUPS; i++) {
		const size_t size = schedule->groups[i].size;
		struct ticket *ticket =
		    size <= smallest ? newest_waiting(&schedule->groups[i]) : NULL;
		if (ticket != NULL &&
		    (best == NULL || size < smallest || ticket->arrival > best->arrival)) {
			best = ticket;
			smallest = size;
		}
	}
	return best;
}

static struct ticket *
least_served(const struct schedule *schedule)
{
	struct ticket *ticket = best_untried(schedule);

	for (size_t level = 1; level < SCHEDULE_LEVELS && ticket == NULL; level++)
		ticket = first_waiting(&schedule->levels[level]);
	return ticket;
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
	struct ticket *ticket = first_waiting(&schedule->oldest);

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
	if (ticket->oldest || ticket->served < FIRST_LEVEL_TIME << 2 * ticket->level)
		return;
	dequeue(schedule, ticket);
	ticket->level += ticket->level + 1 < SCHEDULE_LEVELS;
	enqueue(schedule, ticket);
}
