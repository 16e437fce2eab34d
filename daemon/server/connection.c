/*
 * Plain events and our own buffers: bufferevents read 4 KiB a turn, and spin at a read watermark.
 * A connection with nothing to say holds no buffer at all.
 */
#include "server/connection.h"

#include <sys/ioctl.h>
#include <sys/param.h>
#include <sys/socket.h>

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "proto/util/clock.h"
#include "service/reply.h"

#define JOB_CHECK (20 * MILLISECOND)
#define JOB_CHECK_MOST (500 * MILLISECOND)
#define LINGER (2 * SECOND)

enum { SCANT_READ_BYTES = 4 << 10 };

/* What a TCP client may have sent that still waits in its own kernel, at Linux's default. */
enum { TCP_IN_FLIGHT_BYTES = 4 << 20 };

enum phase {
	PHASE_OPEN,
	PHASE_LINGERING, /* all is sent, and our side is shut */
	PHASE_GONE,      /* the socket is closed, but a worker still has the session */
};

struct connection {
	struct new_client client;
	struct connection_group *group;
	enum phase phase;
	struct event *readable, *writable, *resume, *timer;
	bool reading, writing;
	bool active; /* since the timer last looked */
	uint64_t last_active;
	int unsent;    /* in the kernel, when lingering last looked */
	size_t unread; /* in a stop: the most that was sent before it, and is still to be read */
	struct pipeline pipeline;
	struct message handover;
	TAILQ_ENTRY(connection) entry;
};

static void
end_loop_if_stopped(struct connection_group *group)
{
	if (group->stopping && TAILQ_EMPTY(&group->members))
		event_base_loopbreak(group->base);
}

static void
destroy(struct connection *connection)
{
	struct connection_group *group = connection->group;

	TAILQ_REMOVE(&group->members, connection, entry);
	pipeline_free(&connection->pipeline);
	free(connection);
	group->load--;
	end_loop_if_stopped(group);
}

static void
close_socket(struct connection *connection)
{
	struct event *const events[] = { connection->readable, connection->writable,
		connection->resume, connection->timer };

	for (size_t i = 0; i < COUNT_OF(events); i++)
		if (events[i] != NULL)
			event_free(events[i]);
	/* In this order, so that whoever sees the close finds the place free. */
	atomic_fetch_sub(connection->client.counter, 1);
	close(connection->client.fd);
	connection->phase = PHASE_GONE;
}

/* It may free the connection. */
static void
drop(struct connection *connection)
{
	if (connection->phase != PHASE_GONE)
		close_socket(connection);
	pipeline_cancel(&connection->pipeline);
	if (connection->pipeline.job == NULL)
		destroy(connection);
}

static bool
set_timer(struct event *timer, uint64_t span)
{
	const struct timeval timeout = clock_timeval(span);

	return event_add(timer, &timeout) == 0;
}

static bool
watch(struct event *event, bool *watching, bool wanted)
{
	if (*watching == wanted)
		return true;
	*watching = wanted;
	return (wanted ? event_add(event, NULL) : event_del(event)) == 0;
}

static bool
is_passing(int error)
{
	return error == EAGAIN || error == EINTR;
}

static bool
flush(struct connection *connection)
{
	const struct text pending = buffer_text(&connection->pipeline.out);

	if (pending.length == 0 || connection->pipeline.out.failed)
		return !connection->pipeline.out.failed;
	const ssize_t sent = send(connection->client.fd, pending.at, pending.length, MSG_NOSIGNAL);
	if (sent < 0)
		return is_passing(errno);
	buffer_consume(&connection->pipeline.out, (size_t)sent);
	connection->active = true;
	return true;
}

