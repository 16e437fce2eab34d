/* The daemon's counters, and the lines of STATS. */
#ifndef STATS_H
#define STATS_H

#include "verbs/service.h"

#define LATENCY_FIRST_BOUND UINT64_C(100000) /* nanoseconds */

enum { LOOPS_MAX = 256, LATENCY_BUCKETS = 7, CACHE_LINE_BYTES = 64 };

/*
 * How long one event loop's requests took, from their turn on their connection to their reply, in
 * buckets: up to 0.1 ms, up to 1 ms, and so on to 10 s, and the rest.
 */
struct latency {
	_Alignas(CACHE_LINE_BYTES) counter_t requests[LATENCY_BUCKETS];
	counter_t nanoseconds;
};

/* Requests and errors are counted by each executor. */
struct stats {
	struct latency latencies[LOOPS_MAX];
	uint64_t started;
	atomic_size_t clients, workers_busy, workers_queued;
	_Atomic uint64_t connections, reloads, failed_reloads;
};

extern struct stats stats;

/* Writes the data lines of STATS. */
void stats_write(struct buffer *out, struct service *service);

/* Counts a request that took that many nanoseconds. Only the loop's own thread may call it. */
static inline void
latency_record(struct latency *latency, uint64_t span)
{
	size_t bucket = 0;

	for (uint64_t bound = LATENCY_FIRST_BOUND; span > bound && bucket + 1 < LATENCY_BUCKETS;
	     bound *= 10)
		bucket++;
	counter_add(&latency->requests[bucket], 1);
	counter_add(&latency->nanoseconds, span);
}

#endif
