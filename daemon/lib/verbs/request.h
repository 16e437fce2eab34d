/* A request, split into its parts; and the command, which turns a request into a reply. */
#ifndef VERBS_REQUEST_H
#define VERBS_REQUEST_H

#include "base/work.h"
#include "proto/wire.h"
#include "verbs/session.h"

/* Its arguments and its key=value options. They point into its line, which is never changed. */
struct request {
	struct text *arguments;
	size_t count;
	option_set given;
	struct text options[OPTIONS]; /* only those given are set */
};

/* Sends data lines to the client before the request has ended, and empties the buffer. */
struct line_sender {
	void (*send)(void *context, struct buffer *lines);
	void *context;
};

/* All that a command is given. */
struct call {
	struct session *session;
	struct executor *executor;
	const struct catalog *catalog;
	struct work *work;
	struct request request;
	struct buffer *out;
	const struct line_sender *sender; /* or NULL, if all lines must wait for the last */
};

/*
 * A command is the code and the help of one verb. It first runs with a small budget of effort, and
 * starts again on a worker if that was not enough. So it must change nothing until after its last
 * call that spends effort.
 */
struct command {
	const char *synopsis; /* what follows the verb */
	const char *summary;
	const char *details; /* lines, for HELP with the verb */
	bool replaces_board; /* if it fails, the session is left with no board */
	bool open_ended;     /* it may run to its time limit, and sends lines as it goes */
	bool ends_connection;
	/* Writes the whole reply; or fails, with the cause in the work's error. */
	bool (*run)(struct call *call);
	/* Only for RELOAD. Its run() just checks the request, and this replies after the reload. */
	void (*reloaded)(struct buffer *out, const struct reload_outcome *outcome);
};

/* The command of each verb. The table is at the end of general.c. */
extern const struct command *const commands[VERBS];

/* The fields that a reply has only when show= asks for them. */
enum {
	SHOW_RANK = 1 << 0,
	SHOW_TIER = 1 << 1,
	SHOW_SPELLING = 1 << 2,
	SHOW_LENGTHS = 1 << 3,
	SHOW_LETTERS = 1 << 4,
	SHOW_SENSES = 1 << 5,
	SHOW_OF_WORDS = SHOW_RANK | SHOW_TIER | SHOW_SPELLING,
};
typedef uint32_t show_set;

/* Reads what follows the verb. It refuses an option that the verb does not take. */
bool request_parse(struct request *request, struct text rest, enum verb verb, struct work *work);

/* Fails for a name that is not a verb, and suggests the nearest verb. */
bool request_refuse_verb(struct text name, struct error *error);

/* Joins the arguments into one text, with spaces between them. There must be at least one. */
bool request_join(const struct request *request, struct text *joined, struct work *work);

/* Each reads the value of one option. If the option was not given, it changes nothing. */
bool request_number(const struct request *request, enum option option, uint64_t least,
    uint64_t most, uint64_t *number, struct work *work);
bool request_choice(const struct request *request, enum option option, const char *const *keywords,
    size_t count, int *choice, struct work *work);
bool request_flag(const struct request *request, enum option option, bool *flag, struct work *work);

/* Copies seed=, or else makes a random seed. `seed` has room for SEED_BYTES_MAX and a NUL. */
bool request_seed(const struct request *request, char *seed, struct work *work);

/* Reads show=, which may name only the allowed fields. */
bool request_show(const struct call *call, show_set allowed, show_set *shown);

/* Folds a word that the client typed. Fails with ERR word, or with ERR limit if it is too long. */
bool request_fold_word(
    struct folding folding, struct text typed, struct word *word, struct work *work);

static inline bool
request_has(const struct request *request, enum option option)
{
	return (request->given & OPTION_BIT(option)) != 0;
}

/* The option's value, which is empty if the option was not given. */
static inline struct text
request_text(const struct request *request, enum option option)
{
	return request_has(request, option) ? request->options[option] : TEXT("");
}

#endif
