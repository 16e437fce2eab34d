/* How the daemon starts its threads. */
#ifndef THREAD_H
#define THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* Starts a thread that takes no signals. If it cannot, errno says why. */
bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *context);

/* The same, for a thread that nobody will join. */
bool thread_start_detached(const char *name, void *(*run)(void *), void *context);

#endif
