/* Loads the catalog of dictionaries, presets and dice, and shares it among the threads. */
#include "verbs/service.h"

#include <stdlib.h>

#include "make/dice.h"
#include "proto/files/file.h"
#include "proto/system.h"

/* ---- An operator's own presets and dice ---- */

/* Splits NAME=VALUE, and leaves the VALUE in `value`. The name must not be in the list yet. */
static bool
split_name(struct text *value, struct text *name, struct named_list list, const char *form,
    struct error *error)
{
	const struct text whole = *value;

	text_split(value, '=', name);
	*name = text_trim_unicode(*name);
	*value = value->at != NULL ? text_trim_unicode(*value) : TEXT("");
	if (value->length == 0 || !text_is_name(*name, "._-", NAME_BYTES_MAX))
		return FAIL(error, ERROR_USAGE,
		    "it must be %s, with a name of letters, digits, ., _ and -, not %s", form,
		    quote(whole).text);
	if (named_find(list, *name) != NULL)
		return FAIL(error, ERROR_USAGE, "%s is named twice; keep one", quote(*name).text);
	return true;
}

static bool
refuse_built_in(struct text name, struct error *error)
{
	return FAIL(error, ERROR_USAGE, "%s is built in; choose another name", quote(name).text);
}

/* Reads a preset as a request would. It allows any letters, as a request may be in any language. */
static bool
try_preset(const struct named *preset, const struct named_list *dice, struct work *work)
{
	const struct language *any_letters = language_of_code(TEXT("none"));
	const struct notation_options notation = { .folding.language = any_letters };
	struct rules rules;
	struct text spelling;
	struct dice read;

	if (!rules_named(&rules, text_of(preset->name), (struct named_list){ preset, 1 },
	        notation.folding, work))
		return false;
	if (!rules_check(&rules, work))
		return false;
	if (dice == NULL)
		return true;
	if (!dice_find(&spelling, text_of(rules.dice), *dice, &work->error))
		return false;
	return dice_read(&read, spelling, 0, notation, work);
}

/* Fails if a request could not use the preset. Its dice are checked only if `dice` is given. */
static bool
check_preset(const struct named *preset, const struct named_list *dice, struct error *error)
{
	struct work work = { 0 };

	work_begin_unlimited(&work);
	const bool ok = try_preset(preset, dice, &work);
	arena_free(&work.arena);
	if (!ok)
		return FAIL(error, ERROR_USAGE, "%s%s: %.600s", dice != NULL ? "the preset " : "",
		    preset->name, work.error.text);
	return true;
}

bool
plan_add_preset(
    struct catalog_plan *plan, struct text value, struct arena *arena, struct error *error)
{
	struct named_list *list = &plan->presets;
	struct text name;

	if (!split_name(&value, &name, *list, "NAME=KEY=VALUE KEY=VALUE...", error))
		return false;
	if (named_find(presets, name) != NULL)
		return refuse_built_in(name, error);
	if (!named_add(list, name, value, arena))
		return FAIL_NO_MEMORY(error);
	return check_preset(&list->each[list->count - 1], NULL, error);
}

bool
plan_add_dice(
    struct catalog_plan *plan, struct text value, struct arena *arena, struct error *error)
{
	struct text name;

	if (!split_name(&value, &name, plan->dice_files, "NAME=FILE", error))
		return false;
	if (dice_are_built_in(name))
		return refuse_built_in(name, error);
	if (!named_add(&plan->dice_files, name, value, arena))
		return FAIL_NO_MEMORY(error);
	return true;
}

static bool
load_dice(struct catalog *catalog, const struct named *file, bool only_regular, struct error *error)
{
	struct buffer spelling = { 0 };

	if (!dice_file_read(file->text, only_regular, &spelling, error)) {
		buffer_free(&spelling);
		return false;
	}
	const bool added = named_add(
	    &catalog->dice, text_of(file->name), buffer_text(&spelling), &catalog->memory);
	buffer_free(&spelling);
	if (!added)
		return FAIL_NO_MEMORY(error);
	return true;
}

static bool
load_dice_and_presets(struct catalog *catalog, const struct catalog_plan *plan, bool only_regular,
    struct error *error)
{
	for (size_t i = 0; i < plan->dice_files.count; i++)
		if (!load_dice(catalog, &plan->dice_files.each[i], only_regular, error))
			return false;
	for (size_t i = 0; i < plan->presets.count; i++) {
		const struct named *preset = &plan->presets.each[i];
		if (!check_preset(preset, &catalog->dice, error))
			return false;
		if (!named_add(&catalog->presets, text_of(preset->name), text_of(preset->text),
		        &catalog->memory))
			return FAIL_NO_MEMORY(error);
	}
	return true;
}

