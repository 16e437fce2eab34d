/*
 * The connections, and the event loops that own them. They use plain events and buffers of their
 * own, because libevent's bufferevents read only 4 KiB a turn, and spin at a read watermark. An
 * idle connection holds no buffer at all.
 */
#include "connection.h"

#include <sys/ioctl.h>
#include <sys/param.h>
#include <sys/socket.h>

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "log.h"
#include "proto/clock.h"
#include "proto/system.h"
#include "thread.h"
#include "verbs/reply.h"

/* The least and the most time between two looks at a job's client and deadline. */
#define JOB_CHECK (20 * MILLISECOND)
#define JOB_CHECK_MOST (500 * MILLISECOND)

/* How long a closing connection waits for a client that takes no more of its replies. */
#define LINGER (2 * SECOND)

/* How long a stop waits for requests to finish, and then for the errors of the rest to be sent. */
#define STOP_FINISH_WAIT (5 * SECOND)
#define STOP_CANCEL_WAIT (SECOND / 2)

enum { LOW_MEMORY_READ_BYTES = 4 << 10 };

/* What a TCP client may have sent that still waits in its own kernel, at Linux's default. */
enum { TCP_IN_FLIGHT_BYTES = 4 << 20 };

enum phase {
	PHASE_OPEN,
	PHASE_LINGERING, /* all is sent, and our side is shut */
	PHASE_GONE,      /* the socket is closed, but a worker still has the session */
};

struct connection {
	struct new_client client;
	struct loop *loop;
	enum phase phase;
	struct event *readable, *writable, *resume, *timer;
	bool reading, writing; /* whether the first two events are being watched */
	bool active;           /* bytes have moved since `last_active` was set */
	uint64_t last_active;
	int unsent;    /* the bytes in the kernel, when linger() last looked */
	size_t unread; /* in a stop: the most that was sent before it, and is still to be read */
	struct pipeline pipeline;
	struct message handover;
	TAILQ_ENTRY(connection) entry;
};

/* ---- Sockets and events ---- */

static bool
is_tcp(const struct connection *connection)
{
	return connection->client.peer.kind == PEER_TCP;
}

/* What the kernel has taken from us, but a TCP client has not yet acknowledged; -1 if unknown. */
static int
unsent_bytes(const struct connection *connection)
{
	return is_tcp(connection) ? system_unsent_bytes(connection->client.fd) : 0;
}

/* What the kernel has received, but we have not yet read. */
static size_t
waiting_bytes(const struct connection *connection)
{
	int count = 0;

	if (ioctl(connection->client.fd, FIONREAD, &count) != 0)
		return 0;
	return (size_t)count;
}

/* Whether a call on a socket failed only for now. */
static bool
should_try_again(int error)
{
	return error == EAGAIN || error == EINTR;
}

/*
 * Whether the client has gone. A Unix socket shows this at once, but TCP only after a reset. It
 * tries to send nothing, because on some systems poll(2) takes a half-close for a hang-up.
 */
static bool
has_hung_up(const struct connection *connection)
{
	return send(connection->client.fd, "", 0, MSG_NOSIGNAL) < 0 && !should_try_again(errno);
}

static bool
set_timer(struct event *timer, uint64_t span)
{
	const struct timeval timeout = clock_timeval(span);

	return event_add(timer, &timeout) == 0;
}

/* Starts or stops watching an event, with no call to libevent if nothing changes. */
static bool
set_watching(struct event *event, bool *watching, bool wanted)
{
	if (*watching == wanted)
		return true;
	*watching = wanted;
	if (wanted)
		return event_add(event, NULL) == 0;
	return event_del(event) == 0;
}

/* ---- Closing ---- */

static void
end_loop_if_stopped(struct loop *loop)
{
	if (loop->stopping && TAILQ_EMPTY(&loop->connections))
		event_base_loopbreak(loop->base);
}

static void
destroy(struct connection *connection)
{
	struct loop *loop = connection->loop;

	TAILQ_REMOVE(&loop->connections, connection, entry);
	pipeline_free(&connection->pipeline);
	free(connection);
	loop->load--;
	end_loop_if_stopped(loop);
}

