/*
 * The service is what all connections share: the dictionaries, the limits and the counters. An
 * executor is what one thread needs to run their requests, and has to itself.
 */
#ifndef SERVICE_SERVICE_H
#define SERVICE_SERVICE_H

#include <pthread.h>

#include "dict/library.h"
#include "search/search.h"

/* Fixed at start-up. */
struct service_settings {
	const struct command *const *commands; /* by verb */
	const struct source *sources;
	size_t source_count;
	const struct kernel *kernel;
	uint64_t time_limit;
	uint64_t max_memory;
	/* Called at start-up and for each reload; it may be NULL. */
	void (*on_load)(const struct library *library);
};

struct service {
	struct service_settings settings;
	struct rules rules; /* of a new connection */
	struct arena memory;
	uint64_t started;

	/* Over taking a reference to the library, and the list of executors. */
	pthread_mutex_t lock;
	pthread_mutex_t reloading;
	struct library *_Atomic library; /* use it only through executor_acquire() */
	struct executor *executors;

	atomic_size_t held; /* bytes, for all connections */
	atomic_size_t clients;
	_Atomic uint64_t connections, reloads, failed_reloads;
};

/* Only its own thread writes the counts, so they need no locked instruction. */
struct executor {
	struct service *service;
	struct library *library; /* held from a request until executor_release() */
	struct work work;
	struct scratch scratch;
	_Atomic uint64_t requests[VERBS], errors[ERROR_CODES];
	struct executor *next;
};

/* Loads the dictionaries. Call service_free() whether or not it succeeds. */
bool service_init(
    struct service *service, const struct service_settings *settings, struct error *error);
void service_free(struct service *service);

/* Reads every list again. If one fails, the old ones stay. It takes as long as start-up did. */
bool service_reload(struct service *service, struct error *error);

/* The service frees it. */
struct executor *executor_new(struct service *service);

/* Takes the newest library, if it does not hold it already. */
void executor_acquire(struct executor *executor);

/* Lets go of the library and of the last request's memory, so that an idle thread pins neither. */
void executor_release(struct executor *executor);

static inline void
executor_count(_Atomic uint64_t *count)
{
	atomic_store_explicit(
	    count, atomic_load_explicit(count, memory_order_relaxed) + 1, memory_order_relaxed);
}

#endif
