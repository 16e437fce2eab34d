/* Cuts a client's input into lines, and runs each on the event loop or else as a job. */
#include "pipeline.h"

#include "listen.h"
#include "log.h"
#include "proto/clock.h"
#include "proto/wire.h"
#include "verbs/dispatch.h"

/* ---- Timing requests, for STATS and for the log of slow ones ---- */

/*
 * A slice is the requests that one connection runs in a row. Reading the clock would add a tenth to
 * the quickest requests, so it is read only once some effort has been spent. A request
 * between two readings is recorded as 0, which is in the right bucket of STATS. The one that causes
 * a reading is charged all the time since the last.
 */
struct slice {
	size_t effort, next_reading; /* spent so far; and at which the clock is next read */
	size_t between_readings;
	uint64_t last_reading;
};

enum { EFFORT_BETWEEN_READINGS = 5000 };

static struct slice
slice_begin(uint64_t slow)
{
	/* If even a quick request may be slow enough to log, each is timed by itself. */
	const size_t between = slow > 0 && slow < LATENCY_FIRST_BOUND ? 0 : EFFORT_BETWEEN_READINGS;

	return (struct slice){ 0, between, between, clock_now() };
}

/* The time to charge to a request that has just ended. It is 0 if the clock was not read. */
static inline uint64_t
time_to_charge(struct slice *slice, bool is_last)
{
	const uint64_t before = slice->last_reading;

	if (slice->effort < slice->next_reading && !is_last)
		return 0;
	slice->next_reading = slice->effort + slice->between_readings;
	slice->last_reading = clock_now();
	return slice->last_reading - before;
}

/* Logs a request that was slow or timed out, unless too many such lines were logged just now. */
static void
log_slow_request(const struct peer *peer, struct text line, bool timed_out, uint64_t span)
{
	const enum verb verb = dispatch_verb(line);

	if (verb == VERB_UNKNOWN)
		return;
	if (log_allow_client_line())
		log_notice("%s: %s %s %.3f s, from %s: %s", timed_out ? "timeout" : "slow",
		    verb_schemas[verb].name, timed_out ? "gave up after" : "took",
		    clock_seconds(span), peer_show(peer).text, quote_long(line_content(line)).text);
}

static inline void
record_time(
    const struct pipeline *pipeline, struct text line, enum dispatch_result result, uint64_t span)
{
	const uint64_t slow = pipeline->host->log_slow;

	if (result == DISPATCH_NO_VERB)
		return;
	latency_record(pipeline->host->latency, span);
	if (slow > 0 && (span > slow || result == DISPATCH_TIMED_OUT))
		log_slow_request(pipeline->peer, line, result == DISPATCH_TIMED_OUT, span);
}

/* ---- Answering a line ---- */

static struct dispatch
dispatch_of(struct pipeline *pipeline)
{
	struct executor *executor = pipeline->host->executor;

	return (struct dispatch){ &pipeline->session, executor, &pipeline->out, NULL };
}

/* The error of a request that is cancelled. */
static const struct error *
cancelled_error(const struct pipeline *pipeline)
{
	return &work_names(&pipeline->host->executor->work)->cancelled;
}

/* Removes a line that has been answered from the input. */
static void
finish_line(struct pipeline *pipeline, size_t length, enum dispatch_result result)
{
	const bool has_newline = length < buffer_length(&pipeline->in);

	buffer_consume(&pipeline->in, length + has_newline);
	pipeline->scanned = 0;
	pipeline->closed |= result == DISPATCH_CLOSE;
}

static enum dispatch_result
refuse_line(struct pipeline *pipeline, struct text line, const struct error *error)
{
	const struct dispatch dispatch = dispatch_of(pipeline);

	return dispatch_refuse(&dispatch, line, error);
}

/* As finish_line(), but it also records the time since `started`. */
static void
finish_timed(
    struct pipeline *pipeline, struct text line, enum dispatch_result result, uint64_t started)
{
	record_time(pipeline, line, result, clock_now() - started);
	finish_line(pipeline, line.length, result);
}

/* ---- Jobs ---- */

static void on_job_progress(void *context);
static void on_job_done(void *context);