static void
close_socket(struct connection *connection)
{
	struct event *const events[] = { connection->readable, connection->writable,
		connection->resume, connection->timer };

	for (size_t i = 0; i < COUNT_OF(events); i++)
		if (events[i] != NULL)
			event_free(events[i]);
	/* Lower the count first, so that a client that sees the close can connect again at once. */
	atomic_fetch_sub(connection->client.counter, 1);
	close(connection->client.fd);
	connection->phase = PHASE_GONE;
}

/* Closes the socket at once. The connection is freed now, or else when its job ends. */
static void
drop(struct connection *connection)
{
	if (connection->phase != PHASE_GONE)
		close_socket(connection);
	connection->pipeline.session.has_hung_up = true;
	pipeline_cancel(&connection->pipeline);
	if (connection->pipeline.job == NULL)
		destroy(connection);
}

/* Sets the time of the next look at a lingering connection. A stop looks more often. */
static bool
set_linger_timer(struct connection *connection)
{
	return set_timer(connection->timer, connection->loop->stopping ? JOB_CHECK : LINGER);
}

/*
 * Begins to close a connection that has sent everything. Closing a socket with unread input resets
 * it, and destroys the replies that are on their way. So we shut our side, and discard input until
 * the client shuts its own, or for a bounded time. Returns false if there is no need to wait.
 */
static bool
linger(struct connection *connection)
{
	connection->unsent = unsent_bytes(connection);
	if (connection->pipeline.input_ended ||
	    (connection->loop->stopping && connection->unsent == 0))
		return false;
	if (connection->phase == PHASE_LINGERING)
		return true;
	connection->phase = PHASE_LINGERING;
	if (shutdown(connection->client.fd, SHUT_WR) != 0)
		return false;
	return set_linger_timer(connection);
}

/* ---- A connection's turn. If a step returns false, the connection is dropped. ---- */

static bool
send_output(struct connection *connection)
{
	const struct text pending = buffer_text(&connection->pipeline.out);

	if (connection->pipeline.out.failed)
		return false;
	if (pending.length == 0)
		return true;
	const ssize_t sent = send(connection->client.fd, pending.at, pending.length, MSG_NOSIGNAL);
	if (sent < 0)
		return should_try_again(errno);
	buffer_consume(&connection->pipeline.out, (size_t)sent);
	connection->active = true;
	return true;
}

static bool
receive_input(struct connection *connection)
{
	char *bytes = connection->loop->incoming;
	const size_t most = pipeline_is_short_of_memory(&connection->pipeline)
	    ? LOW_MEMORY_READ_BYTES
	    : CONNECTION_READ_BYTES;
	const ssize_t count = recv(connection->client.fd, bytes, most, 0);

	if (count < 0)
		return should_try_again(errno);
	connection->pipeline.input_ended = count == 0;
	connection->unread -= MIN(connection->unread, (size_t)count);
	if (connection->pipeline.closed)
		return true;
	buffer_add(&connection->pipeline.in, (struct text){ bytes, (size_t)count });
	connection->active = true;
	return !connection->pipeline.in.failed;
}

/* Whether to wait for more input. A stop waits only for what was sent before it began. */
static bool
expects_input(const struct connection *connection)
{
	if (connection->pipeline.input_ended)
		return false;
	if (!connection->loop->stopping)
		return true;
	return connection->unread > 0 && waiting_bytes(connection) > 0;
}

