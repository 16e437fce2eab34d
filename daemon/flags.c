#include "flags.h"

#include <grp.h>
#include <libutil.h>
#include <pwd.h>

#include "proto/choose.h"
#include "search/wave/kernel_table.h"
#include "service/own_games.h"

enum { CLIENTS_MAX = 10000000, MODE_MAX = 0777 };

static bool
refuse(const char *expected, struct text value, struct error *error)
{
	return FAIL(error, ERROR_USAGE, "it must be %s, not %s", expected, quote(value).text);
}

static bool
keep(struct settings *settings, const char **string, struct text value, struct error *error)
{
	*string = arena_string(&settings->memory, value);
	return *string != NULL || FAIL_NO_MEMORY(error);
}

/* A copy of the array with room for one more. */
static void *
lengthen(
    struct settings *settings, const void *array, size_t count, size_t size, struct error *error)
{
	void *longer = arena_alloc(&settings->memory, (count + 1) * size);

	if (longer == NULL)
		(void)FAIL_NO_MEMORY(error);
	return longer != NULL && count > 0 ? memcpy(longer, array, count * size) : longer;
}

static bool
set_listen(struct settings *settings, struct text value, struct error *error)
{
	struct listen_settings *listen = &settings->listen;
	struct addresses found;
	const char *spelling;

	if (!keep(settings, &spelling, value, error) || !address_resolve(spelling, &found, error))
		return false;
	struct addresses *all =
	    lengthen(settings, listen->addresses, listen->count, sizeof(found), error);
	if (all == NULL)
		return false;
	all[listen->count++] = found;
	listen->addresses = all;
	return true;
}

static bool
set_dict(struct settings *settings, struct text value, struct error *error)
{
	struct service_settings *service = &settings->service;
	struct source source;

	if (!source_parse(&source, value, &settings->memory, error))
		return false;
	for (size_t i = 0; i < service->source_count; i++)
		if (text_is(text_of(source.name), service->sources[i].name))
			return FAIL(error, ERROR_USAGE,
			    "two lists are named %s; write NAME=FILE for one", source.name);
	struct source *all =
	    lengthen(settings, service->sources, service->source_count, sizeof(source), error);
	if (all == NULL)
		return false;
	all[service->source_count++] = source;
	service->sources = all;
	return true;
}

static bool
set_preset(struct settings *settings, struct text value, struct error *error)
{
	return own_games_add_preset(&settings->service.presets, value, &settings->memory, error);
}

static bool
set_dice(struct settings *settings, struct text value, struct error *error)
{
	return own_games_add_dice(&settings->service.dice_files, value, &settings->memory, error);
}

static bool
set_cache(struct settings *settings, struct text value, struct error *error)
{
	settings->service.cache = NULL;
	return text_equal(value, TEXT("none")) ||
	    keep(settings, &settings->service.cache, value, error);
}

static bool
set_threads(struct settings *settings, struct text value, struct error *error)
{
	return text_number(value, 1, SERVER_THREADS_MAX, &settings->server.threads) ||
	    refuse("a number from 1 to 256", value, error);
}

static bool
set_kernel(struct settings *settings, struct text value, struct error *error)
{
	settings->service.kernel = kernel_find(value, error);
	return settings->service.kernel != NULL;
}

static bool
set_time_limit(struct settings *settings, struct text value, struct error *error)
{
	return (text_seconds(value, &settings->service.time_limit) &&
	           settings->service.time_limit > 0) ||
	    refuse("seconds above 0, such as 10 or 0.5", value, error);
}

static bool
set_max_clients(struct settings *settings, struct text value, struct error *error)
{
	return text_number(value, 1, CLIENTS_MAX, &settings->server.max_clients) ||
	    refuse("a number from 1 to 10000000", value, error);
}

static bool
set_size(struct settings *settings, uint64_t *bytes, struct text value, struct error *error)
{
	const char *size;

	/* expand_number(3) would read "010M" as octal, and pass over anything after the unit. */
	return keep(settings, &size, value, error) &&
	    ((value.at[0] != '0' && ascii_is_digit(text_byte(value, 0)) &&
	         (value.length == 1 || text_is_digits(text_first(value, value.length - 1))) &&
	         expand_number(size, bytes) == 0) ||
	        refuse("a size above 0, such as 512M or 2G", value, error));
}

static bool
set_max_memory(struct settings *settings, struct text value, struct error *error)
{
	return set_size(settings, &settings->service.max_memory, value, error);
}

static bool
set_max_work_memory(struct settings *settings, struct text value, struct error *error)
{
	return set_size(settings, &settings->service.max_work_memory, value, error);
}

static bool
set_log_slow(struct settings *settings, struct text value, struct error *error)
{
	return text_seconds(value, &settings->service.log_slow) ||
	    refuse("seconds, or 0 for never", value, error);
}

static bool
set_idle_timeout(struct settings *settings, struct text value, struct error *error)
{
	if (!text_seconds(value, &settings->server.idle_tcp))
		return refuse("seconds, or 0 for never", value, error);
	settings->server.idle_unix = settings->server.idle_tcp;
	return true;
}

static bool
set_socket_mode(struct settings *settings, struct text value, struct error *error)
{
	uint32_t mode = 0;

	for (size_t i = 0; i < value.length; i++) {
		const uint32_t digit = text_byte(value, i) - (uint32_t)'0';
		mode = mode * 8 + digit;
		if (digit > 7 || mode > MODE_MAX)
			return refuse("an octal mode, such as 660", value, error);
	}
	settings->listen.has_mode = true;
	settings->listen.mode = (mode_t)mode;
	return true;
}

