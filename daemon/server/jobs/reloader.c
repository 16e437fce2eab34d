#include "server/jobs/reloader.h"

#include <stdlib.h>

#include "base/log.h"
#include "base/thread.h"
#include "proto/util/clock.h"

/* The largest lists take a few seconds. */
#define SUSPECT_AFTER (30 * SECOND)

struct reloader {
	struct reload_action action;
	pthread_t thread;
	pthread_mutex_t lock;
	pthread_cond_t asked;
	TAILQ_HEAD(, reload_waiter) waiters; /* in the order of their reloads */
	uint64_t begun;                      /* the count of reloads that have begun */
	uint64_t last_began;
	bool wanted, running, stopping;
};

/* Answers those who wait for that reload, or an earlier one. The lock is held. */
static void
answer(struct reloader *reloader, uint64_t reload, const struct reload_outcome *outcome)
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
	answer(reloader, UINT64_MAX, &(struct reload_outcome){ .error = work_stopping });
}

/* The lock is held, but not while it reloads. */
static void
reload(struct reloader *reloader)
{
	struct reload_outcome outcome = { .ok = false };

	reloader->wanted = false;
	reloader->running = true;
	reloader->begun++;
	reloader->last_began = clock_now();
	pthread_mutex_unlock(&reloader->lock);
	reloader->action.run(reloader->action.context, &outcome);
	pthread_mutex_lock(&reloader->lock);
	reloader->running = false;
	answer(reloader, reloader->begun, &outcome);
}

static void *
run(void *context)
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
reloader_start(struct reload_action action)
{
	struct reloader *reloader = malloc(sizeof(*reloader));

	if (reloader == NULL)
		return NULL;
	*reloader = (struct reloader){ action, .lock = PTHREAD_MUTEX_INITIALIZER,
		.asked = PTHREAD_COND_INITIALIZER };
	TAILQ_INIT(&reloader->waiters);
	if (thread_start(&reloader->thread, "reload", run, reloader))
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
	if (reloader->running && age > SUSPECT_AFTER && log_is_within_rate())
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
	free(reloader);
	return true;
}
