/*
 * Plain events and our own buffers: bufferevents read 4 KiB a turn, and spin at a read watermark.
 * A connection with nothing to say holds no buffer at all.
 */
#include "server/connection.h"

#include <sys/ioctl.h>
#include <sys/socket.h>

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "proto/util/clock.h"
#include "service/reply.h"

#define JOB_CHECK (20 * MILLISECOND)
#define LINGER (2 * SECOND)

enum { SCANT_READ_BYTES = 4 << 10 };

static const struct error stopping = { ERROR_BUSY, "the daemon is stopping; try again" };

static void
destroy(struct connection *connection)
{
	struct loop *loop = connection->loop;

	TAILQ_REMOVE(&loop->connections, connection, entry);
	buffer_free(&connection->in);
	buffer_free(&connection->out);
	session_free(&connection->session);
	free(connection);
	loop_note_departure(loop);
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
	atomic_fetch_sub(connection->arrival.counter, 1);
	close(connection->arrival.fd);
	connection->phase = PHASE_GONE;
}

void
connection_drop(struct connection *connection)
{
	if (connection->phase != PHASE_GONE)
		close_socket(connection);
	pipeline_cancel(connection, &stopping);
	if (connection->job == NULL)
		destroy(connection);
}

void
connection_cancel(struct connection *connection)
{
	pipeline_cancel(connection, &stopping);
	if (connection->phase == PHASE_SERVING)
		connection->phase = PHASE_FLUSHING;
	connection_advance(connection);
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
	const struct text pending = buffer_text(&connection->out);

	if (pending.length == 0 || connection->out.failed)
		return !connection->out.failed;
	const ssize_t sent = send(connection->arrival.fd, pending.at, pending.length, MSG_NOSIGNAL);
	if (sent < 0)
		return is_passing(errno);
	buffer_consume(&connection->out, (size_t)sent);
	connection->active = true;
	return true;
}

static bool
receive(struct connection *connection)
{
	char *bytes = connection->loop->incoming;
	const size_t most =
	    pipeline_is_short_of_memory(connection) ? SCANT_READ_BYTES : LOOP_READ_BYTES;
	const ssize_t count = recv(connection->arrival.fd, bytes, most, 0);

	if (count < 0)
		return is_passing(errno);
	connection->input_ended = count == 0;
	if (connection->phase != PHASE_SERVING)
		return true;
	buffer_add(&connection->in, (struct text){ bytes, (size_t)count });
	connection->active = true;
	return !connection->in.failed;
}

/* What the kernel has taken from us, but a TCP client has not yet acknowledged. */
static int
unsent_bytes(const struct connection *connection)
{
	int count = 0;

	return connection->arrival.tcp && ioctl(connection->arrival.fd, TIOCOUTQ, &count) == 0
	    ? count
	    : 0;
}

/*
 * Closing with unread input resets the connection, and destroys replies on their way. So we shut
 * our side, and discard input until the client shuts its own, or for a bounded time.
 */
static bool
linger(struct connection *connection)
{
	connection->unsent = unsent_bytes(connection);
	if (connection->input_ended || (connection->loop->stopping && connection->unsent == 0))
		return false;
	if (connection->phase == PHASE_LINGERING)
		return true;
	connection->phase = PHASE_LINGERING;
	return shutdown(connection->arrival.fd, SHUT_WR) == 0 &&
	    set_timer(connection->timer, connection->loop->stopping ? JOB_CHECK : LINGER);
}

/* While a job runs, the input and the session are the worker's. */
static void
give_back_memory(struct connection *connection, bool busy)
{
	if (connection->job != NULL)
		return;
	if (connection->phase != PHASE_SERVING)
		buffer_free(&connection->in);
	if (!busy) {
		buffer_shrink(&connection->in);
		buffer_shrink(&connection->out);
	}
	connection->session.buffered = connection->in.capacity + connection->out.capacity;
	session_recount(&connection->session);
}