/* Makes a job of the line. It stays in the input, which must not change until the job is done. */
static void
begin_job(struct pipeline *pipeline, struct text line, enum dispatch_result need, uint64_t started)
{
	const struct pipeline_host *host = pipeline->host;
	/* Requests are of one kind if they have one verb, and come from one user or host. */
	const uint32_t kind = peer_hash(pipeline->peer) + dispatch_verb(line);
	const struct job plan = {
		.ticket = { kind, need == DISPATCH_OPEN_ENDED_WORKER, .arrived = started },
		.host = &host->jobs,
		.need = need,
		.session = &pipeline->session,
		.line = line,
		.time_limit =
		    need == DISPATCH_RELOAD ? UINT64_MAX : host->executor->work.time_limit,
		.progress = { .deliver = on_job_progress, .context = pipeline },
		.done = { .deliver = on_job_done, .context = pipeline },
	};
	struct error error;

	pipeline->session.buffered = pipeline->in.capacity + buffer_length(&pipeline->out);
	session_recount(&pipeline->session);
	pipeline->job = job_submit(&plan);
	if (pipeline->job != NULL)
		return;
	(void)FAIL_NO_MEMORY(&error);
	finish_timed(pipeline, line, refuse_line(pipeline, line, &error), started);
}

static void
end_job(struct pipeline *pipeline, enum dispatch_result result)
{
	const struct text line = pipeline->job->line;
	const uint64_t started = pipeline->job->ticket.arrived;

	job_free(pipeline->job);
	pipeline->job = NULL;
	/* A RELOAD in a very long line is deferred twice: to be parsed, and then for the reload. */
	if (dispatch_is_deferred(result) && pipeline->cancelled)
		result = refuse_line(pipeline, line, cancelled_error(pipeline));
	if (dispatch_is_deferred(result))
		begin_job(pipeline, line, result, started);
	else
		finish_timed(pipeline, line, result, started);
}

static void
on_job_progress(void *context)
{
	struct pipeline *pipeline = context;

	job_collect(pipeline->job, &pipeline->out);
	pipeline->on_job_output(pipeline->context);
}

static void
on_job_done(void *context)
{
	struct pipeline *pipeline = context;
	const struct dispatch dispatch = dispatch_of(pipeline);
	struct job *job = pipeline->job;

	job_collect(job, &pipeline->out);
	if (job->need == DISPATCH_RELOAD)
		end_job(pipeline, dispatch_reloaded(&dispatch, &job->waiter.outcome));
	else
		end_job(pipeline, job->result);
	pipeline->on_job_output(pipeline->context);
}

/* Ends a waiting job with that error. One that is running ends by itself, very soon. */
static void
withdraw_job(struct pipeline *pipeline, const struct error *error)
{
	if (job_withdraw(pipeline->job))
		end_job(pipeline, refuse_line(pipeline, pipeline->job->line, error));
}

void
pipeline_cancel(struct pipeline *pipeline)
{
	pipeline->cancelled = true;
	if (pipeline->job == NULL)
		return;
	pipeline->job->cancelled = true;
	withdraw_job(pipeline, cancelled_error(pipeline));
}

uint64_t
pipeline_check_deadline(struct pipeline *pipeline)
{
	const uint64_t limit = pipeline->job->time_limit;
	const uint64_t age = clock_now() - pipeline->job->ticket.arrived;
	struct error error;

	if (age < limit)
		return limit - age;
	work_report_timeout(&error, limit, work_names(&pipeline->host->executor->work));
	withdraw_job(pipeline, &error);
	return 0;
}

/* ---- Running the input ---- */

enum {
	SLICE_EFFORT = 2 * WORK_BRIEF_EFFORT, /* after this, other connections get a turn */
	LINE_EFFORT = 10,
	BACKLOG_BYTES = 96 << 10, /* unsent replies, at which no more requests are run */
	LOW_MEMORY_BACKLOG_BYTES = 4 << 10,
};

bool
pipeline_is_short_of_memory(const struct pipeline *pipeline)
{
	const struct service *service = pipeline->host->executor->service;

	return atomic_load_explicit(&service->held, memory_order_relaxed) +
	    2 * (size_t)BACKLOG_BYTES >
	    service->settings.max_memory;
}

bool
pipeline_is_backed_up(const struct pipeline *pipeline)
{
	const size_t backlog = buffer_length(&pipeline->out);

	return backlog >= BACKLOG_BYTES ||
	    (backlog >= LOW_MEMORY_BACKLOG_BYTES && pipeline_is_short_of_memory(pipeline));
}

/* Refuses a line that is too long. The CR of a CRLF does not count. */
static bool
check_length(struct text line, struct error *error)
{
	if (line.length <= REQUEST_BYTES_MAX)
		return true;
	if (line.length == REQUEST_BYTES_MAX + 1 && line.at[REQUEST_BYTES_MAX] == '\r')
		return true;
	return FAIL(error, ERROR_LIMIT, "the line is longer than %d MiB; send less in each request",
	    REQUEST_BYTES_MAX >> 20);
}

