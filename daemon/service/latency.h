/*
 * How long one event loop's requests took, from their turn on their connection to their reply, in
 * buckets: up to 0.1 ms, up to 1 ms, and so on to 10 s, and the rest.
 */
#ifndef SERVICE_LATENCY_H
#define SERVICE_LATENCY_H

#include <stddef.h>

#include "base/counter.h"

#define LATENCY_FIRST_BOUND UINT64_C(100000) /* nanoseconds */

enum { LATENCY_BUCKETS = 7 };

struct latency {
	counter_t requests[LATENCY_BUCKETS];
	counter_t nanoseconds;
};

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
