#include "server/loop.h"

#include "base/thread.h"
#include "proto/util/clock.h"

/* First for the requests under way; then for telling those that are left that they failed. */
#define GRACE (5 * SECOND)
#define LAST_GRACE (SECOND / 2)

static void
on_grace_over(evutil_socket_t fd, short what, void *context)
{
	const struct timeval last = clock_timeval(LAST_GRACE);
	struct loop *loop = context;

	(void)fd;
	(void)what;
	if (loop->out_of_grace) {
		connection_group_stop(&loop->connections, STOP_DROP);
		return;
	}
	loop->out_of_grace = true;
	event_add(loop->grace, &last);
	connection_group_stop(&loop->connections, STOP_CANCEL);
}

static void
on_stop(void *context)
{
	const struct timeval grace = clock_timeval(GRACE);
	struct loop *loop = context;

	event_add(loop->grace, &grace);
	connection_group_stop(&loop->connections, STOP_FINISH);
}

static void
on_probe(void *context)
{
	((struct loop *)context)->answered_probe = true;
}

static void *
run(void *context)
{
	event_base_dispatch(((struct loop *)context)->connections.base);
	return NULL;
}

bool
loop_start(struct loop *loop, struct service *service, struct pool *pool, struct reloader *reloader)
{
	struct connection_group *group = &loop->connections;

	TAILQ_INIT(&group->members);
	group->host =
	    (struct pipeline_host){ executor_new(service), { pool, reloader, &loop->mailbox } };
	group->base = event_base_new();
	loop->answered_probe = true;
	loop->stop = (struct message){ .deliver = on_stop, .context = loop };
	loop->probe = (struct message){ .deliver = on_probe, .context = loop };
	loop->running = mailbox_init(&loop->mailbox, group->base) && group->host.executor != NULL &&
	    (loop->grace = evtimer_new(group->base, on_grace_over, loop)) != NULL &&
	    thread_start(&loop->thread, "loop", run, loop);
	return loop->running;
}

void
loop_stop(struct loop *loop)
{
	if (loop->running)
		mailbox_post(&loop->mailbox, &loop->stop);
}

void
loop_finish(struct loop *loop)
{
	if (loop->running)
		pthread_join(loop->thread, NULL);
	if (loop->grace != NULL)
		event_free(loop->grace);
	mailbox_free(&loop->mailbox);
	if (loop->connections.base != NULL)
		event_base_free(loop->connections.base);
}

bool
loop_is_alive(struct loop *loop)
{
	const bool answered = atomic_exchange(&loop->answered_probe, false);

	mailbox_post(&loop->mailbox, &loop->probe);
	return answered;
}
