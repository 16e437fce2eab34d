/*
 * A command turns a request into a reply. It is a constant descriptor beside its code, and a row
 * in table.c. It may first run briefly on an event loop, and again on a worker if that was not
 * enough, so it must change nothing until it has spent all of its effort.
 */
#ifndef SERVICE_COMMAND_H
#define SERVICE_COMMAND_H

#include "service/request.h"
#include "service/session.h"

/* Sends the data lines so far ahead of the rest, and empties the buffer. */
struct line_sender {
	void (*send)(void *context, struct buffer *lines);
	void *context;
};

struct call {
	struct session *session;
	struct executor *executor;
	const struct library *library;
	struct work *work;
	struct request request;
	struct buffer *out;
	const struct line_sender *sender; /* on a worker; else NULL */
};

struct command {
	const char *verb;
	const char *synopsis; /* what follows the verb */
	const char *summary;
	const char *details; /* lines, for HELP with the verb */
	size_t arguments_least, arguments_most;
	uint64_t takes;
	bool replaces_board; /* so a failure clears it */
	bool holds_worker;   /* for all of its time */
	bool ends_connection;
	/* Writes the whole reply; or fails, with the cause in the work's error. */
	bool (*run)(struct call *call);
};

#define ANY_NUMBER SIZE_MAX

extern const struct command *const commands[];
extern const size_t command_count;

/* The command's index, or -1. */
int command_find(struct text verb);
bool command_refuse_unknown(struct text verb, struct error *error);

extern const struct command command_add, command_best, command_board, command_cells, command_dict,
    command_dicts, command_help, command_lookup, command_ping, command_quit, command_reload,
    command_remove, command_reset, command_roll, command_rules, command_score, command_solve,
    command_stats, command_tally, command_version, command_word;

#endif