static bool
receive(struct connection *connection)
{
	char *bytes = connection->group->incoming;
	const size_t most = pipeline_is_short_of_memory(&connection->pipeline)
	    ? SCANT_READ_BYTES
	    : CONNECTION_READ_BYTES;
	const ssize_t count = recv(connection->client.fd, bytes, most, 0);

	if (count < 0)
		return is_passing(errno);
	connection->pipeline.input_ended = count == 0;
	connection->unread -= MIN(connection->unread, (size_t)count);
	if (connection->pipeline.closed)
		return true;
	buffer_add(&connection->pipeline.in, (struct text){ bytes, (size_t)count });
	connection->active = true;
	return !connection->pipeline.in.failed;
}

static bool
is_tcp(const struct connection *connection)
{
	return connection->client.peer.kind == PEER_TCP;
}

/* What the kernel has taken from us, but a TCP client has not yet acknowledged. */
static int
unsent_bytes(const struct connection *connection)
{
	int count = 0;

	return is_tcp(connection) && ioctl(connection->client.fd, TIOCOUTQ, &count) == 0 ? count
	                                                                                 : 0;
}

/* What the kernel has for us. */
static size_t
waiting_bytes(const struct connection *connection)
{
	int count = 0;

	return ioctl(connection->client.fd, FIONREAD, &count) == 0 ? (size_t)count : 0;
}

/* A stop waits for what was sent before it, but not for a client that goes on sending. */
static bool
expects_input(const struct connection *connection)
{
	return !connection->pipeline.input_ended &&
	    (!connection->group->stopping ||
	        (connection->unread > 0 && waiting_bytes(connection) > 0));
}

/*
 * Closing with unread input resets the connection, and destroys replies on their way. So we shut
 * our side, and discard input until the client shuts its own, or for a bounded time.
 */
static bool
linger(struct connection *connection)
{
	connection->unsent = unsent_bytes(connection);
	if (connection->pipeline.input_ended ||
	    (connection->group->stopping && connection->unsent == 0))
		return false;
	if (connection->phase == PHASE_LINGERING)
		return true;
	connection->phase = PHASE_LINGERING;
	return shutdown(connection->client.fd, SHUT_WR) == 0 &&
	    set_timer(connection->timer, connection->group->stopping ? JOB_CHECK : LINGER);
}

/* Says whether the connection goes on. */
static bool
take_turn(struct connection *connection)
{
	struct pipeline *pipeline = &connection->pipeline;
	const bool had_job = pipeline->job != NULL;
	const enum pipeline_state state = pipeline_run(pipeline);

	executor_release(pipeline->host->executor);
	if (state == PIPELINE_NEEDS_INPUT && !expects_input(connection))
		pipeline->closed = true;
	if (!flush(connection))
		return false;
	const bool sending = buffer_length(&pipeline->out) > 0;
	const bool runnable = state == PIPELINE_YIELDED && !pipeline_is_backed_up(pipeline);
	pipeline_trim(pipeline, runnable);
	if (pipeline->closed && !sending && pipeline->job == NULL && !linger(connection))
		return false;
	return watch(connection->readable, &connection->reading,
	           !pipeline->input_ended && (state == PIPELINE_NEEDS_INPUT || pipeline->closed)) &&
	    watch(connection->writable, &connection->writing, sending) &&
	    /* A timer, as an event made active would run again before anyone else is polled. */
	    (!runnable || set_timer(connection->resume, 0)) &&
	    (had_job || pipeline->job == NULL || set_timer(connection->timer, JOB_CHECK));
}

/* It may free the connection. */
static void
advance(struct connection *connection)
{
	if (connection->phase == PHASE_GONE || !take_turn(connection)) {
		drop(connection);
	} else if (connection->active && connection->client.idle_timeout > 0) {
		connection->last_active = clock_now();
		connection->active = false;
	}
}

static void
on_ready(evutil_socket_t fd, short what, void *context)
{
	(void)fd;
	if ((what & EV_READ) && !receive(context))
		drop(context);
	else
		advance(context);
}

/* A Unix socket shows this at once. On TCP only a reset does, and the deadline bounds the rest. */
static bool
has_hung_up(const struct connection *connection)
{
	struct pollfd probe = { .fd = connection->client.fd };

	return poll(&probe, 1, 0) > 0;
}

