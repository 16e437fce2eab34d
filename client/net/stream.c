#include "client/net/stream.h"

#include <inttypes.h>
#include <unistd.h>

#include "client/input/lines.h"
#include "client/output/output.h"
#include "proto/bounds.h"
#include "proto/files/decode.h"
#include "proto/line.h"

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
		*item = stream->raw ? line_content(*item) : decode_trim(line_content(*item));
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
ask(struct stream *stream, struct input_lines *input, struct buffer *items)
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
	struct input_lines input = { .ended = false };
	struct buffer items = { 0 };

	for (ask(stream, &input, &items); !stream->ended || stream->answered < stream->asked;) {
		struct connection *awaited = stream->answered < stream->asked
		    ? connection_of(stream, stream->answered)
		    : NULL;
		if (connection_wait(stream->connections, stream->connection_count, awaited,
		        stream->next == NULL && !input.ended && has_room(stream)))
			input_lines_read(&input);
		answer(stream, &items);
		ask(stream, &input, &items);
		if (shows_progress)
			progress_show("%" PRIu64 " %s", stream->answered, stream->unit);
	}
	input_lines_free(&input);
	buffer_free(&items);
}
