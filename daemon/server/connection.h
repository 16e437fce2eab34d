/*
 * One client. connection.c moves its bytes and ends it; pipeline.c turns its input into requests.
 * Only its loop's thread touches it, once it has been handed over.
 */
#ifndef SERVER_CONNECTION_H
#define SERVER_CONNECTION_H

#include "server/job.h"
#include "server/loop.h"

/* What the one who accepted it knows. */
struct arrival {
	int fd;
	bool tcp, may_reload;
	uint64_t idle_timeout;       /* 0 for never */
	atomic_size_t *counter;      /* already counts it; lowered when it is gone */
	const struct error *refusal; /* if set, it gets only this */
};

enum phase {
	PHASE_SERVING,
	PHASE_FLUSHING,  /* no more requests are run */
	PHASE_LINGERING, /* all is sent, and our side is shut */
	PHASE_GONE,      /* the socket is closed, but a worker still has the session */
};

struct connection {
	struct arrival arrival;
	struct loop *loop;
	enum phase phase;
	struct event *readable, *writable, *resume, *timer;
	bool reading, writing, input_ended;
	bool active; /* since the timer last looked */
	uint64_t last_active;
	int unsent; /* in the kernel, when lingering last looked */

	struct buffer in, out;
	size_t scanned; /* the input that is known to hold no newline */
	bool skipping;  /* the rest of a line that was refused */
	struct job *job;
	struct session session;

	struct message handover;
	TAILQ_ENTRY(connection) entry;
};

/* From any thread. If it fails, the socket is still the caller's. */
bool connection_hand_over(const struct arrival *arrival, struct loop *loop);

/* Each of these may free the connection. */
void connection_advance(struct connection *connection);
void connection_cancel(struct connection *connection); /* gives up on its requests */
void connection_drop(struct connection *connection);

enum pipeline_state {
	PIPELINE_NEEDS_INPUT, /* no whole line is left */
	PIPELINE_YIELDED,     /* others' turn, or time to send */
	PIPELINE_WAITING,     /* for a worker, or it has ended */
};

/* Runs a bounded slice of the waiting requests. */
enum pipeline_state pipeline_run(struct connection *connection);

/* Whether the client must read before it is served further. */
bool pipeline_is_backed_up(const struct connection *connection);

/* Whether the connections together hold all the memory that they may. */
bool pipeline_is_short_of_memory(const struct connection *connection);

/* Ends the job, with that error if no worker has it yet. Otherwise it soon ends by itself. */
void pipeline_cancel(struct connection *connection, const struct error *error);

/* Fails a job that is still waiting for a worker at its time limit. */
void pipeline_check_deadline(struct connection *connection);

#endif
