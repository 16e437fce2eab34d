/* Starts the daemon's threads, and lets them wait with a deadline. */
#include "thread.h"

#include <errno.h>
#include <signal.h>

#include "proto/clock.h"

/* The deepest search needs under a tenth of this; the system's default varies. */
enum { STACK_BYTES = 8 << 20 };

bool
thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *context)
{
	pthread_attr_t attributes;
	sigset_t all, before;

	pthread_attr_init(&attributes);
	pthread_attr_setstacksize(&attributes, STACK_BYTES);
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	const int status = pthread_create(thread, &attributes, run, context);
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	pthread_attr_destroy(&attributes);
	if (status == 0)
		pthread_setname_np(*thread, name);
	errno = status;
	return status == 0;
}

bool
thread_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, uint64_t deadline)
{
	const struct timespec when = { (time_t)(deadline / SECOND), (long)(deadline % SECOND) };

	return pthread_cond_clockwait(condition, lock, CLOCK_MONOTONIC, &when) == 0;
}
