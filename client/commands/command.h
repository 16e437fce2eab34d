/* One of the commands of bogglec, and the command line that it is given. */
#ifndef CLIENT_COMMANDS_COMMAND_H
#define CLIENT_COMMANDS_COMMAND_H

#include "client/net/connection.h"
#include "client/output/output.h"

struct client {
	const struct subcommand *command;
	struct daemon_choice daemon;
	bool json, prometheus, svg, key;
	const char *title;    /* or NULL */
	const char *file;     /* -f; or NULL */
	uint64_t jobs, rolls; /* -j, and -n or 0 */

	const char *board_key, *seed_key; /* board= and seed=; or NULL */
	struct buffer options; /* those that go with each request, with a space before each */
	bool shows;            /* show= is among them */
	const char **arguments;
	size_t count;
	enum status status;
};

struct subcommand {
	const char *name;
	enum verb verb;      /* whose options it takes; or VERB_UNKNOWN */
	option_set options;  /* if it has no verb, and yet takes some */
	uint32_t help_order; /* --help lists the lowest first */
	const char *synopsis, *summary, *details, *example;
	const char *flags; /* the letters of its own, of f, j and n; and k, s and t for --key, --svg
	                      and --title */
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

/* The worst status so far is the exit status. */
static inline void
client_note(struct client *client, enum status status)
{
	client->status = status > client->status ? status : client->status;
}

#endif
