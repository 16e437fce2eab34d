/* What all sessions share, and what one thread needs to run their requests. */
#ifndef VERBS_SERVICE_H
#define VERBS_SERVICE_H

#include <pthread.h>

#include "game/rules.h"
#include "load/load.h"
#include "proto/wire.h"
#include "search/search.h"

/* A count that any thread may read. Only one writes it, so it needs no locked instruction. */
typedef _Atomic uint64_t counter_t;

static inline void
counter_add(counter_t *counter, uint64_t amount)
{
	atomic_store_explicit(counter, atomic_load_explicit(counter, memory_order_relaxed) + amount,
	    memory_order_relaxed);
}

/* ---- The catalog ---- */

/* What goes into a catalog. */
struct catalog_plan {
	const struct source *sources;
	size_t source_count;
	struct named_list presets, dice_files;
};

/* Each checks a setting, NAME=KEY=VALUE... or NAME=FILE, and adds it to the plan. */
bool plan_add_preset(
    struct catalog_plan *plan, struct text value, struct arena *arena, struct error *error);
bool plan_add_dice(
    struct catalog_plan *plan, struct text value, struct arena *arena, struct error *error);

/*
 * All the dictionaries that are served, with the operator's own presets and dice. It never changes:
 * a reload makes another, and the old one is freed when its last user releases it.
 */
struct catalog {
	atomic_size_t references;
	struct named_list presets, dice; /* each as a request would spell it */
	struct arena memory;             /* holds the presets and the dice */
	size_t count;                    /* of dictionaries */
	const struct dict *initial;      /* the one that a new connection has */
	struct dict dicts[];             /* the last is the empty one */
};

/* Loads all that the plan names. The caller gets the one reference, or NULL. */
struct catalog *catalog_load(
    const struct catalog_plan *plan, struct load_settings settings, struct error *error);
void catalog_release(struct catalog *catalog);

/* The dictionary of that name; or NULL, and an error that lists the names. */
const struct dict *catalog_find(
    const struct catalog *catalog, struct text name, struct error *error);

/* ---- The service ---- */

struct service;

struct service_settings {
	const struct kernel *kernel;
	uint64_t time_limit, max_memory, max_work_memory;
	const struct setting_names *names;
	/* Writes the data lines of STATS. It may be NULL. */
	void (*write_stats)(struct buffer *out, struct service *service);
	size_t threads;          /* that serve requests; 0 is as 1 */
	const struct crew *crew; /* lends threads to BEST; or NULL */
};

/* What all sessions share. */
struct service {
	struct service_settings settings;
	struct rules rules; /* of a new session */
	struct arena memory;

	/* Hold it to take a reference to the catalog, and to use the list of executors. */
	pthread_mutex_t lock;
	struct catalog *_Atomic catalog; /* use it only through executor_acquire() */
	struct executor *executors;
	struct dict_name *dict_names; /* all that have ever served; sessions point to them */

	atomic_size_t held; /* bytes, for all sessions */
	struct work_memory work_memory;
};

/* What one thread needs to run requests, and has to itself. */
struct executor {
	struct service *service;
	struct catalog *catalog; /* held from a request until executor_release() */
	struct work work;
	struct scratch scratch;
	counter_t requests[VERBS], errors[ERROR_CODES];
	struct executor *next;
};

/* How a reload ended, for the reply to RELOAD. */
struct reload_outcome {
	bool ok;
	size_t dicts;           /* how many are now served */
	char restart_keys[256]; /* of the config file: those that changed, but need a restart */
	struct error error;
};

/*
 * It takes over a reference to the catalog, which may be NULL until service_replace_catalog() gives
 * one. Call service_free() whether or not it succeeds.
 */
bool service_init(struct service *service, const struct service_settings *settings,
    struct catalog *catalog, struct error *error);
void service_free(struct service *service);

/*
 * Swaps a catalog that nobody uses yet for the service's own. The caller must then release the old
 * one. Only one thread may call it at a time.
 */
bool service_replace_catalog(
    struct service *service, struct catalog **catalog, struct error *error);

/* Returns NULL if there is no memory. The executor is freed with the service. */
struct executor *executor_new(struct service *service);

/* Takes the newest catalog, if it does not hold it already. */
void executor_acquire(struct executor *executor);

/* Releases the catalog and the last request's memory, so that an idle thread holds neither. */
void executor_release(struct executor *executor);

#endif