/* Runs some requests, sends their replies, and chooses what to wait for next. */
static bool
take_turn(struct connection *connection)
{
	struct pipeline *pipeline = &connection->pipeline;
	const bool had_job = pipeline->job != NULL;
	const enum pipeline_state state = pipeline_run(pipeline);

	executor_release(pipeline->host->executor);
	if (state == PIPELINE_NEEDS_INPUT && !expects_input(connection))
		pipeline->closed = true;
	if (!send_output(connection))
		return false;
	const bool sending = buffer_length(&pipeline->out) > 0;
	const bool runnable = state == PIPELINE_YIELDED && !pipeline_is_backed_up(pipeline);
	pipeline_trim(pipeline, runnable);
	const bool finished = pipeline->closed && !sending && pipeline->job == NULL;
	if (finished && !linger(connection))
		return false;

	const bool receiving =
	    !pipeline->input_ended && (state == PIPELINE_NEEDS_INPUT || pipeline->closed);
	if (!set_watching(connection->readable, &connection->reading, receiving))
		return false;
	if (!set_watching(connection->writable, &connection->writing, sending))
		return false;
	/* Use a timer: an event that is made active would run before others are polled. */
	if (runnable && !set_timer(connection->resume, 0))
		return false;
	if (!had_job && pipeline->job != NULL)
		return set_timer(connection->timer, JOB_CHECK);
	return true;
}

/* Gives the connection a turn, after any event. It may free the connection. */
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
	struct connection *connection = context;

	(void)fd;
	if ((what & EV_READ) && !receive_input(connection))
		drop(connection);
	else
		advance(connection);
}

static void
on_job_output(void *context)
{
	struct connection *connection = context;

	connection->active = true;
	advance(connection);
}

/* ---- The timer, which watches the lingering, or else the job, or else the idle time ---- */

/* Goes on lingering if the client is taking its replies; or, in a stop, if any may be left. */
static bool
check_lingering(struct connection *connection)
{
	const bool is_taking = unsent_bytes(connection) < connection->unsent;

	if (is_taking || (connection->loop->stopping && connection->unsent != 0))
		return set_linger_timer(connection);
	return false;
}

/* Checks the job's deadline and client. There may be many jobs, so old ones are checked less. */
static bool
check_job(struct connection *connection)
{
	const uint64_t age = clock_now() - connection->pipeline.job->ticket.arrived;
	const uint64_t left = pipeline_check_deadline(&connection->pipeline);
	const uint64_t wait = MIN(MAX(age / 8, JOB_CHECK), JOB_CHECK_MOST);

	if (has_hung_up(connection))
		return false;
	return set_timer(connection->timer, left > 0 ? MIN(left, wait) : JOB_CHECK);
}

static bool
check_idle(struct connection *connection)
{
	const uint64_t allowed = connection->client.idle_timeout;
	const uint64_t idle = clock_now() - connection->last_active;

	if (allowed == 0)
		return true;
	if (idle >= allowed)
		return false;
	return set_timer(connection->timer, allowed - idle);
}

static void
on_timer(evutil_socket_t fd, short what, void *context)
{
	struct connection *connection = context;
	bool goes_on;

	(void)fd;
	(void)what;
	if (connection->phase == PHASE_LINGERING)
		goes_on = check_lingering(connection);
	else if (connection->pipeline.job != NULL)
		goes_on = check_job(connection);
	else
		goes_on = check_idle(connection);
	if (goes_on)
		advance(connection);
	else
		drop(connection);
}

/* ---- A new client ---- */

static bool
create_events(struct connection *connection)
{
	const struct new_client *client = &connection->client;
	struct event_base *base = connection->loop->base;

	connection->readable =
	    event_new(base, client->fd, EV_READ | EV_PERSIST, on_ready, connection);
	connection->writable =
	    event_new(base, client->fd, EV_WRITE | EV_PERSIST, on_ready, connection);
	connection->resume = evtimer_new(base, on_ready, connection);
	connection->timer = evtimer_new(base, on_timer, connection);
	if (connection->readable == NULL || connection->writable == NULL ||
	    connection->resume == NULL || connection->timer == NULL)
		return false;
	if (client->idle_timeout > 0)
		return set_timer(connection->timer, client->idle_timeout);
	return true;
}

/* The first thing that the loop's own thread does with a connection. */
static void
on_handover(void *context)
{
	struct connection *connection = context;
	const struct new_client *client = &connection->client;

	TAILQ_INSERT_TAIL(&connection->loop->connections, connection, entry);
	if (client->refusal != NULL) {
		counter_add(&connection->loop->host.executor->errors[client->refusal->code], 1);
		reply_error(&connection->pipeline.out, client->refusal);
		connection->pipeline.closed = true;
	}
	if (create_events(connection))
		on_ready(client->fd, EV_READ, connection);
	else
		drop(connection);
}

