/* Reads the flags and the config file, which share one table, and fills in the defaults. */
#include "settings.h"

#include <sys/param.h>
#include <sys/resource.h>

#include <fcntl.h>
#include <grp.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdio.h>
#include <xxhash.h>

#include "proto/clock.h"
#include "proto/error.h"
#include "proto/files/file.h"
#include "proto/system.h"
#include "search/wavefront.h"
#include "stats.h"
#include "systemd.h"
#include "verbs/service.h"

/* ---- A function for each setting. The value is never empty. ---- */

enum { CLIENTS_MAX = 10000000, MODE_MAX = 0777 };

static bool
refuse_value(const char *expected, struct text value, struct error *error)
{
	return FAIL(error, ERROR_USAGE, "it must be %s, not %s", expected, quote(value).text);
}

static bool
keep_string(struct settings *settings, const char **string, struct text value, struct error *error)
{
	*string = arena_string(&settings->memory, value);
	if (*string == NULL)
		return FAIL_NO_MEMORY(error);
	return true;
}

/* A copy of the array with room for one more. */
static void *
copy_longer(
    struct settings *settings, const void *array, size_t count, size_t size, struct error *error)
{
	void *longer = arena_alloc(&settings->memory, (count + 1) * size);

	if (longer == NULL)
		(void)FAIL_NO_MEMORY(error);
	else if (count > 0)
		memcpy(longer, array, count * size);
	return longer;
}

static bool
set_listen(struct settings *settings, struct text value, struct error *error)
{
	struct listen_settings *listen = &settings->listen;
	struct addresses found;
	const char *spelling;

	if (!keep_string(settings, &spelling, value, error))
		return false;
	if (!address_resolve(spelling, &found, error))
		return false;
	struct addresses *all =
	    copy_longer(settings, listen->addresses, listen->count, sizeof(found), error);
	if (all == NULL)
		return false;
	all[listen->count++] = found;
	listen->addresses = all;
	return true;
}

static bool
set_dict(struct settings *settings, struct text value, struct error *error)
{
	struct catalog_plan *plan = &settings->plan;
	struct source source;

	if (!source_parse(&source, value, &settings->memory, error))
		return false;
	for (size_t i = 0; i < plan->source_count; i++)
		if (text_is(text_of(source.name), plan->sources[i].name))
			return FAIL(error, ERROR_USAGE,
			    "two lists are named %s; write NAME=FILE for one", source.name);
	struct source *all =
	    copy_longer(settings, plan->sources, plan->source_count, sizeof(source), error);
	if (all == NULL)
		return false;
	all[plan->source_count++] = source;
	plan->sources = all;
	return true;
}

static bool
set_preset(struct settings *settings, struct text value, struct error *error)
{
	return plan_add_preset(&settings->plan, value, &settings->memory, error);
}

static bool
set_dice(struct settings *settings, struct text value, struct error *error)
{
	return plan_add_dice(&settings->plan, value, &settings->memory, error);
}

static bool
set_cache(struct settings *settings, struct text value, struct error *error)
{
	settings->cache = NULL;
	if (text_equal(value, TEXT("none")))
		return true;
	return keep_string(settings, &settings->cache, value, error);
}

static bool
set_threads(struct settings *settings, struct text value, struct error *error)
{
	uint64_t count;

	if (!text_number(value, 1, LOOPS_MAX, &count))
		return refuse_value("a number from 1 to 256", value, error);
	settings->server.threads = (size_t)count;
	return true;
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
	if (!text_seconds(value, &settings->service.time_limit) ||
	    settings->service.time_limit == 0)
		return refuse_value("seconds above 0, such as 10 or 0.5", value, error);
	return true;
}

static bool
set_max_clients(struct settings *settings, struct text value, struct error *error)
{
	if (!text_number(value, 1, CLIENTS_MAX, &settings->server.max_clients))
		return refuse_value("a number from 1 to 10000000", value, error);
	return true;
}

