#include "service/service.h"

#include <stdlib.h>

#include "proto/util/clock.h"
#include "service/own_games.h"

enum { HANDOVER_MILLISECONDS = 20 };

struct dict_name {
	struct dict_name *next;
	char text[];
};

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

bool
service_init(struct service *service, const struct service_settings *settings, struct error *error)
{
	size_t dicts;

	*service = (struct service){ .settings = *settings,
		.started = clock_now(),
		.lock = PTHREAD_MUTEX_INITIALIZER,
		.work_memory = { .most = settings->max_work_memory } };
	return service_load(service, settings, &dicts, error) && set_initial_rules(service, error);
}

void
service_free(struct service *service)
{
	while (service->executors != NULL) {
		struct executor *executor = service->executors;
		service->executors = executor->next;
		library_release(executor->library);
		work_end(&executor->work);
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
	for (int i = 0;
	     old != NULL && i < HANDOVER_MILLISECONDS && atomic_load(&old->references) > 1; i++)
		nanosleep(&millisecond, NULL);
	library_release(old);
}

/* The service's own copy of the name, which outlasts the dictionary; or NULL. */
static const char *
keep_name(struct service *service, const char *text)
{
	struct dict_name *name;

	for (name = service->dict_names; name != NULL; name = name->next)
		if (strcmp(name->text, text) == 0)
			return name->text;
	name = arena_alloc(&service->memory, sizeof(*name) + strlen(text) + 1);
	if (name == NULL)
		return NULL;
	name->next = service->dict_names;
	service->dict_names = name;
	return memcpy(name->text, text, strlen(text) + 1);
}

bool
service_load(struct service *service, const struct service_settings *from, size_t *dicts,
    struct error *error)
{
	/* Start-up can wait for a pipe. A reload that did would hold up every later one. */
	const bool is_reload = service->library != NULL;
	struct library *library = library_load(from->sources, from->source_count,
	    (struct load_settings){ service->settings.cache, .only_regular = is_reload }, error);

	if (library == NULL ||
	    !own_games_load(library, from->presets, from->dice_files, is_reload, error)) {
		library_release(library);
		return false;
	}
	for (struct dict *dict = library->dicts; dict < library->dicts + library->count; dict++)
		if ((dict->name = keep_name(service, dict->name)) == NULL) {
			library_release(library);
			return FAIL_NO_MEMORY(error);
		}
	*dicts = library->count;
	if (service->settings.on_load != NULL)
		service->settings.on_load(library);
	replace_library(service, library);
	return true;
}

struct executor *
executor_new(struct service *service)
{
	struct executor *executor = calloc(1, sizeof(*executor));

	if (executor == NULL)
		return NULL;
	executor->service = service;
	executor->work.shared_memory = &service->work_memory;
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
	work_end(&executor->work);
}