/* An old job is looked at less often, as there may be thousands. */
static bool
check_job(struct connection *connection)
{
	const uint64_t age = clock_now() - connection->pipeline.job->started;
	const uint64_t left = pipeline_check_deadline(&connection->pipeline);
	const uint64_t wait = MIN(MAX(age / 8, JOB_CHECK), JOB_CHECK_MOST);

	return !has_hung_up(connection) &&
	    set_timer(connection->timer, left > 0 ? MIN(left, wait) : JOB_CHECK);
}

/* The one timer watches whichever matters: the lingering, the job or the idleness. */
static bool
check_time(struct connection *connection)
{
	const uint64_t allowed = connection->client.idle_timeout;

	if (connection->phase == PHASE_LINGERING)
		return (unsent_bytes(connection) < connection->unsent ||
		           (connection->group->stopping && connection->unsent > 0)) &&
		    set_timer(connection->timer, connection->group->stopping ? JOB_CHECK : LINGER);
	if (connection->pipeline.job != NULL)
		return check_job(connection);
	const uint64_t idle = clock_now() - connection->last_active;
	return allowed == 0 || (idle < allowed && set_timer(connection->timer, allowed - idle));
}

static void
on_timer(evutil_socket_t fd, short what, void *context)
{
	(void)fd;
	(void)what;
	if (check_time(context))
		advance(context);
	else
		drop(context);
}

static void
on_handover(void *context)
{
	struct connection *connection = context;
	const struct new_client *client = &connection->client;
	struct event_base *base = connection->group->base;

	TAILQ_INSERT_TAIL(&connection->group->members, connection, entry);
	connection->readable =
	    event_new(base, client->fd, EV_READ | EV_PERSIST, on_ready, connection);
	connection->writable =
	    event_new(base, client->fd, EV_WRITE | EV_PERSIST, on_ready, connection);
	connection->resume = evtimer_new(base, on_ready, connection);
	connection->timer = evtimer_new(base, on_timer, connection);
	if (client->refusal != NULL) {
		counter_add(&connection->group->host.executor->errors[client->refusal->code], 1);
		reply_error(&connection->pipeline.out, client->refusal);
		connection->pipeline.closed = true;
	}
	if (connection->readable && connection->writable && connection->resume &&
	    connection->timer &&
	    (client->idle_timeout == 0 || set_timer(connection->timer, client->idle_timeout)))
		on_ready(client->fd, EV_READ, connection);
	else
		drop(connection);
}

static void
on_job_output(void *context)
{
	((struct connection *)context)->active = true;
	advance(context);
}

bool
connection_hand_over(const struct new_client *client, struct connection_group *group)
{
	struct connection *connection = malloc(sizeof(*connection));

	if (connection == NULL)
		return false;
	*connection = (struct connection){ *client, group, PHASE_OPEN, .active = true,
		.pipeline = { &group->host, on_job_output, connection,
		    .peer = &connection->client.peer },
		.handover = { .deliver = on_handover, .context = connection } };
	session_init(&connection->pipeline.session, group->host.executor->service,
	    peer_may_reload(&client->peer));
	group->load++;
	mailbox_post(group->host.jobs.mailbox, &connection->handover);
	return true;
}

void
connection_group_stop(struct connection_group *group, enum stop_step step)
{
	struct connection *connection, *next;

	group->stopping = true;
	TAILQ_FOREACH_SAFE (connection, &group->members, entry, next) {
		if (step == STOP_FINISH && connection->phase != PHASE_GONE)
			connection->unread = waiting_bytes(connection) +
			    (is_tcp(connection) ? TCP_IN_FLIGHT_BYTES : 0);
		if (step == STOP_CANCEL)
			pipeline_cancel(&connection->pipeline);
		if (step == STOP_DROP)
			drop(connection);
		else
			advance(connection);
	}
	end_loop_if_stopped(group);
}
