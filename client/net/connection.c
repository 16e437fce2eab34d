#include "client/net/connection.h"

#include <sys/socket.h>
#include <sys/wait.h>

#include <errno.h>
#include <unistd.h>

#include "client/output/output.h"
#include "proto/line.h"
#include "proto/util/clock.h"

#define TIMEOUT_DEFAULT (60 * SECOND)

enum {
	READ_BYTES = 128 << 10,
	AHEAD_BYTES_MAX = 1 << 20,
	TICK_MILLISECONDS = 100,
	REPLY_MIB_MAX = 1024
};

static uint64_t
timeout_of(const struct client *client)
{
	if (client->has_timeout)
		return client->timeout;
	return client->command->is_open_ended && client->time_key == 0
	    ? 0
	    : TIMEOUT_DEFAULT + client->time_key;
}

static void
prepare(struct link *link, const char *verb, const char *name, struct text keys)
{
	if (name == NULL && keys.length == 0)
		return;
	require_one_token(name != NULL ? name : "");
	const struct reply reply =
	    link_ask(link, "%s%.*s -- %s", verb, TEXT_ARGS(keys), name != NULL ? name : "");
	reply_require_ok(&reply);
}

void
link_open(struct link *link, const struct client *client)
{
	*link = (struct link){ .timeout = timeout_of(client) };
	link->peer = connect_daemon(client, link->timeout);
	prepare(link, "DICT", connect_dict_is_file(client) ? NULL : client->dict, TEXT(""));
	prepare(link, "DICT", client->dict_key, TEXT(""));
	prepare(link, "RULES", client->preset, buffer_text(&client->rule_keys));
}

void
link_close(struct link *link)
{
	close(link->peer.fd);
	if (link->peer.child > 0)
		waitpid(link->peer.child, NULL, 0);
	buffer_free(&link->in);
	buffer_free(&link->out);
}

/* A request that ended as a line of HTTP does would cost the connection; it is wrong anyway. */
void
link_end_request(struct link *link)
{
	const struct text sent = buffer_text(&link->out);
	const size_t tail = sent.length < 64 ? sent.length : 64;
	struct text end = line_content(text_after(sent, sent.length - tail));

	if (end.length > 0 && ascii_is_digit(text_byte(end, end.length - 1)) &&
	    line_looks_like_http(end))
		buffer_add_byte(&link->out, '.');
	buffer_add_byte(&link->out, '\n');
}

/* A private daemon that could not start has said why, on our own standard error. */
static _Noreturn void
report_gone(struct link *link)
{
	int status = 0;

	if (link->peer.child > 0 && waitpid(link->peer.child, &status, 0) > 0 &&
	    WIFEXITED(status) && WEXITSTATUS(status) != 0)
		fail_already_told(
		    "connection", "the private daemon could not start; see standard error");
	fail("connection", "%s closed the connection before it had answered", link->peer.name.text);
}

static _Noreturn void
report_stranger(const struct link *link, struct text line)
{
	fail("connection", "%s does not speak the protocol: it said %s", link->peer.name.text,
	    quote(line).text);
}

bool
link_take(struct link *link, struct reply *reply)
{
	const struct text input = buffer_text(&link->in);
	struct text rest = text_after(input, link->scanned), line;

	while (text_split(&rest, '\n', &line) && rest.at != NULL) {
		const struct text data = text_first(input, link->scanned);
		link->scanned += line.length + 1;
		if (line.length > 1 && line.at[0] == '*' && line.at[1] == ' ') {
			if (link->watch != NULL)
				link->watch(link->watcher, line);
			continue;
		}
		if (!reply_parse(reply, data, line))
			report_stranger(link, line);
		if (!reply->ok && text_is(reply->code, "full"))
			reply_require_ok(reply);
		buffer_consume(&link->in, link->scanned);
		link->scanned = 0;
		return true;
	}
	if (input.length >> 20 >= REPLY_MIB_MAX)
		report_stranger(link, input);
	return false;
}

static void
transmit(struct link *link)
{
	const struct text pending = buffer_text(&link->out);

	require_memory(link->out.failed ? NULL : link);
	const ssize_t sent =
	    pending.length > 0 ? send(link->peer.fd, pending.at, pending.length, MSG_NOSIGNAL) : 0;
	/* If the daemon has closed, what it said first is still to be read, and tells why. */
	if (sent >= 0 || (errno != EAGAIN && errno != EINTR))
		buffer_consume(&link->out, sent >= 0 ? (size_t)sent : pending.length);
}

static void
receive(struct link *link)
{
	char *room = require_memory(buffer_reserve(&link->in, READ_BYTES));
	const ssize_t count = recv(link->peer.fd, room, READ_BYTES, 0);

	if (count > 0)
		buffer_commit(&link->in, room + count);
	link->ended = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
	link->last_heard = 0;
}

/* The silence counts from when we began to wait, not from when we last had something to ask. */
static void
check_awaited(struct link *link)
{
	if (link->ended)
		report_gone(link);
	if (link->last_heard == 0)
		link->last_heard = clock_now();
	else if (link->timeout > 0 && clock_now() - link->last_heard >= link->timeout)
		fail("timeout", "%s has not answered for %g s; raise --timeout to wait longer",
		    link->peer.name.text, clock_seconds(link->timeout));
	if (link->watch != NULL)
		link->watch(link->watcher, TEXT(""));
}

bool
link_wait(struct link *links, size_t count, struct link *awaited, bool wants_input)
{
	struct pollfd waits[JOBS_MAX + 1];

	for (size_t i = 0; i < count; i++) {
		struct link *link = &links[i];
		transmit(link);
		const bool reads = link == awaited || buffer_length(&link->in) < AHEAD_BYTES_MAX;
		const short events =
		    (short)((reads ? POLLIN : 0) | (buffer_length(&link->out) > 0 ? POLLOUT : 0));
		waits[i] =
		    (struct pollfd){ link->ended || events == 0 ? -1 : link->peer.fd, events, 0 };
	}
	waits[count] = (struct pollfd){ wants_input ? STDIN_FILENO : -1, POLLIN, 0 };
	output_flush();
	if (awaited != NULL)
		check_awaited(awaited);
	if (poll(waits, count + 1, awaited != NULL ? TICK_MILLISECONDS : -1) < 0 && errno != EINTR)
		fail("connection", "cannot wait for the daemon: %s", strerror(errno));
	for (size_t i = 0; i < count; i++)
		if (waits[i].revents & ~POLLOUT)
			receive(&links[i]);
	return waits[count].revents != 0;
}

struct reply
link_ask(struct link *link, const char *format, ...)
{
	struct reply reply;
	va_list arguments;

	va_start(arguments, format);
	buffer_vprintf(&link->out, format, arguments);
	va_end(arguments);
	link_end_request(link);
	while (!link_take(link, &reply))
		link_wait(link, 1, link, false);
	return reply;
}
