/* Starts the daemon's threads, all with the same stack, and with signals left to the main one. */
#ifndef SERVER_THREAD_H
#define SERVER_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* Starts a thread that takes no signals. If it cannot, errno says why. */
bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *context);

#endif
