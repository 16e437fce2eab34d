#include "server/pipeline.h"

#include "proto/util/clock.h"

enum {
	SLICE_EFFORT = 2 * WORK_BRIEF_EFFORT,
	LINE_EFFORT = 10,
	BACKLOG_BYTES = 96 << 10,
	SCANT_BACKLOG_BYTES = 4 << 10,
};

static struct dispatch
dispatch_of(struct pipeline *pipeline)
{
	return (
	    struct dispatch){ &pipeline->session, pipeline->host->executor, &pipeline->out, NULL };
}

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
	    (backlog >= SCANT_BACKLOG_BYTES && pipeline_is_short_of_memory(pipeline));
}

static void
finish_line(struct pipeline *pipeline, size_t length, enum dispatch_result result)
{
	const bool has_newline = length < buffer_length(&pipeline->in);

	buffer_consume(&pipeline->in, length + has_newline);
	pipeline->scanned = 0;
	pipeline->closed |= result == DISPATCH_CLOSE;
}

static void
refuse_line(struct pipeline *pipeline, struct text line, const struct error *error)
{
	const struct dispatch dispatch = dispatch_of(pipeline);

	finish_line(pipeline, line.length, dispatch_refuse(&dispatch, line, error));
}

static void
end_job(struct pipeline *pipeline)
{
	job_free(pipeline->job);
	pipeline->job = NULL;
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

	job_collect(pipeline->job, &pipeline->out);
	finish_line(pipeline, pipeline->job->line.length, pipeline->job->result);
	end_job(pipeline);
	pipeline->on_job_output(pipeline->context);
}

/* The line stays in the input, which neither grows nor moves until the job is done. */
static void
begin_job(struct pipeline *pipeline, struct text line, bool holds_worker)
{
	const struct pipeline_host *host = pipeline->host;
	const struct job plan = { &pipeline->session, line, clock_now(),
		host->executor->work.time_limit, host->mailbox,
		.progress = { .deliver = on_job_progress, .context = pipeline },
		.done = { .deliver = on_job_done, .context = pipeline } };
	struct error error;

	pipeline->session.buffered = pipeline->in.capacity + buffer_length(&pipeline->out);
	session_recount(&pipeline->session);
	pipeline->job = job_submit(&plan, host->pool, holds_worker);
	if (pipeline->job == NULL && !FAIL_NO_MEMORY(&error))
		refuse_line(pipeline, line, &error);
}

static bool
withdraw(struct pipeline *pipeline, const struct error *error)
{
	if (!pool_withdraw(pipeline->host->pool, &pipeline->job->task))
		return false;
	refuse_line(pipeline, pipeline->job->line, error);
	end_job(pipeline);
	return true;
}

void
pipeline_cancel(struct pipeline *pipeline, const struct error *error)
{
	pipeline->closed = true;
	if (pipeline->job != NULL && !withdraw(pipeline, error))
		pipeline->job->cancelled = true;
}

void
pipeline_check_deadline(struct pipeline *pipeline)
{
	const struct job *job = pipeline->job;
	struct error error;

	if (clock_now() - job->started < job->time_limit)
		return;
	work_report_timeout(&error, job->time_limit);
	withdraw(pipeline, &error);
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
run_line(struct pipeline *pipeline, struct text line)
{
	const struct dispatch dispatch = dispatch_of(pipeline);
	struct work *work = &dispatch.executor->work;

	if (!check_length(line, &work->error)) {
		refuse_line(pipeline, line, &work->error);
		return SLICE_EFFORT;
	}
	work_begin_brief(work, dispatch.executor->service->settings.time_limit);
	const enum dispatch_result result = dispatch_line(&dispatch, line);
	if (result == DISPATCH_DEFER || result == DISPATCH_DEFER_LONG)
		begin_job(pipeline, line, result == DISPATCH_DEFER_LONG);
	else
		finish_line(pipeline, line.length, result);
	return LINE_EFFORT + (size_t)(WORK_BRIEF_EFFORT - work->effort_left);
}

/* A line that has not ended may already be too long, or too much to hold. */
static void
check_unfinished(struct pipeline *pipeline)
{
	const struct text line = buffer_text(&pipeline->in);
	struct error error;

	pipeline->scanned = line.length;
	pipeline->session.buffered = line.length;
	if (!pipeline->skipping && check_length(line, &error) &&
	    (line.length < SESSION_ALLOWANCE / 4 || session_reserve(&pipeline->session, 0, &error)))
		return;
	if (pipeline->skipping)
		finish_line(pipeline, line.length, DISPATCH_DONE);
	else
		refuse_line(pipeline, line, &error);
	pipeline->skipping = true;
}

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
	struct text line;

	for (size_t effort = 0; pipeline->job == NULL && !pipeline->closed;) {
		if (!next_line(pipeline, &line)) {
			check_unfinished(pipeline);
			return PIPELINE_NEEDS_INPUT;
		}
		if (effort >= SLICE_EFFORT || pipeline_is_backed_up(pipeline) ||
		    pipeline->out.failed)
			return PIPELINE_YIELDED;
		if (pipeline->skipping)
			finish_line(pipeline, line.length, DISPATCH_DONE);
		else
			effort += run_line(pipeline, line);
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