/* Runs the line with the small budget of an event loop, and adds what it spent to `effort`. */
static enum dispatch_result
run_briefly(struct pipeline *pipeline, struct text line, size_t *effort)
{
	const struct dispatch dispatch = dispatch_of(pipeline);
	struct work *work = &dispatch.executor->work;

	*effort += LINE_EFFORT;
	if (!check_length(line, &work->error)) {
		*effort += SLICE_EFFORT; /* reading so much was a whole slice of work */
		return refuse_line(pipeline, line, &work->error);
	}
	if (pipeline->cancelled) {
		if (!line_is_request(line_content(line)))
			return DISPATCH_NO_VERB;
		return refuse_line(pipeline, line, cancelled_error(pipeline));
	}
	work_begin_brief(work, dispatch.executor->service->settings.time_limit);
	const enum dispatch_result result = dispatch_line(&dispatch, line);
	*effort += (size_t)(WORK_BRIEF_EFFORT - work->effort_left);
	return result;
}

static void
run_line(struct pipeline *pipeline, struct text line, struct slice *slice)
{
	const enum dispatch_result result = run_briefly(pipeline, line, &slice->effort);

	if (dispatch_is_deferred(result)) {
		begin_job(pipeline, line, result, slice->last_reading);
		return;
	}
	const bool is_last =
	    line.length + 1 >= buffer_length(&pipeline->in) || slice->effort >= SLICE_EFFORT;
	record_time(pipeline, line, result, time_to_charge(slice, is_last));
	finish_line(pipeline, line.length, result);
}

/* Whether a line may go on growing: it is not too long, and there is memory to hold it. */
static bool
reserve_for_line(struct pipeline *pipeline, struct text line, struct error *error)
{
	if (!check_length(line, error))
		return false;
	/* Even with its buffer's spare room, so short a line is within what any session may hold.
	 */
	if (line.length < SESSION_ALLOWANCE / 4)
		return true;
	return session_reserve(&pipeline->session, 0, error);
}

/* Keeps a line whose newline has not come; or refuses it now, and skips the rest as it comes. */
static void
keep_or_refuse_partial_line(struct pipeline *pipeline)
{
	const struct text line = buffer_text(&pipeline->in);
	struct error error;

	pipeline->scanned = line.length;
	pipeline->session.buffered = line.length;
	if (pipeline->skipping) {
		finish_line(pipeline, line.length, DISPATCH_DONE);
	} else if (!reserve_for_line(pipeline, line, &error)) {
		finish_timed(pipeline, line, refuse_line(pipeline, line, &error), clock_now());
		pipeline->skipping = true;
	}
}

/* Finds the first line of the input, if the whole of it has come. */
static bool
next_line(const struct pipeline *pipeline, struct text *line)
{
	const struct text input = buffer_text(&pipeline->in);
	const char *newline =
	    memchr(input.at + pipeline->scanned, '\n', input.length - pipeline->scanned);

	*line = newline != NULL ? text_first(input, (size_t)(newline - input.at)) : input;
	return newline != NULL || (pipeline->input_ended && input.length > 0);
}

enum pipeline_state
pipeline_run(struct pipeline *pipeline)
{
	struct slice slice = slice_begin(pipeline->host->log_slow);
	struct text line;

	while (pipeline->job == NULL && !pipeline->closed) {
		if (!next_line(pipeline, &line)) {
			keep_or_refuse_partial_line(pipeline);
			return PIPELINE_NEEDS_INPUT;
		}
		if (slice.effort >= SLICE_EFFORT || pipeline_is_backed_up(pipeline) ||
		    pipeline->out.failed)
			return PIPELINE_YIELDED;
		if (pipeline->skipping)
			finish_line(pipeline, line.length, DISPATCH_DONE);
		else
			run_line(pipeline, line, &slice);
		pipeline->skipping = false;
	}
	return PIPELINE_WAITING;
}

void
pipeline_trim(struct pipeline *pipeline, bool runs_again_soon)
{
	if (pipeline->job != NULL)
		return;
	if (pipeline->closed)
		buffer_free(&pipeline->in);
	if (!runs_again_soon) {
		buffer_shrink(&pipeline->in);
		buffer_shrink(&pipeline->out);
	}
	pipeline->session.buffered = pipeline->in.capacity + pipeline->out.capacity;
	session_recount(&pipeline->session);
}

void
pipeline_free(struct pipeline *pipeline)
{
	buffer_free(&pipeline->in);
	buffer_free(&pipeline->out);
	session_free(&pipeline->session);
}
