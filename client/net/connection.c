#include "client/net/connection.h"

#include <sys/socket.h>
#include <sys/wait.h>

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "client/output/fail.h"
#include "proto/line.h"
#include "proto/util/clock.h"

enum {
	READ_BYTES = 128 << 10,
	AHEAD_BYTES_MAX = 1 << 20,
	TICK_MILLISECONDS = 100,
	REPLY_MIB_MAX = 1024
};

static void
prepare(struct connection *connection, const char *verb, const char *name, struct text keys)
{
	if (name == NULL && keys.length == 0)
		return;
	require_one_token(name != NULL ? name : "");
	const struct reply reply = connection_ask(
	    connection, "%s%.*s -- %s", verb, TEXT_ARGS(keys), name != NULL ? name : "");
	require_ok(&reply);
}

void
connection_open(struct connection *connection, const struct daemon_choice *choice)
{
	*connection = (struct connection){ .timeout = choice->timeout };
	connection->peer = find_daemon(choice);
	prepare(
	    connection, "DICT", find_daemon_dict_is_file(choice) ? NULL : choice->dict, TEXT(""));
	prepare(connection, "DICT", choice->dict_key, TEXT(""));
	prepare(connection, "RULES", choice->preset, buffer_text(&choice->rule_keys));
}

void
connection_close(struct connection *connection)
{
	close(connection->peer.fd);
	if (connection->peer.child > 0)
		waitpid(connection->peer.child, NULL, 0);
	buffer_free(&connection->in);
	buffer_free(&connection->out);
}

/* A request that ended as a line of HTTP does would cost the connection; it is wrong anyway. */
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
report_gone(struct connection *connection)
{
	int status = 0;

	if (connection->peer.child > 0 && waitpid(connection->peer.child, &status, 0) > 0 &&
	    WIFEXITED(status) && WEXITSTATUS(status) != 0)
		fail_already_told(
		    "connection", "the private daemon could not start; see standard error");
	fail("connection", "%s closed the connection before it had answered",
	    connection->peer.name.text);
}

static _Noreturn void
report_stranger(const struct connection *connection, struct text line)
{
	fail("connection", "%s does not speak the protocol: it said %s", connection->peer.name.text,
	    quote(line).text);
}

bool
connection_take(struct connection *connection, struct reply *reply)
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
			report_stranger(connection, line);
		if (!reply->ok && text_is(reply->code, "full"))
			require_ok(reply);
		buffer_consume(&connection->in, connection->scanned);
		connection->scanned = 0;
		return true;
	}
	if (input.length >> 20 >= REPLY_MIB_MAX)
		report_stranger(connection, input);
	return false;
}

static void
transmit(struct connection *connection)
{
	const struct text pending = buffer_text(&connection->out);

	require_memory(connection->out.failed ? NULL : connection);
	const ssize_t sent = pending.length > 0
	    ? send(connection->peer.fd, pending.at, pending.length, MSG_NOSIGNAL)
	    : 0;
	/* If the daemon has closed, what it said first is still to be read, and tells why. */
	if (sent >= 0 || (errno != EAGAIN && errno != EINTR))
		buffer_consume(&connection->out, sent >= 0 ? (size_t)sent : pending.length);
}

static void
receive(struct connection *connection)
{
	char *room = require_memory(buffer_reserve(&connection->in, READ_BYTES));
	const ssize_t count = recv(connection->peer.fd, room, READ_BYTES, 0);

	if (count > 0)
		buffer_commit(&connection->in, room + count);
	connection->ended = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
	connection->last_heard = 0;
}

/* The silence counts from when we began to wait, not from when we last had something to ask. */
static void
check_awaited(struct connection *connection)
{
	if (connection->ended)
		report_gone(connection);
	if (connection->last_heard == 0)
		connection->last_heard = clock_now();
	else if (connection->timeout > 0 &&
	    clock_now() - connection->last_heard >= connection->timeout)
		fail("timeout", "%s has not answered for %g s; raise --timeout to wait longer",
		    connection->peer.name.text, clock_seconds(connection->timeout));
	if (connection->watch != NULL)
		connection->watch(connection->watcher, TEXT(""));
}

bool
connection_wait(
    struct connection *connections, size_t count, struct connection *awaited, bool wants_input)
{
	struct pollfd waits[CONNECTIONS_MAX + 1];

	for (size_t i = 0; i < count; i++) {
		struct connection *connection = &connections[i];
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
	if (poll(waits, count + 1, awaited != NULL ? TICK_MILLISECONDS : -1) < 0 && errno != EINTR)
		fail("connection", "cannot wait for the daemon: %s", strerror(errno));
	for (size_t i = 0; i < count; i++)
		if (waits[i].revents & ~POLLOUT)
			receive(&connections[i]);
	return waits[count].revents != 0;
}

struct reply
connection_ask(struct connection *connection, const char *format, ...)
{
	struct reply reply;
	va_list arguments;

	va_start(arguments, format);
	buffer_vprintf(&connection->out, format, arguments);
	va_end(arguments);
	connection_end_request(connection);
	while (!connection_take(connection, &reply))
		connection_wait(connection, 1, connection, false);
	return reply;
}
