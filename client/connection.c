/* A connection to the daemon: sends requests, and reads the replies. */
#include "client/connection.h"

#include <sys/param.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "client/output.h"
#include "proto/bounds.h"
#include "proto/clock.h"
#include "proto/files/file.h"

enum {
	READ_BYTES = 128 << 10,
	AHEAD_BYTES_MAX = 1 << 20, /* read from a connection whose replies are not yet wanted */
	TICK_MILLISECONDS = 100,
	REPLY_MIB_MAX = 1024
};

/* ---- Sending and receiving ---- */

/*
 * Ends the request in `out`. The daemon closes a connection whose line looks like HTTP, so such a
 * line gets a full stop. It is a bad request either way, and now it gets an ordinary error.
 */
void
connection_end_request(struct connection *connection)
{
	const struct text sent = buffer_text(&connection->out);
	const size_t tail = sent.length < 64 ? sent.length : 64;
	struct text end = line_content(text_after(sent, sent.length - tail));

	if (end.length > 0 && ascii_is_digit(text_byte(end, end.length - 1)) &&
	    line_looks_like_http(end))
		buffer_add_byte(&connection->out, '.');
	buffer_add_byte(&connection->out, '\n');
}

/* A private daemon that could not start has said why, on our own standard error. */
static _Noreturn void
fail_closed(struct connection *connection)
{
	int status = 0;

	if (connection->peer.child > 0)
		waitpid(connection->peer.child, &status, 0);
	if (WIFEXITED(status) && WEXITSTATUS(status) != 0)
		fail_already_told(
		    "connection", "the private daemon could not start; see standard error");
	fail("connection", "%s closed the connection before it had answered",
	    connection->peer.name.text);
}

static _Noreturn void
fail_not_protocol(const struct connection *connection, struct text line)
{
	fail("connection", "%s does not speak the protocol: it said %s", connection->peer.name.text,
	    quote(line).text);
}

/* As connection_take_reply(), but ERR full is a reply like any other. */
static bool
take_any_reply(struct connection *connection, struct reply *reply)
{
	const struct text input = buffer_text(&connection->in);
	struct text rest = text_after(input, connection->scanned), line;

	while (text_split(&rest, '\n', &line) && rest.at != NULL) {
		const struct text data = text_first(input, connection->scanned);
		connection->scanned += line.length + 1;
		if (line.length > 1 && line.at[0] == '*' && line.at[1] == ' ') {
			if (connection->watch != NULL)
				connection->watch(connection->watcher, line);
			continue;
		}
		if (!reply_parse(reply, data, line))
			fail_not_protocol(connection, line);
		buffer_consume(&connection->in, connection->scanned);
		connection->scanned = 0;
		return true;
	}
	if (input.length >> 20 >= REPLY_MIB_MAX)
		fail_not_protocol(connection, input);
	return false;
}

bool
connection_take_reply(struct connection *connection, struct reply *reply)
{
	if (!take_any_reply(connection, reply))
		return false;
	if (!reply->ok && text_is(reply->code, "full"))
		require_ok(reply);
	return true;
}

static void
transmit(struct connection *connection)
{
	const struct text pending = buffer_text(&connection->out);

	require_buffer(&connection->out);
	if (pending.length == 0)
		return;
	const ssize_t sent = send(connection->peer.fd, pending.at, pending.length, MSG_NOSIGNAL);
	/* If the daemon has closed, drop the requests. Its last reply, still unread, says why. */
	if (sent >= 0)
		buffer_consume(&connection->out, (size_t)sent);
	else if (errno != EAGAIN && errno != EINTR)
		buffer_consume(&connection->out, pending.length);
}

static void
receive(struct connection *connection)
{
	char *room = require_memory(buffer_reserve(&connection->in, READ_BYTES));
	const ssize_t count = recv(connection->peer.fd, room, READ_BYTES, 0);

	if (count > 0)
		buffer_commit(&connection->in, room + count);
	connection->ended = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
	connection->silent_since = 0;
}

/* Fails if the connection that owes a reply has closed, or has been silent for too long. */
static void
check_awaited(struct connection *connection)
{
	const uint64_t timeout = connection->choice->timeout;

	if (connection->ended)
		fail_closed(connection);
	if (connection->silent_since == 0)
		connection->silent_since = clock_now();
	else if (timeout > 0 && clock_now() - connection->silent_since >= timeout)
		fail("timeout", "%s has not answered for %g s; raise --timeout to wait longer",
		    connection->peer.name.text, clock_seconds(timeout));
	if (connection->watch != NULL)
		connection->watch(connection->watcher, TEXT(""));
}

