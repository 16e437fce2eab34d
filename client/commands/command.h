/* One run of bogglec: its command line, and the commands that it can name. */
#ifndef CLIENT_COMMANDS_COMMAND_H
#define CLIENT_COMMANDS_COMMAND_H

#include "proto/util/buffer.h"

enum status { STATUS_OK, STATUS_NO, STATUS_ERROR };

enum { JOBS_MAX = 64 };

struct client {
	const struct subcommand *command;
	const char *address, *dict, *preset, *file;
	bool json, help, version;
	bool has_timeout;
	uint64_t timeout; /* 0 for never */
	uint64_t jobs, rolls;

	/* The key=value options, by where they go. Each in a buffer has a space before it. */
	struct buffer rule_keys, options;
	const char *dict_key, *board_key, *seed_key;
	uint64_t time_key;

	const char **arguments;
	size_t count;
	enum status status;
};

struct subcommand {
	const char *name, *synopsis, *summary, *details, *example;
	const char *flags; /* the letters of its own, of f, j and n */
	size_t arguments_most;
	enum {
		ARGUMENTS_MIXED,   /* with flags and options, in any order */
		ARGUMENTS_TEXT,    /* all from the first one on is text, whatever it looks like */
		ARGUMENTS_RAW,     /* and an option is text, too */
		ARGUMENTS_PLAYERS, /* mixed, but NAME=FILE is an argument */
	} arguments;
	enum {
		DAEMON_ANY,
		DAEMON_RUNNING, /* never a private one: a health check must be able to fail */
		DAEMON_EMPTY,   /* a private one needs no word list */
	} daemon;
	bool is_open_ended; /* it may be silent for as long as the daemon allows */
	void (*run)(struct client *client);
};

extern const struct subcommand *const subcommands[];
extern const size_t subcommand_count;

extern const struct subcommand subcommand_best, subcommand_cells, subcommand_dicts,
    subcommand_judge, subcommand_lookup, subcommand_ping, subcommand_reload, subcommand_roll,
    subcommand_score, subcommand_send, subcommand_solve, subcommand_stats, subcommand_tally,
    subcommand_word;

void arguments_parse(struct client *client, int argc, char **argv);
void help_show(const struct subcommand *command);

static inline void
client_note(struct client *client, enum status status)
{
	client->status = status > client->status ? status : client->status;
}

#endif
