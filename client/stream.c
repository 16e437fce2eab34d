/* Sends a stream of requests over one connection or several, and takes the replies in order. */
#include "client/stream.h"

#include <sys/param.h>

#include <inttypes.h>
#include <unistd.h>

#include "client/input.h"
#include "client/output.h"
#include "proto/bounds.h"
#include "proto/clock.h"
#include "proto/files/file.h"

/* A stream has proved long once its items have had to wait for so long. */
#define LONG_STREAM (2 * MILLISECOND)

enum {
	UNSENT_BYTES_MAX = 128 << 10,
	IN_FLIGHT_MAX = 1 << 14,
	ITEM_BYTES_KEPT = WORD_LETTERS_MAX + 1,
};

/* A stream that is running. */
struct flow {
	struct stream *stream;
	struct input_lines input;
	struct buffer items; /* those whose replies are owed, each after its `struct item` */
	uint64_t full_since; /* when items first had to wait; or 0 */

	/* The first `ready` of the connections take requests. The rest are joining, or were
	 * refused. */
	struct connection *connections[CONNECTIONS_MAX];
	size_t count, ready, wanted;
	struct connection others[CONNECTIONS_MAX];
};

/* ---- Opening more connections ---- */

static void
open_more(struct flow *flow)
{
	while (flow->count < flow->wanted) {
		struct connection *connection = &flow->others[flow->count];
		if (connection_begin_joining(connection, flow->stream->connection))
			flow->connections[flow->count++] = connection;
		else
			flow->wanted = flow->count;
	}
}

/* Unasked, it first opens only one more connection. That learns how many threads there are. */
static void
note_full(struct flow *flow)
{
	if (flow->stream->jobs != JOBS_AUTO || flow->wanted > 0)
		return;
	if (flow->full_since == 0)
		flow->full_since = clock_now();
	else if (clock_now() - flow->full_since >= LONG_STREAM)
		flow->wanted = 2;
}

static void
admit_joined(struct flow *flow)
{
	for (size_t i = flow->ready; i < flow->count; i++) {
		struct connection *connection = flow->connections[i];
		const uint64_t threads = connection_finish_joining(connection);
		if (threads > 0 && flow->stream->jobs == JOBS_AUTO)
			flow->wanted = (size_t)MIN(threads, CONNECTIONS_MAX);
		if (threads == 0 || flow->ready >= flow->wanted)
			continue;
		flow->connections[i] = flow->connections[flow->ready];
		flow->connections[flow->ready++] = connection;
	}
}

/* ---- Requests and replies ---- */

struct item {
	uint16_t length;
	uint16_t connection; /* its index */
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

/* The index of the connection that owes the fewest replies. */
static size_t
least_busy(const struct flow *flow)
{
	size_t best = 0;

	for (size_t i = 1; i < flow->ready; i++)
		if (flow->connections[i]->owed < flow->connections[best]->owed)
			best = i;
	return best;
}

/*
 * How many replies may be owed. A stream that may spread starts slowly, or all of its work could go
 * to the first connection before the others have joined.
 */
static uint64_t
window(const struct flow *flow)
{
	if (flow->stream->jobs == 1)
		return IN_FLIGHT_MAX;
	return MIN(4 * flow->ready + 3 * flow->stream->answered, IN_FLIGHT_MAX);
}

static bool
has_room(const struct flow *flow, size_t connection)
{
	return flow->stream->asked - flow->stream->answered < window(flow) &&
	    buffer_length(&flow->connections[connection]->out) < UNSENT_BYTES_MAX;
}

static void
add_request(struct flow *flow, size_t index, struct text text)
{
	struct stream *stream = flow->stream;
	struct connection *connection = flow->connections[index];
	const struct item item = { (uint16_t)MIN(text.length, ITEM_BYTES_KEPT), (uint16_t)index };

	if (!stream->request(stream->context, text, &connection->out))
		return;
	if (stream->raw)
		buffer_add_byte(&connection->out, '\n');
	else
		connection_end_request(connection);
	buffer_add(&flow->items, (struct text){ (const char *)&item, sizeof(item) });
	buffer_add(&flow->items, text_first(text, item.length));
	require_buffer(&flow->items);
	connection->owed++;
	stream->asked++;
}

/* Sends items until they run out, or there is no room. Returns whether there is room for more. */
static bool
add_requests(struct flow *flow)
{
	struct text text;

	while (!flow->stream->ended) {
		const size_t index = least_busy(flow);
		if (!has_room(flow, index)) {
			note_full(flow);
			return false;
		}
		if (!next_item(flow->stream, &flow->input, &text))
			break;
		add_request(flow, index, text);
	}
	return !flow->stream->ended;
}

static struct item
oldest_item(const struct flow *flow)
{
	struct item item;

	memcpy(&item, buffer_text(&flow->items).at, sizeof(item));
	return item;
}

/* The connection that owes the next reply; or NULL. */
static struct connection *
awaited(const struct flow *flow)
{
	if (flow->stream->answered == flow->stream->asked)
		return NULL;
	return flow->connections[oldest_item(flow).connection];
}

static void
take_replies(struct flow *flow)
{
	struct stream *stream = flow->stream;
	struct reply reply;

	while (stream->answered < stream->asked) {
		const struct text queue = buffer_text(&flow->items);
		const struct item item = oldest_item(flow);
		struct connection *connection = flow->connections[item.connection];
		if (!connection_take_reply(connection, &reply))
			return;
		connection->owed--;
		stream->answered++;
		stream->answer(stream->context,
		    text_first(text_after(queue, sizeof(item)), item.length), &reply);
		buffer_consume(&flow->items, sizeof(item) + item.length);
	}
}

void
stream_run(struct stream *stream)
{
	const bool shows_progress =
	    stream->unit != NULL && (stream->next != NULL || !isatty(STDIN_FILENO));
	struct flow flow = { stream, .connections = { stream->connection }, .count = 1, .ready = 1,
		.wanted = (size_t)stream->jobs };

	for (;;) {
		admit_joined(&flow);
		take_replies(&flow);
		const bool has_room_left = add_requests(&flow);
		if (stream->ended && awaited(&flow) == NULL)
			break;
		if (shows_progress && stream->answered > 0)
			progress_show("%" PRIu64 " %s", stream->answered, stream->unit);
		open_more(&flow);
		const bool wants_input = has_room_left && stream->next == NULL && !flow.input.ended;
		if (connections_wait(flow.connections, flow.count, awaited(&flow), wants_input))
			input_lines_read(&flow.input);
	}
	for (size_t i = 1; i < flow.count; i++)
		connection_close(flow.connections[i]);
	input_lines_free(&flow.input);
	buffer_free(&flow.items);
}
