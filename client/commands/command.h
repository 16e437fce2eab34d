/* One of the commands of bogglec, and the command line that it is given. */
#ifndef CLIENT_COMMANDS_COMMAND_H
#define CLIENT_COMMANDS_COMMAND_H

#include "client/net/connection.h"
#include "client/output/output.h"
#include "proto/files/list.h"

enum flag {
	FLAG_ADDRESS,
	FLAG_DICT,
	FLAG_PRESET,
	FLAG_JSON,
	FLAG_TIMEOUT,
	FLAG_ENCODING,
	FLAG_HELP,
	FLAG_VERSION,
	FLAG_COMPLETE,
	/* The rest go only with the commands that name them. */
	FLAG_FILE,
	FLAG_JOBS,
	FLAG_ROLLS,
	FLAG_SVG,
	FLAG_TITLE,
	FLAG_KEY,
	FLAG_DAILY,
	FLAG_SECONDS,
	FLAG_AGAINST,
	FLAG_PROMETHEUS,
	FLAGS,
};

/* A set of flags has a bit for each. */
typedef uint32_t flag_set;
#define FLAG(name) ((flag_set)1 << FLAG_##name)

enum group { GROUP_SOLVING, GROUP_MAKING, GROUP_PLAYING, GROUP_DAEMON, GROUPS };

struct client {
	const struct subcommand *command;
	struct daemon_choice daemon;
	flag_set flags; /* those that were given */
	bool json;
	const char *title;        /* or NULL */
	const char *file;         /* -f; or NULL */
	uint64_t jobs, rolls;     /* -j, and -n or 0 */
	uint64_t duration, skill; /* --seconds, in nanoseconds; and --against */

	const char *board_key, *seed_key; /* board= and seed=; or NULL */
	const char *avoid;                /* or NULL */
	struct buffer options;    /* those that go with each request, with a space before each */
	bool shows;               /* show= is among them */
	struct list_options list; /* format=, column= and the like */
	const char **arguments;
	size_t count;
	enum status status;
};

struct subcommand {
	const char *name;
	enum verb verb;     /* whose options it takes; or VERB_UNKNOWN */
	option_set options; /* if it has no verb, and yet takes some */
	enum group group;
	uint32_t help_order; /* within its group */
	const char *synopsis, *summary, *details, *example;
	flag_set flags; /* its own */
	size_t arguments_most;
	enum {
		ARGUMENTS_MIXED,   /* with flags and options, in any order */
		ARGUMENTS_TEXT,    /* all from the first one on is text, whatever it looks like */
		ARGUMENTS_RAW,     /* and an option is text, too */
		ARGUMENTS_PLAYERS, /* mixed, but NAME=FILE is an argument */
	} arguments;
	enum daemon_need daemon;
	bool is_open_ended; /* it may be silent for as long as the daemon allows */
	bool writes_seeds;  /* so seed= is its own, and not one of `options` */
	void (*run)(struct client *client);
};

/* The value of one of `options`; empty if it is not there. */
static inline struct text
client_option(const struct client *client, enum option option)
{
	struct text token, key, value;

	for (struct text rest = buffer_text(&client->options); text_token(&rest, &token);)
		if (text_option(token, &key, &value) && text_is(key, option_names[option]))
			return value;
	return TEXT("");
}

/* Appends those of `options` that are in the set. */
static inline void
client_add_options(const struct client *client, option_set wanted, struct buffer *out)
{
	struct text token, key, value;

	for (struct text rest = buffer_text(&client->options); text_token(&rest, &token);)
		if (text_option(token, &key, &value) && option_find(key, wanted) != OPTIONS)
			buffer_printf(out, " %.*s", TEXT_ARGS(token));
}

/* The worst status so far is the exit status. */
static inline void
client_note(struct client *client, enum status status)
{
	client->status = status > client->status ? status : client->status;
}

#endif
