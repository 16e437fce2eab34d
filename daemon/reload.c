/* Loads the catalog, at start-up and on the thread that reloads it. */
#include "reload.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "build_id.h"
#include "log.h"
#include "proto/clock.h"
#include "stats.h"
#include "systemd.h"
#include "thread.h"

/* A reload that takes longer than this may be stuck. The largest lists take a few seconds. */
#define SUSPECT_AFTER (30 * SECOND)

enum { HANDOVER_MILLISECONDS = 20 };

struct reloader {
	struct service *service;
	const struct settings *first; /* those of start-up; only their lists can change */
	struct settings latest;       /* those of the last good reload that read the file, if any */
	pthread_t thread;
	pthread_mutex_t lock;
	pthread_cond_t asked;
	TAILQ_HEAD(, reload_waiter) waiters; /* in the order of their reloads */
	uint64_t begun;                      /* the count of reloads that have begun */
	uint64_t last_began;
	bool wanted, running, stopping;
};

/* ---- Loading ---- */

static void
log_notes(struct text notes)
{
	struct text note;

	while (text_line(&notes, &note))
		log_info("%.*s", TEXT_ARGS(note));
}

struct second_half {
	bool (*run)(void *context);
	void *context;
	bool ok;
};

static void *
run_second_half(void *context)
{
	struct second_half *half = context;

	half->ok = half->run(half->context);
	return NULL;
}

/* Runs two functions at the same time if it can, and says whether both succeeded. */
static bool
run_both(bool (*first)(void *), bool (*second)(void *), void *context)
{
	struct second_half half = { second, context, false };
	pthread_t thread;
	const bool has_thread = thread_start(&thread, "cache", run_second_half, &half);
	const bool ok = first(context);

	if (has_thread)
		pthread_join(thread, NULL);
	else
		run_second_half(&half);
	return ok && half.ok;
}

/*
 * Releases a catalog that was replaced. Its last user frees it, which is too slow for an event
 * loop. So wait a moment for the others to release it first.
 */
static void
release_old(struct catalog *old)
{
	for (int i = 0; old != NULL && i < HANDOVER_MILLISECONDS && old->references > 1; i++)
		nanosleep(&(struct timespec){ 0, MILLISECOND }, NULL);
	catalog_release(old);
}

/* Loads a catalog, and makes it the service's. If a file fails, the old one stays. */
static bool
load_catalog(struct service *service, const struct catalog_plan *plan, const char *cache,
    struct error *error)
{
	/* Only start-up may read a pipe. A blocked reload would hold up all later ones. */
	const struct load_settings settings = { { cache, BUILD_ID, run_both },
		.only_regular = service->catalog != NULL, .note = log_notes };
	struct catalog *catalog = catalog_load(plan, settings, error);

	if (catalog == NULL)
		return false;
	const bool ok = service_replace_catalog(service, &catalog, error);
	release_old(catalog);
	return ok;
}

bool
reload_start_service(struct service *service, const struct settings *settings, struct error *error)
{
	if (!service_init(service, &settings->service, NULL, error))
		return false;
	return load_catalog(service, &settings->plan, settings->cache, error);
}

/* ---- One reload ---- */

/* Whether the config file can be read once more. If it cannot, this logs why. */
static bool
can_read_again(const char *config)
{
	struct stat status;
	const char *fault = NULL;

	if (stat(config, &status) != 0 || access(config, R_OK) != 0)
		fault = strerror(errno);
	else if (!S_ISREG(status.st_mode))
		fault = "it is not a regular file";
	if (fault != NULL)
		log_warning("%s: cannot read the config file again: %s; reloading the lists that "
		            "it named before",
		    quote_name(config).text, fault);
	return fault == NULL;
}

/* Names the changed settings that need a restart, in the log and for the reply. */
static void
report_restart_keys(
    const struct settings *first, const struct settings *fresh, struct reload_outcome *outcome)
{
	const char *keys[FLAGS_MAX];
	const size_t count = settings_needing_restart(fresh, first, keys);

	for (size_t i = 0; i < count; i++) {
		log_warning("%s: %s has changed, and needs a restart to take effect",
		    quote_name(first->config).text, keys[i]);
		if (i > 0)
			strlcat(outcome->restart_keys, ",", sizeof(outcome->restart_keys));
		strlcat(outcome->restart_keys, keys[i], sizeof(outcome->restart_keys));
	}
}

static void
report_lists_gone(const struct catalog_plan *before, const struct catalog_plan *now)
{
	for (const struct source *old = before->sources;
	     old < before->sources + before->source_count; old++) {
		bool stays = old->path == NULL;
		for (size_t i = 0; i < now->source_count; i++)
			stays |= text_is(text_of(old->name), now->sources[i].name);
		if (!stays)
			log_warning("the dictionary %s is no longer served", old->name);
	}
}

/* The settings that named the lists that are now served. */
static const struct settings *
last_good(const struct reloader *reloader)
{
	return reloader->latest.config != NULL ? &reloader->latest : reloader->first;
}

static bool
load_config_and_lists(struct reloader *reloader, struct reload_outcome *outcome)
{
	const struct settings *first = reloader->first;
	struct settings fresh;
	bool ok = settings_read_again(&fresh, first, &outcome->error);

	if (ok)
		ok = load_catalog(reloader->service, &fresh.plan, first->cache, &outcome->error);
	if (!ok) {
		settings_free(&fresh);
		return false;
	}
	report_restart_keys(first, &fresh, outcome);
	report_lists_gone(&last_good(reloader)->plan, &fresh.plan);
	settings_free(&reloader->latest);
	reloader->latest = fresh;
	return true;
}

