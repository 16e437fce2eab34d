#include "reload.h"

#include <sys/stat.h>

#include <errno.h>
#include <unistd.h>

#include "base/log.h"
#include "config.h"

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

static void
name_keys_for_restart(
    const struct settings *first, const struct settings *fresh, struct reload_outcome *outcome)
{
	for (size_t i = 0; i < flag_count; i++) {
		if (flags[i].reloads || first->config_hashes[i] == fresh->config_hashes[i])
			continue;
		log_warning("%s: %s has changed, and needs a restart to take effect",
		    quote_name(first->config).text, flags[i].key);
		if (outcome->restart_keys[0] != '\0')
			strlcat(outcome->restart_keys, ",", sizeof(outcome->restart_keys));
		strlcat(outcome->restart_keys, flags[i].key, sizeof(outcome->restart_keys));
	}
}

static void
name_lists_gone(const struct service_settings *before, const struct service_settings *now)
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

static const struct settings *
last_good(const struct reloading *reloading)
{
	return reloading->latest.config != NULL ? &reloading->latest : reloading->first;
}

static bool
load_lists(struct service *service, const struct settings *settings, struct reload_outcome *outcome)
{
	return service_load(service, &settings->service, &outcome->dicts, &outcome->error);
}

static bool
load_config_and_lists(struct reloading *reloading, struct reload_outcome *outcome)
{
	const struct settings *first = reloading->first;
	struct settings fresh;

	settings_init(&fresh);
	fresh.config = first->config;
	memcpy(fresh.given, first->given, sizeof(fresh.given));
	if (fresh.given[flag_find(TEXT("dict"), "", &outcome->error)]) {
		fresh.service.sources = first->service.sources;
		fresh.service.source_count = first->service.source_count;
	}
	if (fresh.given[flag_find(TEXT("preset"), "", &outcome->error)])
		fresh.service.presets = first->service.presets;
	if (fresh.given[flag_find(TEXT("dice"), "", &outcome->error)])
		fresh.service.dice_files = first->service.dice_files;
	if (!config_read(&fresh, true, &outcome->error) ||
	    !settings_choose_lists(&fresh, &outcome->error) ||
	    !load_lists(reloading->service, &fresh, outcome)) {
		settings_free(&fresh);
		return false;
	}
	name_keys_for_restart(first, &fresh, outcome);
	name_lists_gone(&last_good(reloading)->service, &fresh.service);
	settings_free(&reloading->latest);
	reloading->latest = fresh;
	return true;
}

void
reload_run(void *context, struct reload_outcome *outcome)
{
	struct reloading *reloading = context;
	struct service *service = reloading->service;
	const struct settings *known = last_good(reloading);

	outcome->ok = known->config != NULL && can_read_again(known->config)
	    ? load_config_and_lists(reloading, outcome)
	    : load_lists(service, known, outcome);
	if (outcome->ok) {
		service->reloads++;
		log_info("reloaded the word lists");
	} else {
		outcome->error.code = outcome->error.code == ERROR_BUSY ? ERROR_BUSY : ERROR_DICT;
		error_prefix(&outcome->error, "reload failed, and the old lists still serve");
		service->failed_reloads++;
		log_error("%s", outcome->error.text);
	}
	/* Whoever reads the reply may look in the log next. */
	log_flush();
}

void
reloading_free(struct reloading *reloading)
{
	settings_free(&reloading->latest);
}
