#include "client/input/lines.h"

#include <errno.h>
#include <unistd.h>

#include "client/output/fail.h"
#include "proto/bounds.h"
#include "proto/files/decode.h"

enum { READ_BYTES = 64 << 10, MARK_BYTES_MAX = 4 };

/* Stray bytes that someone typed must not pass for UTF-16, so a line has to end as it does there.
 */
static const char *
wide_encoding(struct text bytes)
{
	const size_t end = text_span_until(bytes, TEXT("\n"));
	const bool ends_widely = end == bytes.length ? text_has(bytes, '\0')
	                                             : (end > 0 && bytes.at[end - 1] == '\0') ||
	        (end + 1 < bytes.length && bytes.at[end + 1] == '\0');

	return ends_widely ? decode_wide_encoding(bytes) : NULL;
}

static void
find_form(struct input_lines *input)
{
	const struct text bytes = buffer_text(&input->bytes);

	/* A mark may come by itself. */
	if (!input->ended &&
	    (bytes.length == 0 ||
	        (bytes.length <= MARK_BYTES_MAX &&
	            (bytes.at[0] == '\0' || text_byte(bytes, 0) >= 0xFE) &&
	            !text_has(bytes, '\n'))))
		return;
	const char *encoding = wide_encoding(bytes);
	input->form = encoding != NULL ? INPUT_WIDE : INPUT_UTF8;
	if (encoding == NULL)
		return;
	input->converter = iconv_open("UTF-8", encoding);
	if ((intptr_t)input->converter == -1)
		fail("input", "cannot read standard input as %s: %s", encoding, strerror(errno));
	input->unconverted = input->bytes;
	input->bytes = (struct buffer){ 0 };
}

static void
convert(struct input_lines *input)
{
	struct buffer *from = &input->unconverted;
	size_t left = buffer_length(from), room = 2 * left;
	char *in = from->bytes + from->start,
	     *out = require_memory(buffer_reserve(&input->bytes, room));

	if (iconv(input->converter, &in, &left, &out, &room) == (size_t)-1 &&
	    (errno != EINVAL || input->ended))
		fail("input",
		    "standard input began as UTF-16 or UTF-32, but is %s; save it as UTF-8",
		    errno == EINVAL ? "cut off in the middle of a character" : "not valid as that");
	buffer_commit(&input->bytes, out);
	buffer_consume(from, buffer_length(from) - left);
}

void
input_lines_read(struct input_lines *input)
{
	struct buffer *to = input->form == INPUT_WIDE ? &input->unconverted : &input->bytes;
	char *room = require_memory(buffer_reserve(to, READ_BYTES));
	const ssize_t count = read(STDIN_FILENO, room, READ_BYTES);

	if (count < 0 && errno != EAGAIN && errno != EINTR)
		fail("input", "cannot read standard input: %s", strerror(errno));
	if (count > 0)
		buffer_commit(to, room + count);
	input->ended = count == 0;
	if (input->form == INPUT_UNKNOWN)
		find_form(input);
	if (input->form == INPUT_WIDE)
		convert(input);
}

/* A CR ends lines only in input that has no LF, as a stray one must not part a player's word. */
static char
line_end_of(struct input_lines *input)
{
	const struct text all = buffer_text(&input->bytes);

	if (input->line_end == 0 && text_has(text_after(all, input->scanned), '\n'))
		input->line_end = '\n';
	if (input->line_end == 0 && (input->ended || all.length >= READ_BYTES) &&
	    text_has(all, '\r')) {
		input->line_end = '\r';
		input->scanned = 0;
	}
	return (char)(input->line_end != 0 ? input->line_end : '\n');
}

/* Of a line past the daemon's limit, only enough is kept for the daemon to refuse it. */
bool
input_lines_take(struct input_lines *input, struct text *line)
{
	if (input->form == INPUT_UNKNOWN)
		return false;
	for (const char line_end = line_end_of(input);;) {
		const struct text all = buffer_text(&input->bytes);
		const char *newline =
		    memchr(all.at + input->scanned, line_end, all.length - input->scanned);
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

void
input_lines_free(struct input_lines *input)
{
	if (input->form == INPUT_WIDE)
		iconv_close(input->converter);
	buffer_free(&input->bytes);
	buffer_free(&input->unconverted);
}
