/* A monotonic clock, and spans of time. Both are in nanoseconds. */
#ifndef PROTO_CLOCK_H
#define PROTO_CLOCK_H

#include <sys/time.h>

#include <stdint.h>
#include <time.h>

#define MILLISECOND UINT64_C(1000000)
#define SECOND UINT64_C(1000000000)

static inline uint64_t
clock_of(clockid_t clock)
{
	struct timespec now;

	clock_gettime(clock, &now);
	return (uint64_t)now.tv_sec * SECOND + (uint64_t)now.tv_nsec;
}

static inline uint64_t
clock_now(void)
{
	return clock_of(CLOCK_MONOTONIC);
}

static inline double
clock_seconds(uint64_t span)
{
	return (double)span / (double)SECOND;
}

static inline struct timespec
clock_timespec(uint64_t span)
{
	return (struct timespec){ (time_t)(span / SECOND), (long)(span % SECOND) };
}

static inline struct timeval
clock_timeval(uint64_t span)
{
	return (struct timeval){ (time_t)(span / SECOND), (suseconds_t)(span % SECOND / 1000) };
}

#endif
