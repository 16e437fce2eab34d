/* How the daemon starts its threads. */
#ifndef THREAD_H
#define THREAD_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

/* Starts a thread that takes no signals. If it cannot, errno says why. */
bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *context);

/* As pthread_cond_wait(3), but it fails once clock_now() reaches the deadline. */
bool thread_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, uint64_t deadline);

#endif