/* ---- The catalog ---- */

/* Loads the lists in order, and then the empty dictionary, which every catalog has. */
static bool
load_dicts(struct catalog *catalog, const struct catalog_plan *plan, struct load_settings settings,
    struct error *error)
{
	struct source empty = source_empty();

	for (size_t i = 0; i < plan->source_count; i++) {
		const struct source *source = &plan->sources[i];
		if (source->path == NULL)
			empty = *source;
		else if (!load_dict(&catalog->dicts[catalog->count++], source, settings, error))
			return false;
	}
	const bool first_is_a_list = plan->source_count > 0 && plan->sources[0].path != NULL;
	catalog->initial = &catalog->dicts[first_is_a_list ? 0 : catalog->count];
	return load_dict(&catalog->dicts[catalog->count++], &empty, settings, error);
}

struct catalog *
catalog_load(const struct catalog_plan *plan, struct load_settings settings, struct error *error)
{
	struct catalog *catalog =
	    calloc(1, sizeof(*catalog) + (plan->source_count + 1) * sizeof(struct dict));

	if (catalog == NULL) {
		(void)FAIL_NO_MEMORY(error);
		return NULL;
	}
	atomic_init(&catalog->references, 1);
	bool ok = load_dicts(catalog, plan, settings, error);
	if (ok)
		ok = load_dice_and_presets(catalog, plan, settings.only_regular, error);
	if (!ok) {
		catalog_release(catalog);
		return NULL;
	}
	system_return_free_memory();
	return catalog;
}

void
catalog_release(struct catalog *catalog)
{
	if (catalog == NULL)
		return;
	if (atomic_fetch_sub(&catalog->references, 1) > 1)
		return;
	for (size_t i = 0; i < catalog->count; i++)
		dict_free(&catalog->dicts[i]);
	arena_free(&catalog->memory);
	free(catalog);
	system_return_free_memory();
}

const struct dict *
catalog_find(const struct catalog *catalog, struct text name, struct error *error)
{
	struct buffer names = { 0 };

	for (size_t i = 0; i < catalog->count; i++)
		if (text_is(name, catalog->dicts[i].name))
			return &catalog->dicts[i];
	for (size_t i = 0; i < catalog->count; i++)
		buffer_printf(&names, "%s%s", i > 0 ? ", " : "", catalog->dicts[i].name);
	error_format(error, ERROR_DICT, "there is no dictionary %s; the daemon has %s",
	    quote(name).text, buffer_string(&names));
	buffer_free(&names);
	return NULL;
}

/* ---- The service ---- */

struct dict_name {
	struct dict_name *next;
	char text[];
};

bool
service_init(struct service *service, const struct service_settings *settings,
    struct catalog *catalog, struct error *error)
{
	struct work work = { 0 };

	*service = (struct service){ .settings = *settings,
		.lock = PTHREAD_MUTEX_INITIALIZER,
		.catalog = catalog,
		.work_memory = { .most = settings->max_work_memory } };
	work_begin_unlimited(&work);
	bool ok = rules_preset(&service->rules, TEXT(RULES_DEFAULT), &work);
	if (ok)
		ok = rules_keep(&service->rules, &service->memory);
	arena_free(&work.arena);
	if (!ok)
		return FAIL_NO_MEMORY(error);
	return true;
}

void
service_free(struct service *service)
{
	while (service->executors != NULL) {
		struct executor *executor = service->executors;
		service->executors = executor->next;
		catalog_release(executor->catalog);
		work_end(&executor->work);
		arena_free(&executor->work.arena);
		scratch_free(&executor->scratch);
		free(executor);
	}
	catalog_release(service->catalog);
	arena_free(&service->memory);
}

/* The service's own copy of a name, which sessions can point to across reloads; or NULL. */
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
service_replace_catalog(struct service *service, struct catalog **catalog, struct error *error)
{
	for (size_t i = 0; i < (*catalog)->count; i++) {
		struct dict *dict = &(*catalog)->dicts[i];
		dict->name = keep_name(service, dict->name);
		if (dict->name == NULL)
			return FAIL_NO_MEMORY(error);
	}
	pthread_mutex_lock(&service->lock);
	*catalog = atomic_exchange(&service->catalog, *catalog);
	pthread_mutex_unlock(&service->lock);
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
	executor->work.names = service->settings.names;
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

	if (executor->catalog == atomic_load(&service->catalog))
		return;
	catalog_release(executor->catalog);
	pthread_mutex_lock(&service->lock);
	executor->catalog = service->catalog;
	executor->catalog->references++;
	pthread_mutex_unlock(&service->lock);
}

void
executor_release(struct executor *executor)
{
	catalog_release(executor->catalog);
	executor->catalog = NULL;
	work_end(&executor->work);
}
