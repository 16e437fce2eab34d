#include "settings.h"

#include <sched.h>
#include <stdio.h>

#include "flags.h"
#include "proto/files/decode.h"
#include "proto/files/file.h"
#include "proto/util/clock.h"
#include "search/wave/kernel.h"

enum { CONFIG_MIB_MAX = 1, HELP_COLUMN = 24 };

struct parser {
	struct settings *settings;
	struct error *error;
	const char *config;
	bool flagged[FLAGS_MAX];
	size_t line_of[FLAGS_MAX];
};

static void
set_defaults(struct settings *settings, struct error *error)
{
	*settings = (struct settings){
		.service = { .kernel = kernel_find(TEXT("auto"), error),
		    .time_limit = 10 * SECOND,
		    .max_memory = 512 << 20 },
		.server = { .idle_tcp = 900 * SECOND },
		.listen = { .owner = (uid_t)-1, .group = (gid_t)-1 },
	};
}

static bool
apply(const struct parser *parser, const struct flag *flag, struct text value, const char *prefix)
{
	if (value.length == 0)
		return FAIL(parser->error, ERROR_USAGE, "%s%s needs a value", prefix, flag->key);
	if (flag->set == NULL || flag->set(parser->settings, value, parser->error))
		return true;
	error_prefix(parser->error, "%s%s", prefix, flag->key);
	return false;
}

/* Not getopt_long(3): it accepts abbreviations, which the next new flag could make ambiguous. */
static bool
take_flag(struct parser *parser, char *const **argv)
{
	struct text value = text_of(*(*argv)++), key;

	value = text_equal(value, TEXT("-h")) ? TEXT("--help") : value;
	if (!text_skip(&value, TEXT("--")) || !text_split(&value, '=', &key))
		return FAIL(parser->error, ERROR_USAGE,
		    "%s is not a flag; boggled --help lists them", quote(value).text);
	const int index = flag_find(key, "--", parser->error);
	if (index < 0)
		return false;
	if (value.at == NULL && flags[index].argument == NULL)
		value = TEXT("yes");
	else if (value.at == NULL && **argv != NULL)
		value = text_of(*(*argv)++);
	parser->flagged[index] = true;
	parser->config = flags[index].set == NULL ? value.at : parser->config;
	return apply(parser, &flags[index], value, "--");
}

/* A # begins a comment at the start of a line or after a space, but not within quotes. */
static struct text
bare_value(struct text value)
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
			return decode_trim(text_first(value, i));
	return value;
}

static bool
take_line(struct parser *parser, struct text line, size_t number)
{
	struct text value = line, key;

	if (!text_split(&value, '=', &key) || value.at == NULL)
		return FAIL(parser->error, ERROR_USAGE, "%s is not a setting; write key = value",
		    quote(line).text);
	const int index = flag_find(decode_trim(key), "", parser->error);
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
	return parser->flagged[index] || apply(parser, flag, bare_value(decode_trim(value)), "");
}

static bool
take_lines(struct parser *parser, struct text text)
{
	struct text line;

	for (size_t number = 1; text_line(&text, &line); number++) {
		line = decode_trim(line);
		if (line.length > 0 && line.at[0] != '#' && !take_line(parser, line, number)) {
			error_prefix(parser->error, "line %zu", number);
			return false;
		}
	}
	return true;
}

static bool
take_config(struct parser *parser, struct text bytes)
{
	const struct decode_hints hints = { .latin1 = true, .mend = "save it as UTF-8" };
	struct decoded decoded;
	const bool ok =
	    decode_text(&decoded, bytes, &hints, parser->error) && take_lines(parser, decoded.text);

	decode_free(&decoded);
	return ok;
}

static bool
read_config(struct parser *parser)
{
	struct buffer contents = { 0 };
	const bool ok = file_read(parser->config, CONFIG_MIB_MAX, &contents, NULL, parser->error) &&
	    take_config(parser, buffer_text(&contents));

	buffer_free(&contents);
	if (!ok)
		error_prefix(parser->error, "%s", quote_name(parser->config).text);
	return ok;
}

static uint64_t
usable_cores(void)
{
	cpu_set_t set;

	return sched_getaffinity(0, sizeof(set), &set) == 0 ? (uint64_t)CPU_COUNT(&set) : 1;
}

static bool
finish(struct settings *settings, struct error *error)
{
	if (settings->server.stdio && settings->daemonize)
		return FAIL(
		    error, ERROR_USAGE, "--stdio needs the foreground; leave --daemonize out");
	if (settings->server.threads == 0)
		settings->server.threads =
		    settings->server.stdio && settings->listen.count == 0 ? 1 : usable_cores();
	if (settings->service.source_count > 0)
		return true;
	struct source *source = arena_alloc(&settings->memory, sizeof(*source));
	settings->service.sources = source;
	settings->service.source_count = 1;
	return source != NULL ? source_default(source, error) : FAIL_NO_MEMORY(error);
}

bool
settings_parse(struct settings *settings, char *const *argv, struct error *error)
{
	struct parser parser = { settings, error, .config = NULL };

	set_defaults(settings, error);
	while (*argv != NULL)
		if (!take_flag(&parser, &argv))
			return false;
	if (settings->help || settings->version)
		return true;
	return (parser.config == NULL || read_config(&parser)) && finish(settings, error);
}

bool
settings_parse_config(struct settings *settings, struct text bytes, struct error *error)
{
	struct parser parser = { settings, error, .config = NULL };

	set_defaults(settings, error);
	return take_config(&parser, bytes);
}

void
settings_free(struct settings *settings)
{
	arena_free(&settings->memory);
}

void
settings_write_help(struct buffer *out)
{
	char name[64];

	buffer_add_string(
	    out, "usage: boggled [FLAG]...\n\nAnswers Boggle questions over a socket.\n\n");
	for (size_t i = 0; i < flag_count; i++) {
		snprintf(name, sizeof(name), "--%s %s", flags[i].key,
		    flags[i].argument ? flags[i].argument : "");
		buffer_printf(out, "  %-*s%s\n", HELP_COLUMN, name, flags[i].help);
	}
	buffer_add_string(out,
	    "\n--listen and --dict may be repeated. A LIST is \"empty\", or\n"
	    "  [NAME=]FILE[,lang=xx][,names=keep|skip][,accents=keep|strip]\n"
	    "             [,block=FILE][,encoding=E][,skip=N]\n"
	    "\nFor example:\n"
	    "  boggled --listen ./boggled.sock --dict /usr/share/dict/french\n");
}