bool
loop_add_client(struct loop *loop, const struct new_client *client)
{
	struct connection *connection = malloc(sizeof(*connection));

	if (connection == NULL)
		return false;
	*connection = (struct connection){ *client, loop, PHASE_OPEN, .active = true,
		.pipeline = { &loop->host, on_job_output, connection,
		    .peer = &connection->client.peer },
		.handover = { .deliver = on_handover, .context = connection } };
	session_init(&connection->pipeline.session, loop->host.executor->service,
	    peer_may_reload(&client->peer));
	loop->load++;
	mailbox_post(&loop->mailbox, &connection->handover);
	return true;
}

/* ---- Stopping, in three steps ---- */

/* First, each connection answers the requests that have come, and then closes. */
static void
on_stop(void *context)
{
	struct loop *loop = context;
	struct connection *connection, *next;

	loop->stopping = true;
	set_timer(loop->stop_timer, STOP_FINISH_WAIT);
	TAILQ_FOREACH_SAFE (connection, &loop->connections, entry, next) {
		if (connection->phase != PHASE_GONE)
			connection->unread = waiting_bytes(connection) +
			    (is_tcp(connection) ? TCP_IN_FLIGHT_BYTES : 0);
		advance(connection);
	}
	end_loop_if_stopped(loop);
}

/* Second, the requests that are left get ERR busy. */
static void
cancel_all(struct loop *loop)
{
	struct connection *connection, *next;

	loop->has_cancelled = true;
	set_timer(loop->stop_timer, STOP_CANCEL_WAIT);
	TAILQ_FOREACH_SAFE (connection, &loop->connections, entry, next) {
		pipeline_cancel(&connection->pipeline);
		advance(connection);
	}
}

/* Third, the connections that are left are closed at once. */
static void
drop_all(struct loop *loop)
{
	struct connection *connection, *next;

	TAILQ_FOREACH_SAFE (connection, &loop->connections, entry, next)
		drop(connection);
}

static void
on_stop_timer(evutil_socket_t fd, short what, void *context)
{
	struct loop *loop = context;

	(void)fd;
	(void)what;
	if (!loop->has_cancelled)
		cancel_all(loop);
	else
		drop_all(loop);
	end_loop_if_stopped(loop);
}

/* ---- The loop's thread ---- */

static void
on_probe(void *context)
{
	struct loop *loop = context;

	loop->answered_probe = true;
}

static void *
run_loop(void *context)
{
	const struct loop *loop = context;

	event_base_dispatch(loop->base);
	return NULL;
}

bool
loop_start(struct loop *loop, struct pipeline_host host)
{
	TAILQ_INIT(&loop->connections);
	loop->host = host;
	loop->host.jobs.mailbox = &loop->mailbox;
	loop->answered_probe = true;
	loop->stop = (struct message){ .deliver = on_stop, .context = loop };
	loop->probe = (struct message){ .deliver = on_probe, .context = loop };
	loop->base = event_base_new();
	if (loop->base == NULL || host.executor == NULL)
		return false;
	if (!mailbox_init(&loop->mailbox, loop->base))
		return false;
	loop->stop_timer = evtimer_new(loop->base, on_stop_timer, loop);
	if (loop->stop_timer == NULL)
		return false;
	loop->running = thread_start(&loop->thread, "loop", run_loop, loop);
	return loop->running;
}

bool
loop_is_alive(struct loop *loop)
{
	const bool answered = atomic_exchange(&loop->answered_probe, false);

	mailbox_post(&loop->mailbox, &loop->probe);
	return answered;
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
	if (loop->stop_timer != NULL)
		event_free(loop->stop_timer);
	mailbox_free(&loop->mailbox);
	if (loop->base != NULL)
		event_base_free(loop->base);
}
