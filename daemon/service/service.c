#include "service/service.h"

#include <stdlib.h>

#include "base/log.h"
#include "proto/util/clock.h"

enum { HANDOVER_MILLISECONDS = 20 };

static bool
set_initial_rules(struct service *service, struct error *error)
{
	struct work work = { 0 };

	work_begin_unlimited(&work);
	const bool ok = rules_preset(&service->rules, TEXT(RULES_DEFAULT), &work) &&
	    rules_keep(&service->rules, &service->memory);
	arena_free(&work.arena);
	return ok || FAIL_NO_MEMORY(error);
}

/* The library is reported before it is shared: then another thread may replace and free it. */
static struct library *
load_library(const struct service_settings *settings, struct error *error)
{
	struct library *library = library_load(settings->sources, settings->source_count, error);

	if (library != NULL && settings->on_load != NULL)
		settings->on_load(library);
	return library;
}

bool
service_init(struct service *service, const struct service_settings *settings, struct error *error)
{
	*service = (struct service){ .settings = *settings,
		.started = clock_now(),
		.lock = PTHREAD_MUTEX_INITIALIZER,
		.reloading = PTHREAD_MUTEX_INITIALIZER };
	service->library = load_library(settings, error);
	return service->library != NULL && set_initial_rules(service, error);
}

void
service_free(struct service *service)
{
	while (service->executors != NULL) {
		struct executor *executor = service->executors;
		service->executors = executor->next;
		library_release(executor->library);
		arena_free(&executor->work.arena);
		scratch_free(&executor->scratch);
		free(executor);
	}
	library_release(service->library);
	arena_free(&service->memory);
}

static void
replace_library(struct service *service, struct library *library)
{
	const struct timespec millisecond = { 0, MILLISECOND };

	pthread_mutex_lock(&service->lock);
	struct library *old = atomic_exchange(&service->library, library);
	pthread_mutex_unlock(&service->lock);
	/* Whoever lets go last frees it, which is slow; let that not be an event loop. */
	for (int i = 0; i < HANDOVER_MILLISECONDS && atomic_load(&old->references) > 1; i++)
		nanosleep(&millisecond, NULL);
	library_release(old);
}

bool
service_reload(struct service *service, struct error *error)
{
	pthread_mutex_lock(&service->reloading);
	struct library *library = load_library(&service->settings, error);
	if (library != NULL) {
		replace_library(service, library);
		service->reloads++;
		log_info("reloaded the word lists");
	} else {
		error->code = error->code == ERROR_BUSY ? ERROR_BUSY : ERROR_DICT;
		error_prefix(error, "reload failed, and the old lists still serve");
		service->failed_reloads++;
		log_error("%s", error->text);
	}
	pthread_mutex_unlock(&service->reloading);
	return library != NULL;
}

struct executor *
executor_new(struct service *service)
{
	struct executor *executor = calloc(1, sizeof(*executor));

	if (executor == NULL)
		return NULL;
	executor->service = service;
	executor->scratch.kernel = service->settings.kernel;
	pthread_mutex_lock(&service->lock);
	executor->next = service->executors;
	service->executors = executor;
	pthread_mutex_unlock(&service->lock);
	return executor;
}

void
executor_acquire(struct executor *executor)
{
	struct service *service = executor->service;

	if (executor->library == atomic_load(&service->library))
		return;
	library_release(executor->library);
	pthread_mutex_lock(&service->lock);
	executor->library = service->library;
	executor->library->references++;
	pthread_mutex_unlock(&service->lock);
}

void
executor_release(struct executor *executor)
{
	library_release(executor->library);
	executor->library = NULL;
	arena_reset(&executor->work.arena);
}
