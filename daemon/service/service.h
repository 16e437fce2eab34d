/*
 * The service is what all connections share: the dictionaries, the limits and the counters. An
 * executor is what one thread needs to run their requests, and has to itself.
 */
#ifndef SERVICE_SERVICE_H
#define SERVICE_SERVICE_H

#include <pthread.h>

#include "dict/library.h"
#include "search/search.h"
#include "service/latency.h"

/* Fixed at start-up. */
struct service_settings {
	const struct command *const *commands; /* by verb */
	const struct source *sources;          /* the first lists; a reload may have others */
	size_t source_count;
	const struct kernel *kernel;
	uint64_t time_limit;
	uint64_t max_memory, max_work_memory;
	uint64_t log_slow; /* 0 for never */
	const char *cache; /* a folder, or NULL */
	/* Called at start-up and for each reload; it may be NULL. */
	void (*on_load)(const struct library *library);
	struct named_list presets, dice_files; /* likewise the first */
};

struct service {
	struct service_settings settings;
	struct rules rules; /* of a new connection */
	struct arena memory;
	uint64_t started;

	/* Over taking a reference to the library, and the list of executors. */
	pthread_mutex_t lock;
	struct library *_Atomic library; /* use it only through executor_acquire() */
	struct executor *executors;
	struct dict_name *dict_names; /* all that have ever served; sessions point to them */

	atomic_size_t held; /* bytes, for all connections */
	struct work_memory work_memory;
	atomic_size_t clients, workers_busy, workers_queued;
	_Atomic uint64_t connections, reloads, failed_reloads;
};

struct executor {
	struct service *service;
	struct library *library; /* held from a request until executor_release() */
	struct work work;
	struct scratch scratch;
	counter_t requests[VERBS], errors[ERROR_CODES];
	struct latency latency;
	struct executor *next;
};

struct reload_outcome {
	bool ok;
	size_t dicts;
	char restart_keys[256]; /* of the config file: those that changed, but need a restart */
	struct error error;
};

/* Loads the dictionaries. Call service_free() whether or not it succeeds. */
bool service_init(
    struct service *service, const struct service_settings *settings, struct error *error);
void service_free(struct service *service);

/*
 * Replaces the library by what those settings name, and says how many dictionaries it has. If a
 * file fails, the old ones stay. It takes as long as start-up did, and only one thread may call it
 * at a time.
 */
bool service_load(struct service *service, const struct service_settings *from, size_t *dicts,
    struct error *error);

/* The service frees it. */
struct executor *executor_new(struct service *service);

/* Takes the newest library, if it does not hold it already. */
void executor_acquire(struct executor *executor);

/* Lets go of the library and of the last request's memory, so that an idle thread pins neither. */
void executor_release(struct executor *executor);

#endif
