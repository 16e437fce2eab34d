/* What a command is, and the command line that it is given. The helpers use this too. */
#ifndef CLIENT_COMMAND_H
#define CLIENT_COMMAND_H

#include "client/connection.h"
#include "client/output.h"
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
	FLAG_PDF,
	FLAG_TITLE,
	FLAG_INSTRUCTIONS,
	FLAG_KEY,
	FLAG_SOLVE,
	FLAG_FROM,
	FLAG_DAYS,
	FLAG_DAILY,
	FLAG_SECONDS,
	FLAG_AGAINST,
	FLAG_PROMETHEUS,
	FLAG_JOURNAL,
	FLAGS,
};

/* A set of flags has a bit for each. */
typedef uint32_t flag_set;
#define FLAG(name) ((flag_set)1 << FLAG_##name)

enum group { GROUP_SOLVING, GROUP_MAKING, GROUP_PLAYING, GROUP_DAEMON, GROUPS };

/* The command line, once it has been read. */
struct client {
	const struct command *command;
	struct daemon_choice daemon;
	flag_set flags; /* those that were given */
	bool json;
	/* Each of these is NULL or 0 if it was not given. */
	const char *title, *instructions;
	const char *file, *journal, *grid; /* -f, --journal and --solve */
	const char *from;
	uint64_t jobs, rolls, days; /* -j, -n and --days */
	uint64_t duration, skill;   /* --seconds, in nanoseconds; and --against */

	const char *board_key, *seed_key; /* board= and seed=; or NULL */
	const char *avoid;                /* avoid=; or NULL */
	const char *own[OPTIONS];         /* the values of the command's own options; or NULL */
	struct buffer options;    /* those that go with each request, with a space before each */
	bool shows;               /* show= is among them */
	struct list_options list; /* format=, column= and the like */
	const char **arguments;
	size_t count;       /* of the arguments */
	enum status status; /* to exit with */
};

struct command {
	const char *name;
	const char *synopsis, *summary, *details, *example;
	enum group group;       /* its heading in --help */
	enum verb verb;         /* whose options it takes; or VERB_UNKNOWN */
	option_set options;     /* if it has no verb, and yet takes some */
	option_set own_options; /* more, which it does not send as they are */
	size_t arguments_most;
	flag_set flags; /* those that it takes, besides the ones that all commands take */
	enum {
		ARGUMENTS_MIXED,   /* with flags and options, in any order */
		ARGUMENTS_TEXT,    /* all from the first one on is text, whatever it looks like */
		ARGUMENTS_RAW,     /* the same, and key=value is never an option */
		ARGUMENTS_PLAYERS, /* mixed, but NAME=FILE is an argument */
	} arguments;
	enum daemon_need daemon;
	bool is_open_ended; /* it has no default timeout, as its reply may take very long */
	bool writes_seeds;  /* it adds seed= to its requests itself, from `seed_key` */

	/* A command has one of these: a function in bogglec, or the name of a helper program. */
	void (*run)(struct client *client);
	const char *helper;
};

/* Tables of commands. Each ends with a row that has no name. */
extern const struct command solving_commands[], judge_commands[], making_commands[],
    words_commands[], admin_commands[];
extern const struct command prove_commands[], play_commands[], print_commands[]; /* in helpers.c */

/* The options of `play` that say how to roll its board. */
#define PLAY_ROLL_OPTIONS ((TAKES_NEW_BOARD & ~TAKES(SEED)) | TAKES_CONDITIONS)

/*
 * Sets up the output, and reads the command line. `tables` has the program's commands, and ends
 * with NULL. It returns only if there is a command to run: it exits after a mistake, and after it
 * has answered --help, --version or --complete.
 */
void client_begin(
    struct client *client, const struct command *const *tables, int argc, char **argv);

/* Writes the rest of the output, frees the client, and returns the exit status. */
int client_end(struct client *client);

/* The value of one of `options`; empty if it is not there. */
struct text client_option(const struct client *client, enum option option);

/* The index of an own option's value among the keywords, or `by_default`. Another is an error. */
int client_choice(const struct client *client, enum option option, const char *const *keywords,
    size_t count, int by_default);

/* Appends those of `options` that are in the set. */
void client_add_options(const struct client *client, option_set wanted, struct buffer *out);

/* Appends the first `count` arguments, with spaces between them. */
void client_join_arguments(const struct client *client, size_t count, struct buffer *out);

/* Raises the exit status to at least this. */
void client_raise_status(struct client *client, enum status status);

#endif
