#include "server/job.h"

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
	mailbox_post(job->mailbox, &job->progress);
}

static void
run(void *context, struct executor *executor)
{
	struct job *job = context;
	const struct line_sender sender = { send_ahead, job };
	struct buffer out = { 0 };
	const struct dispatch dispatch = { job->session, executor, &out, &sender };

	work_begin_timed(&executor->work, job->started, job->time_limit, &job->cancelled);
	job->result = dispatch_line(&dispatch, job->line);
	if (job->result == DISPATCH_DEFER) {
		buffer_free(&out);
		job->task.kind = TASK_LONG;
		pool_submit(job->pool, &job->task);
		return;
	}
	hand_over(job, &out);
	mailbox_post(job->mailbox, &job->done);
}

struct job *
job_submit(const struct job *plan, struct pool *pool, bool holds_worker)
{
	struct job *job = malloc(sizeof(*job));

	if (job == NULL)
		return NULL;
	*job = *plan;
	job->task = (struct task){
		.run = run, .context = job, .kind = holds_worker ? TASK_ENDLESS : TASK_UNTRIED
	};
	job->pool = pool;
	pthread_mutex_init(&job->lock, NULL);
	pool_submit(pool, &job->task);
	return job;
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