bool
connections_wait(struct connection *const *connections, size_t count, struct connection *awaited,
    bool wants_input)
{
	struct pollfd waits[CONNECTIONS_MAX + 1];

	for (size_t i = 0; i < count; i++) {
		struct connection *connection = connections[i];
		transmit(connection);
		const bool reads =
		    connection == awaited || buffer_length(&connection->in) < AHEAD_BYTES_MAX;
		const short events = (short)((reads ? POLLIN : 0) |
		    (buffer_length(&connection->out) > 0 ? POLLOUT : 0));
		waits[i] =
		    (struct pollfd){ connection->ended || events == 0 ? -1 : connection->peer.fd,
			    events, 0 };
	}
	waits[count] = (struct pollfd){ wants_input ? STDIN_FILENO : -1, POLLIN, 0 };
	output_flush();
	if (awaited != NULL)
		check_awaited(awaited);
	if (poll(waits, (nfds_t)count + 1, awaited != NULL ? TICK_MILLISECONDS : -1) < 0 &&
	    errno != EINTR)
		fail("connection", "cannot wait for the daemon: %s", strerror(errno));
	for (size_t i = 0; i < count; i++)
		if (waits[i].revents & ~POLLOUT)
			receive(connections[i]);
	return waits[count].revents != 0;
}

/* ---- One request at a time ---- */

struct reply
connection_await(struct connection *connection)
{
	struct reply reply;

	while (!connection_take_reply(connection, &reply))
		connections_wait(&connection, 1, connection, false);
	return reply;
}

struct reply
connection_send(struct connection *connection)
{
	connection_end_request(connection);
	return connection_await(connection);
}

struct reply
connection_ask(struct connection *connection, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	buffer_vprintf(&connection->out, format, arguments);
	va_end(arguments);
	return connection_send(connection);
}

struct reply
connection_ask_ok(struct connection *connection, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	buffer_vprintf(&connection->out, format, arguments);
	va_end(arguments);
	const struct reply reply = connection_send(connection);
	require_ok(&reply);
	return reply;
}

/* ---- Opening and closing ---- */

/* Writes DICT or RULES, unless there is nothing to choose. */
static void
write_choice(struct connection *connection, const char *verb, const char *name, struct text keys)
{
	if (name == NULL && keys.length == 0)
		return;
	require_one_token(name != NULL ? name : "");
	buffer_printf(
	    &connection->out, "%s%.*s -- %s", verb, TEXT_ARGS(keys), name != NULL ? name : "");
	connection_end_request(connection);
	connection->owed++;
}

static void
write_choices(struct connection *connection)
{
	const struct daemon_choice *choice = connection->choice;

	write_choice(
	    connection, "DICT", daemon_dict_is_file(choice) ? NULL : choice->dict, TEXT(""));
	write_choice(connection, "DICT", choice->dict_key, TEXT(""));
	write_choice(connection, "RULES", choice->preset, buffer_text(&choice->rule_keys));
}

void
connection_open(struct connection *connection, const struct daemon_choice *choice)
{
	*connection = (struct connection){ daemon_connect(choice), .choice = choice };
	for (write_choices(connection); connection->owed > 0; connection->owed--) {
		const struct reply reply = connection_await(connection);
		require_ok(&reply);
	}
}

bool
connection_begin_joining(struct connection *connection, struct connection *first)
{
	*connection = (struct connection){ .choice = first->choice };
	if (first->has_words || !daemon_connect_again(&connection->peer, &first->peer))
		return false;
	write_choices(connection);
	buffer_add(&connection->out, TEXT("VERSION\n"));
	connection->owed++;
	return true;
}

uint64_t
connection_finish_joining(struct connection *connection)
{
	struct reply reply;

	while (!connection->ended && take_any_reply(connection, &reply)) {
		connection->ended = !reply.ok;
		if (reply.ok && --connection->owed == 0)
			return MAX(reply_number(reply.fields, FIELD_THREADS), 1);
	}
	return 0;
}

void
connection_close(struct connection *connection)
{
	daemon_disconnect(&connection->peer);
	buffer_free(&connection->in);
	buffer_free(&connection->out);
}