static void
reload_lists(struct reloader *reloader, struct reload_outcome *outcome)
{
	struct service *service = reloader->service;
	const struct settings *known = last_good(reloader);

	if (known->config != NULL && can_read_again(known->config))
		outcome->ok = load_config_and_lists(reloader, outcome);
	else
		outcome->ok =
		    load_catalog(service, &known->plan, reloader->first->cache, &outcome->error);
	if (outcome->ok) {
		/* It needs no reference, because only this thread replaces the catalog. */
		const struct catalog *catalog = service->catalog;
		outcome->dicts = catalog->count;
		systemd_report_lists(catalog);
		stats.reloads++;
		log_info("reloaded the word lists");
	} else {
		if (outcome->error.code != ERROR_BUSY)
			outcome->error.code = ERROR_DICT;
		error_prefix(&outcome->error, "reload failed, and the old lists still serve");
		stats.failed_reloads++;
		log_error("%s", outcome->error.text);
	}
	/* Whoever reads the reply may look in the log next. */
	log_flush();
}

/* ---- The thread ---- */

/* Answers those who wait for that reload, or an earlier one. The lock is held. */
static void
answer_waiters(struct reloader *reloader, uint64_t reload, const struct reload_outcome *outcome)
{
	struct reload_waiter *waiter;

	while ((waiter = TAILQ_FIRST(&reloader->waiters)) != NULL && waiter->reload <= reload) {
		TAILQ_REMOVE(&reloader->waiters, waiter, entry);
		waiter->reload = 0;
		waiter->outcome = *outcome;
		mailbox_post(waiter->mailbox, waiter->done);
	}
}

static void
refuse_all(struct reloader *reloader)
{
	answer_waiters(reloader, UINT64_MAX,
	    &(struct reload_outcome){ .error = reloader->service->settings.names->cancelled });
}

/* Does one reload, and answers those who waited. The lock is held, but not while it loads. */
static void
reload(struct reloader *reloader)
{
	struct reload_outcome outcome = { .ok = false };

	reloader->wanted = false;
	reloader->running = true;
	reloader->begun++;
	reloader->last_began = clock_now();
	pthread_mutex_unlock(&reloader->lock);
	reload_lists(reloader, &outcome);
	pthread_mutex_lock(&reloader->lock);
	reloader->running = false;
	answer_waiters(reloader, reloader->begun, &outcome);
}

static void *
run_reloader(void *context)
{
	struct reloader *reloader = context;

	pthread_mutex_lock(&reloader->lock);
	while (!reloader->stopping)
		if (reloader->wanted)
			reload(reloader);
		else
			pthread_cond_wait(&reloader->asked, &reloader->lock);
	pthread_mutex_unlock(&reloader->lock);
	return NULL;
}

struct reloader *
reloader_start(struct service *service, const struct settings *settings)
{
	struct reloader *reloader = malloc(sizeof(*reloader));

	if (reloader == NULL)
		return NULL;
	*reloader = (struct reloader){ service, settings, .lock = PTHREAD_MUTEX_INITIALIZER,
		.asked = PTHREAD_COND_INITIALIZER };
	TAILQ_INIT(&reloader->waiters);
	if (thread_start(&reloader->thread, "reload", run_reloader, reloader))
		return reloader;
	free(reloader);
	return NULL;
}

void
reloader_ask(struct reloader *reloader, struct reload_waiter *waiter)
{
	pthread_mutex_lock(&reloader->lock);
	if (waiter != NULL) {
		waiter->reload = reloader->begun + 1;
		TAILQ_INSERT_TAIL(&reloader->waiters, waiter, entry);
	}
	const uint64_t age = clock_now() - reloader->last_began;
	if (reloader->running && age > SUSPECT_AFTER && log_allow_client_line())
		log_warning(
		    "a reload must wait for one that began %.0f s ago; if that is stuck on a disk, restart the daemon",
		    clock_seconds(age));
	if (reloader->stopping)
		refuse_all(reloader);
	reloader->wanted = true;
	pthread_cond_signal(&reloader->asked);
	pthread_mutex_unlock(&reloader->lock);
}

bool
reloader_withdraw(struct reloader *reloader, struct reload_waiter *waiter)
{
	pthread_mutex_lock(&reloader->lock);
	const bool waiting = waiter->reload != 0;
	if (waiting)
		TAILQ_REMOVE(&reloader->waiters, waiter, entry);
	pthread_mutex_unlock(&reloader->lock);
	return waiting;
}

void
reloader_stop(struct reloader *reloader)
{
	pthread_mutex_lock(&reloader->lock);
	reloader->stopping = true;
	refuse_all(reloader);
	pthread_cond_signal(&reloader->asked);
	pthread_mutex_unlock(&reloader->lock);
}

bool
reloader_free(struct reloader *reloader)
{
	pthread_mutex_lock(&reloader->lock);
	const bool running = reloader->running;
	pthread_mutex_unlock(&reloader->lock);
	if (running) {
		pthread_detach(reloader->thread);
		return false;
	}
	pthread_join(reloader->thread, NULL);
	settings_free(&reloader->latest);
	free(reloader);
	return true;
}
