/*
 * A command is the daemon's side of one verb: it turns a request into a reply. It may first run
 * briefly on an event loop, and again on a worker if that was not enough, so it must change nothing
 * until it has spent all of its effort.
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

/* All that a command is given. */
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
	const char *synopsis; /* what follows the verb */
	const char *summary;
	const char *details; /* lines, for HELP with the verb */
	bool replaces_board; /* so a failure clears it */
	bool open_ended;     /* it may run to its time limit, and cannot start again */
	bool ends_connection;
	/* Writes the whole reply; or fails, with the cause in the work's error. */
	bool (*run)(struct call *call);
	/* If set, run() only checks the request. The server then reloads, and this writes the
	 * reply. */
	void (*reloaded)(struct buffer *out, const struct reload_outcome *outcome);
};

static inline const struct command *
command_of(const struct executor *executor, enum verb verb)
{
	return executor->service->settings.commands[verb];
}

#endif
