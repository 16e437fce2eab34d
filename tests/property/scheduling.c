/* The schedule of the workers, on two simulated cores whose clock counts milliseconds. */
#include "proto/clock.h"
#include "schedule.h"
#include "tests/property/property.h"

enum { SLOTS = 2, TURN = 4, REQUESTS_MAX = 256, NEVER = INT32_MAX };

struct request {
	struct ticket ticket; /* first, so that a ticket is its request */
	uint32_t cost, left;
	uint32_t arrived, took; /* NEVER until it ends */
	bool timed_out;
	bool repeats; /* its client sends it again as soon as it is answered */
};

struct machine {
	struct schedule schedule;
	struct request requests[REQUESTS_MAX];
	uint32_t count, now, time_limit;
};

static void
begin(struct machine *machine)
{
	schedule_init(&machine->schedule);
	machine->time_limit = NEVER;
	machine->count = machine->now = 0;
}

static void
submit(struct machine *machine, struct request *request)
{
	/* No two arrive in the same nanosecond. */
	request->ticket = (struct ticket){ request->ticket.kind, request->cost == NEVER,
		.arrived = machine->now * MILLISECOND + (uint64_t)(request - machine->requests) };
	request->left = request->cost;
	request->arrived = machine->now;
	schedule_add(&machine->schedule, &request->ticket);
}

static struct request *
send_request(struct machine *machine, uint32_t kind, uint32_t cost)
{
	struct request *request = &machine->requests[machine->count++];

	*request = (struct request){ { .kind = kind }, cost, .took = NEVER };
	submit(machine, request);
	return request;
}

static void
end_turn(struct machine *machine, struct request *request)
{
	schedule_charge(&machine->schedule, &request->ticket, TURN * MILLISECOND);
	if (request->left > TURN) {
		request->left -= TURN;
		schedule_add(&machine->schedule, &request->ticket);
		return;
	}
	request->took = machine->now - request->arrived;
	if (request->repeats)
		submit(machine, request);
}

static void
end_late_requests(struct machine *machine)
{
	for (struct request *request = machine->requests;
	     request < machine->requests + machine->count; request++)
		if (request->took == NEVER && !request->timed_out &&
		    machine->now - request->arrived >= machine->time_limit) {
			request->timed_out = true;
			schedule_remove(&machine->schedule, &request->ticket);
		}
}

static void
run_for(struct machine *machine, uint32_t span)
{
	for (const uint32_t end = machine->now + span; machine->now < end;) {
		struct ticket *running[SLOTS];
		for (size_t slot = 0; slot < SLOTS; slot++)
			running[slot] =
			    schedule_pick(&machine->schedule, machine->now * MILLISECOND);
		machine->now += TURN;
		for (size_t slot = 0; slot < SLOTS; slot++)
			if (running[slot] != NULL)
				end_turn(machine, (struct request *)running[slot]);
		end_late_requests(machine);
	}
}

/* Anywhere in a burst of another kind, or behind one of its own, and again later. */
static void
check_short_passes_burst(struct example *example, struct machine *machine)
{
	const uint32_t burst = draw(example, 10, 200), place = draw(example, 0, 2 * burst);
	const struct request *first = NULL;

	begin(machine);
	for (uint32_t i = 0; i < burst; i++) {
		if (i == place)
			first = send_request(machine, 1, 10);
		send_request(machine, 0, 6000);
	}
	if (first == NULL)
		first = send_request(machine, 0, 10);
	run_for(machine, 100);
	const struct request *longer = send_request(machine, 2, 50);
	run_for(machine, 900);
	CHECK(example, longer->took < 200);
	const struct request *later = send_request(machine, draw(example, 0, 1), 10);
	run_for(machine, 9000);
	CHECK(example, first->took <= 6 * TURN && later->took <= 6 * TURN);
	uint32_t soonest = NEVER;
	for (uint32_t i = 0; i < machine->count; i++)
		if (machine->requests[i].cost == 6000 && machine->requests[i].took < soonest)
			soonest = machine->requests[i].took;
	CHECK(example, soonest <= 6500);
}

/* Beside long and open-ended requests, and clients that keep every slot busy with short ones. */
static void
check_none_starves(struct example *example, struct machine *machine)
{
	begin(machine);
	send_request(machine, 0, 100000);
	send_request(machine, 1, NEVER);
	for (uint32_t i = 0; i < 8; i++)
		send_request(machine, draw(example, 2, 3), draw(example, 1, 20))->repeats = true;
	send_request(machine, 2, 100000);
	run_for(machine, 100);
	send_request(machine, 2, 100);
	run_for(machine, 6000);
	for (uint32_t i = 2; i < machine->count; i++)
		CHECK(example,
		    (machine->requests[i].took != NEVER || machine->requests[i].cost == 100000) &&
		        (!machine->requests[i].repeats ||
		            machine->now - machine->requests[i].arrived < 3000));
}

/* No slot is idle while a request waits, so the last one ends soon after the work runs out. */
static void
check_all_finish(struct example *example, struct machine *machine)
{
	uint32_t work = 0;

	begin(machine);
	for (uint32_t left = draw(example, 1, REQUESTS_MAX); left > 0; left--)
		work +=
		    TURN + send_request(machine, draw(example, 0, 99), draw(example, 1, 500))->cost;
	run_for(machine, work / SLOTS + 500);
	for (uint32_t i = 0; i < machine->count; i++)
		CHECK(example, machine->requests[i].took != NEVER);
	CHECK(example, schedule_pick(&machine->schedule, machine->now * MILLISECOND) == NULL);
}

/* Several times more work keeps coming than there is time for. */
static void
check_some_finish_in_overload(struct example *example, struct machine *machine)
{
	const uint32_t cost = draw(example, 300, 1200), gap = cost / draw(example, 4, 8);
	uint32_t finished = 0;

	begin(machine);
	machine->time_limit = 2000;
	while (machine->count < REQUESTS_MAX) {
		send_request(machine, 0, cost);
		run_for(machine, gap);
	}
	for (uint32_t i = 0; i < machine->count; i++)
		finished += machine->requests[i].took != NEVER;
	CHECK(example, finished >= machine->now / cost / 2);
}

/* Fifty short requests, which would take 100 ms by themselves, come after four floods. */
static void
check_crowd_passes_floods(struct example *example, struct machine *machine)
{
	const uint32_t flood = draw(example, 10, 50);

	begin(machine);
	for (uint32_t i = 0; i < 4 * flood; i++)
		send_request(machine, i % 4, i % 4 == 0 ? NEVER : 100000);
	run_for(machine, draw(example, 500, 3000));
	for (uint32_t i = 0; i < 50; i++)
		send_request(machine, 4, TURN);
	run_for(machine, 400);
	for (uint32_t i = 4 * flood; i < machine->count; i++)
		CHECK(example, machine->requests[i].took != NEVER);
}

void
check_scheduling(struct example *example)
{
	static struct machine machine;

	for (int i = 0; i < 50; i++) {
		check_short_passes_burst(example, &machine);
		check_none_starves(example, &machine);
		check_all_finish(example, &machine);
		check_some_finish_in_overload(example, &machine);
		check_crowd_passes_floods(example, &machine);
	}
}