/* Reads a decimal number above 0, with perhaps a letter for its unit. */
static bool
set_size(uint64_t *bytes, struct text value, struct error *error)
{
	static const char *const units[] = { "B", "K", "M", "G", "T", "P", "E" };
	const struct text digits = text_first(value, text_span_digits(value));
	const struct text unit = text_after(value, digits.length);
	const int power = unit.length > 0 ? text_choice(unit, units, COUNT_OF(units)) : 0;

	if (power < 0 || value.at[0] == '0' ||
	    !text_number(digits, 1, UINT64_MAX >> 10 * power, bytes))
		return refuse_value("a size above 0, such as 512M or 2G", value, error);
	*bytes <<= 10 * power;
	return true;
}

static bool
set_max_memory(struct settings *settings, struct text value, struct error *error)
{
	return set_size(&settings->service.max_memory, value, error);
}

static bool
set_max_work_memory(struct settings *settings, struct text value, struct error *error)
{
	return set_size(&settings->service.max_work_memory, value, error);
}

static bool
set_log_slow(struct settings *settings, struct text value, struct error *error)
{
	if (!text_seconds(value, &settings->server.log_slow))
		return refuse_value("seconds, or 0 for never", value, error);
	return true;
}

static bool
set_idle_timeout(struct settings *settings, struct text value, struct error *error)
{
	if (!text_seconds(value, &settings->server.idle_tcp))
		return refuse_value("seconds, or 0 for never", value, error);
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
			return refuse_value("an octal mode, such as 660", value, error);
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

	if (!keep_string(settings, &name, value, error))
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
	if (!keep_string(settings, &settings->user, value, error))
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
	return keep_string(settings, &settings->pidfile, value, error);
}

static bool
set_descriptor(int *fd, struct text value, struct error *error)
{
	uint64_t number;

	if (!text_number(value, 3, INT32_MAX, &number) || fcntl((int)number, F_GETFD) < 0)
		return refuse_value("an open descriptor, from 3 up", value, error);
	*fd = (int)number;
	return true;
}

static bool
set_parent(struct settings *settings, struct text value, struct error *error)
{
	return set_descriptor(&settings->parent, value, error);
}

static bool
set_client(struct settings *settings, struct text value, struct error *error)
{
	struct server_settings *server = &settings->server;

	if (server->inherited_count == COUNT_OF(server->inherited))
		return FAIL(error, ERROR_USAGE, "it may be given %d times at most", INHERITED_MAX);
	return set_descriptor(&server->inherited[server->inherited_count++], value, error);
}

