#include "server/jobs/job.h"

#include <stdlib.h>

static void
move_lines(struct buffer *to, struct buffer *from)
{
	if (buffer_length(to) == 0 && !to->failed) {
		buffer_free(to);
		*to = *from;
		*from = (struct buffer){ 0 };
		return;
	}
	buffer_add(to, buffer_text(from));
	to->failed |= from->failed;
	buffer_free(from);
}

static void
hand_over(struct job *job, struct buffer *lines)
{
	pthread_mutex_lock(&job->lock);
	move_lines(&job->lines, lines);
	pthread_mutex_unlock(&job->lock);
}

static void
send_ahead(void *context, struct buffer *lines)
{
	struct job *job = context;

	hand_over(job, lines);
	mailbox_post(job->host->mailbox, &job->progress);
}

static enum task_end
run(void *context, struct executor *executor)
{
	struct job *job = context;
	const struct line_sender sender = { send_ahead, job };
	struct buffer out = { 0 };
	const struct dispatch dispatch = { job->session, executor, &out, &sender };

	work_begin_timed(&executor->work, job->started, job->time_limit, &job->cancelled);
	executor->work.reply = &out;
	job->result = dispatch_line(&dispatch, job->line);
	executor->work.reply = NULL;
	if (executor->work.deferred) {
		buffer_free(&out);
		return TASK_GAVE_UP;
	}
	hand_over(job, &out);
	return job->result == DISPATCH_TIMED_OUT || job->cancelled ? TASK_LATE : TASK_DONE;
}

static void
finish(void *context)
{
	struct job *job = context;

	mailbox_post(job->host->mailbox, &job->done);
}

struct job *
job_submit(const struct job *plan)
{
	struct job *job = malloc(sizeof(*job));

	if (job == NULL)
		return NULL;
	*job = *plan;
	job->task = (struct task){ run, finish, job,
		.ticket = { job->kind, .open_ended = job->need == DISPATCH_OPEN_ENDED_WORKER } };
	job->waiter = (struct reload_waiter){ job->host->mailbox, .done = &job->done };
	pthread_mutex_init(&job->lock, NULL);
	if (job->need == DISPATCH_RELOAD)
		reloader_ask(job->host->reloader, &job->waiter);
	else
		pool_submit(job->host->pool, &job->task);
	return job;
}

bool
job_withdraw(struct job *job)
{
	return job->need == DISPATCH_RELOAD ? reloader_withdraw(job->host->reloader, &job->waiter)
	                                    : pool_withdraw(job->host->pool, &job->task);
}

void
job_collect(struct job *job, struct buffer *out)
{
	pthread_mutex_lock(&job->lock);
	move_lines(out, &job->lines);
	pthread_mutex_unlock(&job->lock);
}

void
job_free(struct job *job)
{
	pthread_mutex_destroy(&job->lock);
	buffer_free(&job->lines);
	free(job);
}
