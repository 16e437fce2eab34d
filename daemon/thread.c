/* Starts the daemon's threads. */
#include "thread.h"

#include <errno.h>
#include <signal.h>

#include "proto/system.h"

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
		system_name_thread(*thread, name);
	errno = status;
	return status == 0;
}

bool
thread_start_detached(const char *name, void *(*run)(void *), void *context)
{
	pthread_t thread;

	if (!thread_start(&thread, name, run, context))
		return false;
	return pthread_detach(thread) == 0;
}