/* Says whether the connection goes on. */
static bool
take_turn(struct connection *connection)
{
	const bool had_job = connection->job != NULL;
	const enum pipeline_state state = pipeline_run(connection);

	executor_release(connection->loop->executor);
	if (state == PIPELINE_NEEDS_INPUT && connection->phase == PHASE_SERVING &&
	    (connection->input_ended || connection->loop->stopping))
		connection->phase = PHASE_FLUSHING;
	if (!flush(connection))
		return false;
	const bool serving = connection->phase == PHASE_SERVING;
	const bool sending = buffer_length(&connection->out) > 0;
	const bool runnable = state == PIPELINE_YIELDED && !pipeline_is_backed_up(connection);
	give_back_memory(connection, runnable);
	if (!serving && !sending && connection->job == NULL && !linger(connection))
		return false;
	return watch(connection->readable, &connection->reading,
	           !connection->input_ended && (state == PIPELINE_NEEDS_INPUT || !serving)) &&
	    watch(connection->writable, &connection->writing, sending) &&
	    /* A timer, as an event made active would run again before anyone else is polled. */
	    (!runnable || set_timer(connection->resume, 0)) &&
	    (had_job || connection->job == NULL || set_timer(connection->timer, JOB_CHECK));
}

void
connection_advance(struct connection *connection)
{
	if (connection->phase == PHASE_GONE || !take_turn(connection)) {
		connection_drop(connection);
	} else if (connection->active && connection->arrival.idle_timeout > 0) {
		connection->last_active = clock_now();
		connection->active = false;
	}
}

static void
on_ready(evutil_socket_t fd, short what, void *context)
{
	(void)fd;
	if ((what & EV_READ) && !receive(context))
		connection_drop(context);
	else
		connection_advance(context);
}

/* A Unix socket shows this at once. On TCP only a reset does, and the deadline bounds the rest. */
static bool
has_hung_up(const struct connection *connection)
{
	struct pollfd probe = { .fd = connection->arrival.fd };

	return poll(&probe, 1, 0) > 0;
}

/* The one timer watches whichever matters: the lingering, the job or the idleness. */
static bool
check_time(struct connection *connection)
{
	const uint64_t allowed = connection->arrival.idle_timeout;

	if (connection->phase == PHASE_LINGERING)
		return (unsent_bytes(connection) < connection->unsent ||
		           (connection->loop->stopping && connection->unsent > 0)) &&
		    set_timer(connection->timer, connection->loop->stopping ? JOB_CHECK : LINGER);
	if (connection->job != NULL) {
		pipeline_check_deadline(connection);
		return !has_hung_up(connection) && set_timer(connection->timer, JOB_CHECK);
	}
	const uint64_t idle = clock_now() - connection->last_active;
	return allowed == 0 || (idle < allowed && set_timer(connection->timer, allowed - idle));
}

static void
on_timer(evutil_socket_t fd, short what, void *context)
{
	(void)fd;
	(void)what;
	if (check_time(context))
		connection_advance(context);
	else
		connection_drop(context);
}

static void
on_handover(void *context)
{
	struct connection *connection = context;
	const struct arrival *arrival = &connection->arrival;
	struct event_base *base = connection->loop->base;

	TAILQ_INSERT_TAIL(&connection->loop->connections, connection, entry);
	connection->readable =
	    event_new(base, arrival->fd, EV_READ | EV_PERSIST, on_ready, connection);
	connection->writable =
	    event_new(base, arrival->fd, EV_WRITE | EV_PERSIST, on_ready, connection);
	connection->resume = evtimer_new(base, on_ready, connection);
	connection->timer = evtimer_new(base, on_timer, connection);
	if (arrival->refusal != NULL) {
		executor_count(&connection->loop->executor->errors[arrival->refusal->code]);
		reply_error(&connection->out, arrival->refusal);
		connection->phase = PHASE_FLUSHING;
	}
	if (connection->readable && connection->writable && connection->resume &&
	    connection->timer &&
	    (arrival->idle_timeout == 0 || set_timer(connection->timer, arrival->idle_timeout)))
		on_ready(arrival->fd, EV_READ, connection);
	else
		connection_drop(connection);
}

bool
connection_hand_over(const struct arrival *arrival, struct loop *loop)
{
	struct connection *connection = malloc(sizeof(*connection));

	if (connection == NULL)
		return false;
	*connection = (struct connection){ *arrival, loop, PHASE_SERVING, .active = true,
		.handover = { .deliver = on_handover, .context = connection } };
	session_init(&connection->session, loop->executor->service, arrival->may_reload);
	loop->load++;
	mailbox_post(&loop->mailbox, &connection->handover);
	return true;
}
