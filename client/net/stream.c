#include "client/net/stream.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#include "client/output/output.h"
#include "proto/line.h"

enum {
	READ_BYTES = 64 << 10,
	UNSENT_BYTES_MAX = 128 << 10,
	IN_FLIGHT_MAX = 1 << 14,
	ITEM_BYTES_KEPT = WORD_LETTERS_MAX + 1,
};

struct input {
	struct buffer bytes;
	size_t scanned;
	bool ended, skipping;
};

static void
read_input(struct input *input)
{
	char *room = require_memory(buffer_reserve(&input->bytes, READ_BYTES));
	const ssize_t count = read(STDIN_FILENO, room, READ_BYTES);

	if (count < 0 && errno != EAGAIN && errno != EINTR)
		fail("input", "cannot read standard input: %s", strerror(errno));
	if (count > 0)
		buffer_commit(&input->bytes, room + count);
	input->ended = count == 0;
}

/* Of a line past the daemon's limit, only enough is kept for the daemon to refuse it. */
static bool
next_line(struct input *input, struct text *line)
{
	for (;;) {
		const struct text all = buffer_text(&input->bytes);
		const char *newline =
		    memchr(all.at + input->scanned, '\n', all.length - input->scanned);
		const bool skipped = input->skipping;
		input->scanned = all.length;
		if (newline == NULL && all.length <= REQUEST_BYTES_MAX + 1 &&
		    (!input->ended || all.length == 0))
			return false;
		*line = newline != NULL ? text_first(all, (size_t)(newline - all.at)) : all;
		buffer_consume(&input->bytes, line->length + (newline != NULL));
		input->scanned = 0;
		input->skipping = newline == NULL;
		if (!skipped)
			return true;
	}
}

static bool
next_item(struct stream *stream, struct input *input, struct text *item)
{
	if (stream->next != NULL) {
		stream->ended = !stream->next(stream->context, item);
		return !stream->ended;
	}
	if (!next_line(input, item)) {
		stream->ended = input->ended;
		return false;
	}
	if (item->length <= REQUEST_BYTES_MAX)
		*item = line_content(*item);
	return true;
}

static struct connection *
connection_of(const struct stream *stream, uint64_t index)
{
	return &stream
	            ->connections[stream->connection_count == 1 ? 0
	                                                        : index % stream->connection_count];
}

static bool
has_room(const struct stream *stream)
{
	return !stream->ended && stream->asked - stream->answered < IN_FLIGHT_MAX &&
	    buffer_length(&connection_of(stream, stream->asked)->out) < UNSENT_BYTES_MAX;
}

static void
remember(struct buffer *items, struct text item)
{
	const uint16_t length =
	    (uint16_t)(item.length < ITEM_BYTES_KEPT ? item.length : ITEM_BYTES_KEPT);

	buffer_add(items, (struct text){ (const char *)&length, sizeof(length) });
	buffer_add(items, text_first(item, length));
	require_memory(items->failed ? NULL : items);
}

static struct text
recall(struct buffer *items)
{
	const struct text all = buffer_text(items);
	uint16_t length;

	memcpy(&length, all.at, sizeof(length));
	buffer_consume(items, sizeof(length) + length);
	return text_first(text_after(all, sizeof(length)), length);
}

static void
ask(struct stream *stream, struct input *input, struct buffer *items)
{
	struct text item;

	while (has_room(stream) && next_item(stream, input, &item)) {
		struct connection *connection = connection_of(stream, stream->asked);
		if (!stream->request(stream->context, item, &connection->out))
			continue;
		if (stream->raw)
			buffer_add_byte(&connection->out, '\n');
		else
			connection_end_request(connection);
		remember(items, item);
		stream->asked++;
	}
}

static void
answer(struct stream *stream, struct buffer *items)
{
	struct reply reply;

	while (stream->answered < stream->asked &&
	    connection_take(connection_of(stream, stream->answered), &reply)) {
		stream->answered++;
		stream->answer(stream->context, recall(items), &reply);
	}
}

void
stream_run(struct stream *stream)
{
	const bool shows_progress =
	    stream->unit != NULL && (stream->next != NULL || !isatty(STDIN_FILENO));
	struct input input = { .ended = false };
	struct buffer items = { 0 };

	for (ask(stream, &input, &items); !stream->ended || stream->answered < stream->asked;) {
		struct connection *awaited = stream->answered < stream->asked
		    ? connection_of(stream, stream->answered)
		    : NULL;
		if (connection_wait(stream->connections, stream->connection_count, awaited,
		        stream->next == NULL && !input.ended && has_room(stream)))
			read_input(&input);
		answer(stream, &items);
		ask(stream, &input, &items);
		if (shows_progress)
			progress_show("%" PRIu64 " %s", stream->answered, stream->unit);
	}
	buffer_free(&input.bytes);
	buffer_free(&items);
}
