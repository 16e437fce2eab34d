/*
 * A connection to the daemon: sends requests, one at a time or in a stream, and reads the replies.
 */
#include "client/connection.h"

#include <sys/socket.h>
#include <sys/wait.h>

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <unistd.h>

#include "client/input.h"
#include "client/output.h"
#include "proto/bounds.h"
#include "proto/clock.h"
#include "proto/files/file.h"

/* ---- One request at a time ---- */

enum {
	READ_BYTES = 128 << 10,
	AHEAD_BYTES_MAX = 1 << 20, /* read from a connection whose replies are not yet wanted */
	TICK_MILLISECONDS = 100,
	REPLY_MIB_MAX = 1024
};

/* Sends DICT or RULES, unless there is nothing to choose. */
static void
send_choice(struct connection *connection, const char *verb, const char *name, struct text keys)
{
	if (name == NULL && keys.length == 0)
		return;
	require_one_token(name != NULL ? name : "");
	connection_ask_ok(
	    connection, "%s%.*s -- %s", verb, TEXT_ARGS(keys), name != NULL ? name : "");
}

void
connection_open(struct connection *connection, const struct daemon_choice *choice)
{
	*connection = (struct connection){ .timeout = choice->timeout };
	connection->peer = daemon_connect(choice);
	send_choice(
	    connection, "DICT", daemon_dict_is_file(choice) ? NULL : choice->dict, TEXT(""));
	send_choice(connection, "DICT", choice->dict_key, TEXT(""));
	send_choice(connection, "RULES", choice->preset, buffer_text(&choice->rule_keys));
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

/*
 * Ends the request in `out`. The daemon closes a connection whose line looks like HTTP, so such a
 * line gets a full stop. It is a bad request either way, and now it gets an ordinary error.
 */
static void
end_request(struct connection *connection)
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

/* Takes the next reply, if all of it has come. */
static bool
take_reply(struct connection *connection, struct reply *reply)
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
		if (!reply->ok && text_is(reply->code, "full"))
			require_ok(reply);
		buffer_consume(&connection->in, connection->scanned);
		connection->scanned = 0;
		return true;
	}
	if (input.length >> 20 >= REPLY_MIB_MAX)
		fail_not_protocol(connection, input);
	return false;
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
	if (connection->ended)
		fail_closed(connection);
	if (connection->silent_since == 0)
		connection->silent_since = clock_now();
	else if (connection->timeout > 0 &&
	    clock_now() - connection->silent_since >= connection->timeout)
		fail("timeout", "%s has not answered for %g s; raise --timeout to wait longer",
		    connection->peer.name.text, clock_seconds(connection->timeout));
	if (connection->watch != NULL)
		connection->watch(connection->watcher, TEXT(""));
}

/*
 * Sends and receives on the connections until something happens there or on standard input, if that
 * is wanted; and says whether input is ready. `awaited` is the connection that owes the next reply,
 * or NULL.
 */
static bool
wait_for_traffic(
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
	if (poll(waits, (nfds_t)count + 1, awaited != NULL ? TICK_MILLISECONDS : -1) < 0 &&
	    errno != EINTR)
		fail("connection", "cannot wait for the daemon: %s", strerror(errno));
	for (size_t i = 0; i < count; i++)
		if (waits[i].revents & ~POLLOUT)
			receive(&connections[i]);
	return waits[count].revents != 0;
}

struct reply
connection_send(struct connection *connection)
{
	struct reply reply;

	end_request(connection);
	while (!take_reply(connection, &reply))
		wait_for_traffic(connection, 1, connection, false);
	return reply;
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

/* ---- Streams of requests ---- */

enum {
	UNSENT_BYTES_MAX = 128 << 10,
	IN_FLIGHT_MAX = 1 << 14,
	ITEM_BYTES_KEPT = WORD_LETTERS_MAX + 1,
};

static bool
next_item(struct stream *stream, struct input_lines *input, struct text *item)
{
	if (stream->next != NULL) {
		stream->ended = !stream->next(stream->context, item);
		return !stream->ended;
	}
	if (!input_lines_take(input, item)) {
		stream->ended = input->ended;
		return false;
	}
	if (item->length <= REQUEST_BYTES_MAX)
		*item = stream->raw ? line_content(*item) : text_trim_unicode(line_content(*item));
	return true;
}

/* The connection that carries the item with that number. */
static struct connection *
connection_of(const struct stream *stream, uint64_t index)
{
	if (stream->connection_count == 1)
		return stream->connections;
	return &stream->connections[index % stream->connection_count];
}

static bool
has_room(const struct stream *stream)
{
	return !stream->ended && stream->asked - stream->answered < IN_FLIGHT_MAX &&
	    buffer_length(&connection_of(stream, stream->asked)->out) < UNSENT_BYTES_MAX;
}

/* Queues an item, after its length, until its reply comes. */
static void
push_item(struct buffer *items, struct text item)
{
	const uint16_t length =
	    (uint16_t)(item.length < ITEM_BYTES_KEPT ? item.length : ITEM_BYTES_KEPT);

	buffer_add(items, (struct text){ (const char *)&length, sizeof(length) });
	buffer_add(items, text_first(item, length));
	require_buffer(items);
}

/* Takes the oldest item from the queue. */
static struct text
pop_item(struct buffer *items)
{
	const struct text all = buffer_text(items);
	uint16_t length;

	memcpy(&length, all.at, sizeof(length));
	buffer_consume(items, sizeof(length) + length);
	return text_first(text_after(all, sizeof(length)), length);
}

static void
add_requests(struct stream *stream, struct input_lines *input, struct buffer *items)
{
	struct text item;

	while (has_room(stream) && next_item(stream, input, &item)) {
		struct connection *connection = connection_of(stream, stream->asked);
		if (!stream->request(stream->context, item, &connection->out))
			continue;
		if (stream->raw)
			buffer_add_byte(&connection->out, '\n');
		else
			end_request(connection);
		push_item(items, item);
		stream->asked++;
	}
}

static void
take_replies(struct stream *stream, struct buffer *items)
{
	struct reply reply;

	while (stream->answered < stream->asked &&
	    take_reply(connection_of(stream, stream->answered), &reply)) {
		stream->answered++;
		stream->answer(stream->context, pop_item(items), &reply);
	}
}

void
stream_run(struct stream *stream)
{
	const bool shows_progress =
	    stream->unit != NULL && (stream->next != NULL || !isatty(STDIN_FILENO));
	struct input_lines input = { .ended = false };
	struct buffer items = { 0 };

	add_requests(stream, &input, &items);
	while (!stream->ended || stream->answered < stream->asked) {
		struct connection *awaited = stream->answered < stream->asked
		    ? connection_of(stream, stream->answered)
		    : NULL;
		const bool wants_input = stream->next == NULL && !input.ended && has_room(stream);
		if (wait_for_traffic(
		        stream->connections, stream->connection_count, awaited, wants_input))
			input_lines_read(&input);
		take_replies(stream, &items);
		add_requests(stream, &input, &items);
		if (shows_progress)
			progress_show("%" PRIu64 " %s", stream->answered, stream->unit);
	}
	input_lines_free(&input);
	buffer_free(&items);
}
