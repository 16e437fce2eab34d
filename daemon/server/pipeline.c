/*
 * A request first runs on its loop, with a small budget that nearly all finish in. One that
 * exhausts it starts again on a worker. So nothing predicts cost, a quick request pays for no
 * hand-over, and a slow one delays nobody else.
 */
#include "server/connection.h"

#include "proto/util/clock.h"

enum {
	SLICE_EFFORT = 2 * WORK_BRIEF_EFFORT,
	LINE_EFFORT = 10,
	BACKLOG_BYTES = 96 << 10,
	SCANT_BACKLOG_BYTES = 4 << 10,
};

static struct dispatch
dispatch_of(struct connection *connection)
{
	return (struct dispatch){ &connection->session, connection->loop->executor,
		&connection->out, NULL };
}

bool
pipeline_is_short_of_memory(const struct connection *connection)
{
	const struct service *service = connection->loop->executor->service;

	return atomic_load_explicit(&service->held, memory_order_relaxed) +
	    2 * (size_t)BACKLOG_BYTES >
	    service->settings.max_memory;
}

bool
pipeline_is_backed_up(const struct connection *connection)
{
	const size_t backlog = buffer_length(&connection->out);

	return backlog >= BACKLOG_BYTES ||
	    (backlog >= SCANT_BACKLOG_BYTES && pipeline_is_short_of_memory(connection));
}

static void
finish_line(struct connection *connection, size_t length, enum dispatch_result result)
{
	const bool has_newline = length < buffer_length(&connection->in);

	buffer_consume(&connection->in, length + has_newline);
	connection->scanned = 0;
	if (result == DISPATCH_CLOSE && connection->phase == PHASE_SERVING)
		connection->phase = PHASE_FLUSHING;
}

static void
refuse_line(struct connection *connection, struct text line, const struct error *error)
{
	const struct dispatch dispatch = dispatch_of(connection);

	finish_line(connection, line.length, dispatch_refuse(&dispatch, line, error));
}

static void
end_job(struct connection *connection)
{
	job_free(connection->job);
	connection->job = NULL;
	connection->active = true;
}

static void
on_job_progress(void *context)
{
	struct connection *connection = context;

	job_collect(connection->job, &connection->out);
	connection_advance(connection);
}

static void
on_job_done(void *context)
{
	struct connection *connection = context;

	job_collect(connection->job, &connection->out);
	finish_line(connection, connection->job->line.length, connection->job->result);
	end_job(connection);
	connection_advance(connection);
}

/* The line stays in the input, which neither grows nor moves until the job is done. */
static void
begin_job(struct connection *connection, struct text line, bool holds_worker)
{
	struct loop *loop = connection->loop;
	const struct job plan = { &connection->session, line, clock_now(),
		loop->executor->work.time_limit, &loop->mailbox,
		.progress = { .deliver = on_job_progress, .context = connection },
		.done = { .deliver = on_job_done, .context = connection } };
	struct error error;

	connection->session.buffered = connection->in.capacity + buffer_length(&connection->out);
	session_recount(&connection->session);
	connection->job = job_submit(&plan, loop->pool, holds_worker);
	if (connection->job == NULL && !FAIL_NO_MEMORY(&error))
		refuse_line(connection, line, &error);
}

static bool
withdraw(struct connection *connection, const struct error *error)
{
	if (!pool_withdraw(connection->loop->pool, &connection->job->task))
		return false;
	refuse_line(connection, connection->job->line, error);
	end_job(connection);
	return true;
}

void
pipeline_cancel(struct connection *connection, const struct error *error)
{
	if (connection->job != NULL && !withdraw(connection, error))
		connection->job->cancelled = true;
}

void
pipeline_check_deadline(struct connection *connection)
{
	const struct job *job = connection->job;
	struct error error;

	if (clock_now() - job->started < job->time_limit)
		return;
	work_report_timeout(&error, job->time_limit);
	withdraw(connection, &error);
}

static bool
check_length(struct text line, struct error *error)
{
	return line.length <= REQUEST_BYTES_MAX ||
	    (line.length == REQUEST_BYTES_MAX + 1 && line.at[REQUEST_BYTES_MAX] == '\r') ||
	    FAIL(error, ERROR_LIMIT, "the line is longer than %d MiB; send less in each request",
	        REQUEST_BYTES_MAX >> 20);
}

/* Returns the effort that it took. */
static size_t
run_line(struct connection *connection, struct text line)
{
	const struct dispatch dispatch = dispatch_of(connection);
	struct work *work = &dispatch.executor->work;

	if (!check_length(line, &work->error)) {
		refuse_line(connection, line, &work->error);
		return SLICE_EFFORT;
	}
	work_begin_brief(work, dispatch.executor->service->settings.time_limit);
	const enum dispatch_result result = dispatch_line(&dispatch, line);
	if (result == DISPATCH_DEFER || result == DISPATCH_DEFER_LONG)
		begin_job(connection, line, result == DISPATCH_DEFER_LONG);
	else
		finish_line(connection, line.length, result);
	return LINE_EFFORT + (size_t)(WORK_BRIEF_EFFORT - work->effort_left);
}

/* A line that has not ended may already be too long, or too much to hold. */
static void
check_unfinished(struct connection *connection)
{
	const struct text line = buffer_text(&connection->in);
	struct error error;

	connection->scanned = line.length;
	connection->session.buffered = line.length;
	if (!connection->skipping && check_length(line, &error) &&
	    (line.length < SESSION_ALLOWANCE / 4 ||
	        session_reserve(&connection->session, 0, &error)))
		return;
	if (connection->skipping)
		finish_line(connection, line.length, DISPATCH_DONE);
	else
		refuse_line(connection, line, &error);
	connection->skipping = true;
}

static bool
next_line(const struct connection *connection, struct text *line)
{
	const struct text input = buffer_text(&connection->in);
	const char *newline =
	    memchr(input.at + connection->scanned, '\n', input.length - connection->scanned);

	*line = newline != NULL ? text_first(input, (size_t)(newline - input.at)) : input;
	return newline != NULL || (connection->input_ended && input.length > 0);
}

enum pipeline_state
pipeline_run(struct connection *connection)
{
	struct text line;

	for (size_t effort = 0; connection->job == NULL && connection->phase == PHASE_SERVING;) {
		if (!next_line(connection, &line)) {
			check_unfinished(connection);
			return PIPELINE_NEEDS_INPUT;
		}
		if (effort >= SLICE_EFFORT || pipeline_is_backed_up(connection) ||
		    connection->out.failed)
			return PIPELINE_YIELDED;
		if (connection->skipping)
			finish_line(connection, line.length, DISPATCH_DONE);
		else
			effort += run_line(connection, line);
		connection->skipping = false;
	}
	return PIPELINE_WAITING;
}
