/* Times requests on their event loop, for STATS and for the log of slow ones. */
#ifndef SERVER_TIMING_H
#define SERVER_TIMING_H

#include "proto/util/clock.h"
#include "server/peer.h"
#include "service/dispatch.h"

/*
 * A slice is the requests that one connection runs in a row. Reading the clock would cost the
 * quickest of them a tenth of their time, so it is read only after some effort: little enough that
 * the requests since the last reading all belong in the first bucket. The last of those requests is
 * given the time of them all.
 */
struct slice {
	size_t effort, next_reading; /* the effort so far, and at which the clock is read */
	size_t between_readings;
	uint64_t timed_until;
};

struct slice slice_begin(const struct service *service);

/* Logs a request that was slow or timed out, unless too many are. */
void timing_log(const struct peer *peer, struct text line, bool timed_out, uint64_t span);

/* The time of a request that has just ended. */
static inline uint64_t
slice_lap(struct slice *slice, bool is_last)
{
	const uint64_t before = slice->timed_until;

	if (slice->effort < slice->next_reading && !is_last)
		return 0;
	slice->next_reading = slice->effort + slice->between_readings;
	slice->timed_until = clock_now();
	return slice->timed_until - before;
}

static inline void
timing_record(struct executor *executor, const struct peer *peer, struct text line,
    enum dispatch_result result, uint64_t span)
{
	const uint64_t slow = executor->service->settings.log_slow;

	if (result == DISPATCH_NO_VERB)
		return;
	latency_record(&executor->latency, span);
	if (slow > 0 && (span > slow || result == DISPATCH_TIMED_OUT))
		timing_log(peer, line, result == DISPATCH_TIMED_OUT, span);
}

#endif
