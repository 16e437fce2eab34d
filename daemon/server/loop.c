#include "server/loop.h"

#include "proto/util/clock.h"
#include "server/connection.h"
#include "server/thread.h"

/* First for the requests under way; then for telling those that are left that they failed. */
#define GRACE (5 * SECOND)
#define LAST_GRACE (SECOND / 2)

static void
end_if_empty(struct loop *loop)
{
	if (loop->stopping && TAILQ_EMPTY(&loop->connections))
		event_base_loopbreak(loop->base);
}

static void
tell_all(struct loop *loop, void (*tell)(struct connection *))
{
	struct connection *connection, *next;

	TAILQ_FOREACH_SAFE (connection, &loop->connections, entry, next)
		tell(connection);
	end_if_empty(loop);
}

static void
on_grace_over(evutil_socket_t fd, short what, void *context)
{
	const struct timeval last = clock_timeval(LAST_GRACE);
	struct loop *loop = context;

	(void)fd;
	(void)what;
	if (loop->out_of_grace) {
		tell_all(loop, connection_drop);
		return;
	}
	loop->out_of_grace = true;
	event_add(loop->grace, &last);
	tell_all(loop, connection_cancel);
}

static void
on_stop(void *context)
{
	const struct timeval grace = clock_timeval(GRACE);
	struct loop *loop = context;

	loop->stopping = true;
	event_add(loop->grace, &grace);
	tell_all(loop, connection_advance);
}

static void
on_probe(void *context)
{
	((struct loop *)context)->answered_probe = true;
}

static void *
run(void *context)
{
	event_base_dispatch(((struct loop *)context)->base);
	return NULL;
}

bool
loop_start(struct loop *loop, struct service *service, struct pool *pool)
{
	TAILQ_INIT(&loop->connections);
	loop->pool = pool;
	loop->answered_probe = true;
	loop->stop = (struct message){ .deliver = on_stop, .context = loop };
	loop->probe = (struct message){ .deliver = on_probe, .context = loop };
	loop->executor = executor_new(service);
	loop->base = event_base_new();
	loop->running = mailbox_init(&loop->mailbox, loop->base) && loop->executor != NULL &&
	    (loop->grace = evtimer_new(loop->base, on_grace_over, loop)) != NULL &&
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
	if (loop->base != NULL)
		event_base_free(loop->base);
}

bool
loop_is_alive(struct loop *loop)
{
	const bool answered = atomic_exchange(&loop->answered_probe, false);

	mailbox_post(&loop->mailbox, &loop->probe);
	return answered;
}

void
loop_note_departure(struct loop *loop)
{
	loop->load--;
	end_if_empty(loop);
}