static bool
set_socket_group(struct settings *settings, struct text value, struct error *error)
{
	const char *name;
	uint64_t number;

	if (!keep(settings, &name, value, error))
		return false;
	const struct group *group = getgrnam(name);
	if (group == NULL && !text_number(value, 0, INT32_MAX, &number))
		return FAIL(error, ERROR_USAGE, "there is no group %s", quote(value).text);
	settings->listen.group = group != NULL ? group->gr_gid : (gid_t)number;
	return true;
}

static bool
set_user(struct settings *settings, struct text value, struct error *error)
{
	if (!keep(settings, &settings->user, value, error))
		return false;
	const struct passwd *user = getpwnam(settings->user);
	if (user == NULL)
		return FAIL(error, ERROR_USAGE, "there is no user %s", quote(value).text);
	settings->listen.owner = user->pw_uid;
	return true;
}

static bool
set_pidfile(struct settings *settings, struct text value, struct error *error)
{
	return keep(settings, &settings->pidfile, value, error);
}

static bool
set_config(struct settings *settings, struct text value, struct error *error)
{
	return keep(settings, &settings->config, value, error);
}

static bool
set_switch(bool *on, struct text value, struct error *error)
{
	static const char *const keywords[] = { "no", "yes", "false", "true" };
	const int choice = choose("it", value, keywords, COUNT_OF(keywords), error);

	*on = choice % 2 == 1;
	return choice >= 0;
}

#define SWITCH(name, field) \
	static bool set_##name(struct settings *settings, struct text value, struct error *error) \
	{ \
		return set_switch(&settings->field, value, error); \
	}

SWITCH(stdio, server.stdio)
SWITCH(daemonize, daemonize)
SWITCH(quiet, quiet)
SWITCH(check, check)
SWITCH(help, help)
SWITCH(version, version)

const struct flag flags[] = {
	{ "listen", "ADDRESS", "a path with a /, HOST:PORT, [V6]:PORT or a port", set_listen,
	    .repeats = true },
	{ "stdio", NULL, "serve standard input and output", set_stdio, .flag_only = true },
	{ "dict", "LIST", "load a word list (see below)", set_dict, .repeats = true,
	    .reloads = true },
	{ "preset", "NAME=KEYS", "name your own rules, as in 'kids=min=2 points=1,+1'", set_preset,
	    .repeats = true, .reloads = true },
	{ "dice", "NAME=FILE", "name your own dice, with a die on each line", set_dice,
	    .repeats = true, .reloads = true },
	{ "cache", "DIR", "keep the lists there as built, to start at once (none)",
	    .set = set_cache },
	{ "threads", "N", "event loops (one for each core)", .set = set_threads },
	{ "kernel", "NAME", "auto, portable, avx2 or avx512 (auto)", .set = set_kernel },
	{ "time-limit", "SECONDS", "for one request (10)", .set = set_time_limit },
	{ "max-clients", "N", "connections at once (10000)", .set = set_max_clients },
	{ "max-memory", "SIZE", "held for all connections (512M)", .set = set_max_memory },
	{ "max-work-memory", "SIZE", "for all running requests (2G)", .set = set_max_work_memory },
	{ "idle-timeout", "SECONDS", "0 is never (900 on TCP, 0 on Unix sockets)",
	    .set = set_idle_timeout },
	{ "socket-mode", "MODE", "of Unix sockets, in octal", .set = set_socket_mode },
	{ "socket-group", "GROUP", "of Unix sockets", .set = set_socket_group },
	{ "user", "USER", "run as this user, once the sockets are bound", .set = set_user },
	{ "daemonize", NULL, "go into the background, once ready", .set = set_daemonize },
	{ "pidfile", "FILE", "write and lock this file", .set = set_pidfile },
	{ "quiet", NULL, "do not log the lists as they load", .set = set_quiet },
	{ "log-slow", "SECONDS", "log slower requests, and time-outs; 0 is never (1)",
	    .set = set_log_slow },
	{ "config", "FILE", "read \"key = value\" lines; flags override them", set_config,
	    .flag_only = true },
	{ "check", NULL, "read the config and the lists, and exit", set_check, .flag_only = true },
	{ "help", NULL, "show this", set_help, .flag_only = true },
	{ "version", NULL, "show the version", set_version, .flag_only = true },
};
const size_t flag_count = COUNT_OF(flags);
_Static_assert(COUNT_OF(flags) <= FLAGS_MAX, "raise FLAGS_MAX");

int
flag_find(struct text key, const char *prefix, struct error *error)
{
	const char *keys[COUNT_OF(flags)];

	for (size_t i = 0; i < COUNT_OF(flags); i++)
		keys[i] = flags[i].key;
	const int index = text_choice(key, keys, COUNT_OF(keys));
	const int nearest = text_nearest(key, keys, COUNT_OF(keys));
	if (index < 0 && nearest >= 0)
		error_format(error, ERROR_USAGE, "unknown setting %s%s; did you mean %s%s?", prefix,
		    quote_bare(key).text, prefix, keys[nearest]);
	else if (index < 0)
		error_format(error, ERROR_USAGE, "unknown setting %s%s; boggled --help lists them",
		    prefix, quote_bare(key).text);
	return index;
}

bool
flag_apply(const struct flag *flag, struct settings *settings, struct text value,
    const char *prefix, struct error *error)
{
	if (value.length == 0)
		return FAIL(error, ERROR_USAGE, "%s%s needs a value", prefix, flag->key);
	if (flag->set(settings, value, error))
		return true;
	error_prefix(error, "%s%s", prefix, flag->key);
	return false;
}