static bool
set_config(struct settings *settings, struct text value, struct error *error)
{
	return keep_string(settings, &settings->config, value, error);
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

/* ---- The table ---- */

/* Each setting is a flag, --key, and most are also a key of the config file. */
struct flag {
	const char *key;
	const char *argument; /* its name in --help; NULL for a switch, which is set to "yes" */
	const char *help;
	bool (*set)(struct settings *settings, struct text value, struct error *error);
	bool repeats, flag_only;
	bool reloads; /* a change in the config file needs no restart */
};

static const struct flag flags[] = {
	{ "listen", "ADDRESS", "a path with a /, HOST:PORT, [V6]:PORT or a port", set_listen,
	    .repeats = true },
	{ "stdio", NULL, "serve standard input and output", set_stdio, .flag_only = true },
	{ "parent", "FD", "exit as soon as the other end of this is closed", set_parent,
	    .flag_only = true },
	{ "client", "FD", "serve this inherited socket too", set_client, .repeats = true,
	    .flag_only = true },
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
_Static_assert(COUNT_OF(flags) <= FLAGS_MAX, "raise FLAGS_MAX");

/*
 * The flag's index; or -1, and an error that suggests the nearest. In errors, the prefix stands
 * before each key: "--" for the command line, and "" for the config file.
 */
static int
flag_find(struct text key, const char *prefix, struct error *error)
{
	const char *keys[COUNT_OF(flags)];

	for (size_t i = 0; i < COUNT_OF(flags); i++)
		keys[i] = flags[i].key;
	const int index = text_choice(key, keys, COUNT_OF(keys));
	if (index >= 0)
		return index;
	const int nearest = text_nearest_keyword(key, keys, COUNT_OF(keys));
	if (nearest >= 0)
		error_format(error, ERROR_USAGE, "unknown setting %s%s; did you mean %s%s?", prefix,
		    quote_bare(key).text, prefix, keys[nearest]);
	else
		error_format(error, ERROR_USAGE, "unknown setting %s%s; boggled --help lists them",
		    prefix, quote_bare(key).text);
	return -1;
}

static bool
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

/* ---- The config file ---- */

enum { CONFIG_MIB_MAX = 1 };

struct parser {
	struct settings *settings;
	struct error *error;
	size_t line_of[FLAGS_MAX]; /* by flag: the line that set it, or 0 */
};

/* A # begins a comment at the start of a line or after a space, but not within quotes. */
static struct text
strip_comment_and_quotes(struct text value)
{
	struct text rest = value, inside;

	if (value.length > 0 && text_has(TEXT("\"'"), value.at[0])) {
		rest = text_after(value, 1);
		text_split(&rest, value.at[0], &inside);
		if (rest.at != NULL &&
		    (rest.length == 0 || text_equal(text_first(text_trim(rest), 1), TEXT("#"))))
			return inside;
	}
	for (size_t i = 0; i < value.length; i++)
		if (value.at[i] == '#' && (i == 0 || ascii_is_blank(text_byte(value, i - 1))))
			return text_trim_unicode(text_first(value, i));
	return value;
}

static bool
apply_line(struct parser *parser, struct text line, size_t number)
{
	struct text value = line, key;

	text_split(&value, '=', &key);
	if (value.at == NULL)
		return FAIL(parser->error, ERROR_USAGE, "%s is not a setting; write key = value",
		    quote(line).text);
	const int index = flag_find(text_trim_unicode(key), "", parser->error);
	if (index < 0)
		return false;
	const struct flag *flag = &flags[index];
	if (flag->flag_only)
		return FAIL(parser->error, ERROR_USAGE, "%s is only a flag; write --%s", flag->key,
		    flag->key);
	if (!flag->repeats && parser->line_of[index] != 0)
		return FAIL(parser->error, ERROR_USAGE, "%s is also set on line %zu; keep one",
		    flag->key, parser->line_of[index]);
	parser->line_of[index] = number;
	if (parser->settings->given[index])
		return true;
	value = strip_comment_and_quotes(text_trim_unicode(value));
	uint64_t *hash = &parser->settings->config_hashes[index];
	*hash = XXH3_64bits_withSeed(value.at, value.length, *hash);
	return flag_apply(flag, parser->settings, value, "", parser->error);
}

static bool
apply_lines(struct parser *parser, struct text text)
{
	struct text line;

	for (size_t number = 1; text_line(&text, &line); number++) {
		line = text_trim_unicode(line);
		if (line.length == 0 || line.at[0] == '#')
			continue;
		if (!apply_line(parser, line, number)) {
			error_prefix(parser->error, "line %zu", number);
			return false;
		}
	}
	return true;
}

bool
settings_parse_config(struct settings *settings, struct buffer *contents, struct error *error)
{
	struct parser parser = { settings, .error = error };

	if (!decode_file(contents, &(struct encoding){ .name = NULL }, error))
		return false;
	return apply_lines(&parser, buffer_text(contents));
}

/* Reads the config file's lines of "key = value". It skips the keys that were given as flags. */
static bool
config_read(struct settings *settings, bool only_regular, struct error *error)
{
	const struct file_limits limits = { CONFIG_MIB_MAX, only_regular };
	struct buffer contents = { 0 };
	bool ok = file_read(settings->config, limits, &contents, NULL, error);

	if (ok)
		ok = settings_parse_config(settings, &contents, error);
	buffer_free(&contents);
	if (!ok)
		error_prefix(error, "%s", quote_name(settings->config).text);
	return ok;
}

/* ---- The defaults ---- */

#define WORK_MEMORY_DEFAULT (UINT64_C(2) << 30)

/* For all but the event loops: the standard streams, listeners, files, and a few clients. */
enum { DESCRIPTORS_LEAST = 32 };
enum { DESCRIPTORS_PER_LOOP = 5 }; /* libevent's queue and signal pipe, and the mailbox's pipe */

/* How the library's messages name our settings. */
static const struct setting_names flag_names = { "the daemon's ", "--time-limit", "--max-memory",
	"--max-work-memory", "--dict", { ERROR_BUSY, "the daemon is stopping; try again" } };

void
settings_init(struct settings *settings)
{
	struct error never;

	*settings = (struct settings){
		.service = { .kernel = kernel_find(TEXT("auto"), &never),
		    .time_limit = 10 * SECOND,
		    .max_memory = 512 << 20,
		    .names = &flag_names,
		    .write_stats = stats_write },
		.server = { .idle_tcp = 900 * SECOND, .log_slow = SECOND },
		.cache = systemd_cache_folder(),
		.listen = { .owner = (uid_t)-1, .group = (gid_t)-1 },
	};
}

void
settings_free(struct settings *settings)
{
	arena_free(&settings->memory);
}

/* Checks --threads against the limit on open files, or chooses it if it was not given. */
static bool
choose_threads(struct settings *settings, uint64_t cores, struct error *error)
{
	struct server_settings *server = &settings->server;
	struct rlimit files = { RLIM_INFINITY, RLIM_INFINITY };

	getrlimit(RLIMIT_NOFILE, &files);
	const uint64_t most = (uint64_t)files.rlim_cur;
	const uint64_t fitting =
	    (MAX(most, DESCRIPTORS_LEAST) - DESCRIPTORS_LEAST) / DESCRIPTORS_PER_LOOP;
	if (server->threads > MAX(fitting, 1))
		return FAIL(error, ERROR_USAGE,
		    "the limit of %" PRIu64 " open files is too low for %zu"
		    " threads; raise ulimit -n, or lower --threads",
		    most, server->threads);
	if (server->threads > 0)
		return true;
	/* The default is a loop for each core, but it leaves half of the descriptors to clients. */
	if (server->stdio && settings->listen.count + server->inherited_count == 0)
		server->threads = 1;
	else
		server->threads = (size_t)MIN(MIN(cores, LOOPS_MAX), MAX(fitting / 2, 1));
	return true;
}

/* Chooses the default list, if none was named. */
static bool
choose_lists(struct settings *settings, struct error *error)
{
	if (settings->plan.source_count > 0)
		return true;
	struct source *source = arena_alloc(&settings->memory, sizeof(*source));
	if (source == NULL)
		return FAIL_NO_MEMORY(error);
	settings->plan.sources = source;
	settings->plan.source_count = 1;
	return source_default(source, &settings->memory, error);
}

/* Checks the settings together, and fills in the defaults that depend on the machine. */
static bool
settings_finish(struct settings *settings, struct error *error)
{
	const struct cgroup_limits limits = cgroup_limits();

	if (settings->server.stdio && settings->daemonize)
		return FAIL(
		    error, ERROR_USAGE, "--stdio needs the foreground; leave --daemonize out");
	if (settings->service.max_work_memory == 0)
		settings->service.max_work_memory = MIN(WORK_MEMORY_DEFAULT, limits.memory / 2);
	if (!choose_threads(settings, MIN(system_cores(), limits.cores), error))
		return false;
	settings->service.threads = settings->server.threads;
	return choose_lists(settings, error);
}

/* ---- The command line ---- */

enum { HELP_COLUMN = 24 };

/*
 * Applies the next flag, and moves past it and its value. This is not getopt_long(3), because that
 * accepts abbreviations, which a new flag could make ambiguous.
 */
static bool
apply_next_flag(struct settings *settings, char *const **argv, struct error *error)
{
	struct text value = text_of(*(*argv)++), key;

	if (text_equal(value, TEXT("-h")))
		value = TEXT("--help");
	if (!text_skip(&value, TEXT("--")))
		return FAIL(error, ERROR_USAGE, "%s is not a flag; boggled --help lists them",
		    quote(value).text);
	text_split(&value, '=', &key);
	const int index = flag_find(key, "--", error);
	if (index < 0)
		return false;
	if (value.at == NULL && flags[index].argument == NULL)
		value = TEXT("yes");
	else if (value.at == NULL && **argv != NULL)
		value = text_of(*(*argv)++);
	settings->given[index] = true;
	return flag_apply(&flags[index], settings, value, "--", error);
}

bool
settings_read(struct settings *settings, char *const *argv, struct error *error)
{
	settings_init(settings);
	while (*argv != NULL)
		if (!apply_next_flag(settings, &argv, error))
			return false;
	if (settings->help || settings->version)
		return true;
	if (settings->config != NULL && !config_read(settings, false, error))
		return false;
	return settings_finish(settings, error);
}

void
settings_write_help(struct buffer *out)
{
	char name[64];

	buffer_add_string(
	    out, "usage: boggled [FLAG]...\n\nAnswers Boggle questions over a socket.\n\n");
	for (size_t i = 0; i < COUNT_OF(flags); i++) {
		snprintf(name, sizeof(name), "--%s %s", flags[i].key,
		    flags[i].argument ? flags[i].argument : "");
		buffer_printf(out, "  %-*s%s\n", HELP_COLUMN, name, flags[i].help);
	}
	buffer_add_string(out,
	    "\n--listen, --dict, --preset and --dice may be repeated.\n"
	    "A LIST is \"empty\", or\n"
	    "  [NAME=]FILE|@LANGUAGE[,lang=xx][,names=keep|skip][,accents=keep|strip]\n"
	    "             [,also=FILE]...[,block=FILE]...[,block-exact=FILE]\n"
	    "             [,format=lines|words|table|glossary|json|hunspell]\n"
	    "             [,encoding=E][,skip=N][,header=yes|no][,column=NAME|N]\n"
	    "             [,counts=NAME|N|none][,order=NAME|N]\n"
	    "             [,affixes=no][,compounds=no][,join=yes][,fold=PAIRS|FILE]\n"
	    "             [,ranks=FILE]...[,common=N][,definitions=FILE]\n"
	    "\nFor example:\n"
	    "  boggled --listen ./boggled.sock --dict /usr/share/dict/french\n");
}

/* ---- For a reload ---- */

static bool
is_from_flag(const struct settings *settings, const char *key)
{
	struct error never;

	return settings->given[flag_find(text_of(key), "", &never)];
}

bool
settings_read_again(struct settings *fresh, const struct settings *first, struct error *error)
{
	settings_init(fresh);
	fresh->config = first->config;
	memcpy(fresh->given, first->given, sizeof(fresh->given));
	if (is_from_flag(first, "dict")) {
		fresh->plan.sources = first->plan.sources;
		fresh->plan.source_count = first->plan.source_count;
	}
	if (is_from_flag(first, "preset"))
		fresh->plan.presets = first->plan.presets;
	if (is_from_flag(first, "dice"))
		fresh->plan.dice_files = first->plan.dice_files;
	if (!config_read(fresh, true, error))
		return false;
	return choose_lists(fresh, error);
}

size_t
settings_needing_restart(
    const struct settings *fresh, const struct settings *first, const char *keys[FLAGS_MAX])
{
	size_t count = 0;

	for (size_t i = 0; i < COUNT_OF(flags); i++)
		if (!flags[i].reloads && first->config_hashes[i] != fresh->config_hashes[i])
			keys[count++] = flags[i].key;
	return count;
}
