/*
 * A pipeline turns one client's input into requests, runs them in order, and collects the replies.
 * It touches no socket.
 *
 * A request first runs on its event loop, with a small budget that is enough for nearly all. If the
 * budget runs out, the request starts again on a worker, as a job. So nobody has to guess what a
 * request will cost, a quick one never changes threads, and a slow one never holds up a loop.
 */
#ifndef PIPELINE_H
#define PIPELINE_H

#include "listen.h"
#include "stats.h"
#include "workers.h"

/* What the pipelines of one event loop share. */
struct pipeline_host {
	struct executor *executor;
	struct job_host jobs;
	struct latency *latency;
	uint64_t log_slow; /* 0 for never */
};

struct pipeline {
	const struct pipeline_host *host;
	/* Called on the event loop when a job adds to `out`, or ends. It may free the pipeline. */
	void (*on_job_output)(void *context);
	void *context;
	const struct peer *peer;

	struct buffer in, out;
	bool input_ended; /* so its last line needs no newline */
	bool closed;      /* no more requests are run */
	bool cancelled;   /* requests are refused: the daemon is stopping, or the client has gone */
	bool skipping;    /* the rest of a refused line is being thrown away */
	size_t scanned;   /* so many bytes of the input are known to have no newline */
	struct job *job;  /* while there is one, the input and the session are the job's */
	struct session session;
};

enum pipeline_state {
	PIPELINE_NEEDS_INPUT, /* no whole line is left */
	PIPELINE_YIELDED,     /* it is the turn of others, or time to send */
	PIPELINE_WAITING,     /* for a worker, or it is closed */
};

/* Runs a bounded slice of the waiting requests. */
enum pipeline_state pipeline_run(struct pipeline *pipeline);

/* Whether so many replies are waiting that the client must read some before it gets more. */
bool pipeline_is_backed_up(const struct pipeline *pipeline);

/* Whether the connections together hold nearly all the memory that they may. */
bool pipeline_is_short_of_memory(const struct pipeline *pipeline);

/* Frees the buffers that it is not about to use, and counts the rest against --max-memory. */
void pipeline_trim(struct pipeline *pipeline, bool runs_again_soon);

/* Fails its job, at once or very soon, and every request after that. */
void pipeline_cancel(struct pipeline *pipeline);

/* It must have a job. Returns the time that it has left; at 0, it ends now or very soon. */
uint64_t pipeline_check_deadline(struct pipeline *pipeline);

/* It must have no job. */
void pipeline_free(struct pipeline *pipeline);

#endif
