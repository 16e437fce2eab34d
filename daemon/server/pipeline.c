#include "server/pipeline.h"

#include "proto/line.h"
#include "proto/util/clock.h"
#include "server/timing.h"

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

static enum dispatch_result
refuse(struct pipeline *pipeline, struct text line, const struct error *error)
{
	const struct dispatch dispatch = dispatch_of(pipeline);

	return dispatch_refuse(&dispatch, line, error);
}

/* For a request that began at that time, and now has its reply. */
static void
finish_timed(
    struct pipeline *pipeline, struct text line, enum dispatch_result result, uint64_t started)
{
	timing_record(
	    pipeline->host->executor, pipeline->peer, line, result, clock_now() - started);
	finish_line(pipeline, line.length, result);
}

static void on_job_progress(void *context), on_job_done(void *context);

/* The line stays in the input, which neither grows nor moves until the job is done. */
static void
begin_job(struct pipeline *pipeline, struct text line, enum dispatch_result need, uint64_t started)
{
	const struct pipeline_host *host = pipeline->host;
	/* Requests are of one kind if they have one verb, and come from one user or host. */
	const uint32_t kind = peer_hash(pipeline->peer) + dispatch_verb(line);
	const struct job plan = { &host->jobs, need, kind, &pipeline->session, line, started,
		need == DISPATCH_RELOAD ? UINT64_MAX : host->executor->work.time_limit,
		.progress = { .deliver = on_job_progress, .context = pipeline },
		.done = { .deliver = on_job_done, .context = pipeline } };
	struct error error;

	pipeline->session.buffered = pipeline->in.capacity + buffer_length(&pipeline->out);
	session_recount(&pipeline->session);
	pipeline->job = job_submit(&plan);
	if (pipeline->job != NULL)
		return;
	(void)FAIL_NO_MEMORY(&error);
	finish_timed(pipeline, line, refuse(pipeline, line, &error), started);
}

static void
end_job(struct pipeline *pipeline, enum dispatch_result result)
{
	const struct text line = pipeline->job->line;
	const uint64_t started = pipeline->job->started;

	job_free(pipeline->job);
	pipeline->job = NULL;
	/* A RELOAD in a very long line needed a worker just to be read. */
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
	end_job(pipeline,
	    job->need == DISPATCH_RELOAD ? dispatch_reloaded(&dispatch, &job->waiter.outcome)
	                                 : job->result);
	pipeline->on_job_output(pipeline->context);
}

static void
withdraw(struct pipeline *pipeline, const struct error *error)
{
	if (job_withdraw(pipeline->job))
		end_job(pipeline, refuse(pipeline, pipeline->job->line, error));
}

void
pipeline_cancel(struct pipeline *pipeline)
{
	pipeline->cancelled = true;
	if (pipeline->job == NULL)
		return;
	pipeline->job->cancelled = true;
	withdraw(pipeline, &work_stopping);
}

uint64_t
pipeline_check_deadline(struct pipeline *pipeline)
{
	const uint64_t limit = pipeline->job->time_limit,
	               age = clock_now() - pipeline->job->started;
	struct error error;

	if (age < limit)
		return limit - age;
	work_report_timeout(&error, limit);
	withdraw(pipeline, &error);
	return 0;
}

static bool
check_length(struct text line, struct error *error)
{
	return line.length <= REQUEST_BYTES_MAX ||
	    (line.length == REQUEST_BYTES_MAX + 1 && line.at[REQUEST_BYTES_MAX] == '\r') ||
	    FAIL(error, ERROR_LIMIT, "the line is longer than %d MiB; send less in each request",
	        REQUEST_BYTES_MAX >> 20);
}

/* Adds the effort that it takes. */
static enum dispatch_result
attempt(struct pipeline *pipeline, struct text line, size_t *effort)
{
	const struct dispatch dispatch = dispatch_of(pipeline);
	struct work *work = &dispatch.executor->work;

	*effort += LINE_EFFORT;
	if (!check_length(line, &work->error)) {
		*effort += SLICE_EFFORT;
		return refuse(pipeline, line, &work->error);
	}
	if (pipeline->cancelled)
		return line_is_request(line_content(line)) ? refuse(pipeline, line, &work_stopping)
		                                           : DISPATCH_NO_VERB;
	work_begin_brief(work, dispatch.executor->service->settings.time_limit);
	const enum dispatch_result result = dispatch_line(&dispatch, line);
	*effort += (size_t)(WORK_BRIEF_EFFORT - work->effort_left);
	return result;
}

static void
run_line(struct pipeline *pipeline, struct text line, struct slice *slice)
{
	const enum dispatch_result result = attempt(pipeline, line, &slice->effort);

	if (dispatch_is_deferred(result)) {
		begin_job(pipeline, line, result, slice->timed_until);
		return;
	}
	const bool is_last =
	    line.length + 1 >= buffer_length(&pipeline->in) || slice->effort >= SLICE_EFFORT;
	timing_record(
	    pipeline->host->executor, pipeline->peer, line, result, slice_lap(slice, is_last));
	finish_line(pipeline, line.length, result);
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
		finish_timed(pipeline, line, refuse(pipeline, line, &error), clock_now());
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
	struct slice slice = slice_begin(pipeline->host->executor->service);
	struct text line;

	while (pipeline->job == NULL && !pipeline->closed) {
		if (!next_line(pipeline, &line)) {
			check_unfinished(pipeline);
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
