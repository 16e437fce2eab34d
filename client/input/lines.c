#include "client/input/lines.h"

#include <errno.h>
#include <unistd.h>

#include "client/input/files.h"
#include "client/output/fail.h"
#include "proto/bounds.h"
#include "proto/files/decode.h"

enum { READ_BYTES = 64 << 10, BOM_BYTES_MAX = 4 };

/* UTF-16 with no BOM has a NUL in its first line, and would make an error of every line. */
static void
refuse_unmarked(struct text bytes)
{
	if (text_has(text_first(bytes, text_span_until(bytes, TEXT("\n"))), '\0'))
		fail("input",
		    "standard input is not UTF-8 text; save it so, or name its encoding (such as UTF-16LE) with --encoding");
}

static void
find_form(struct input_lines *input)
{
	struct text bytes = buffer_text(&input->bytes);
	struct error error;

	/* A BOM may come in pieces. */
	if (!input->ended && bytes.length < BOM_BYTES_MAX && !text_has(bytes, '\n'))
		return;
	input->encoding = decode_take_encoding(&bytes, input_encoding);
	buffer_consume(&input->bytes, buffer_length(&input->bytes) - bytes.length);
	input->form = strcmp(input->encoding, DECODE_UTF8) == 0 ? INPUT_UTF8 : INPUT_CONVERTED;
	if (input->form == INPUT_UTF8) {
		refuse_unmarked(bytes);
		return;
	}
	if (!decode_open(&input->converter, input->encoding, &error))
		fail("input", "%s", error.text);
	input->unconverted = input->bytes;
	input->bytes = (struct buffer){ 0 };
}

static void
convert(struct input_lines *input)
{
	if (!decode_convert(input->converter, &input->unconverted, &input->bytes, input->ended))
		fail("input",
		    "standard input is not %s text, or is cut off; save it as UTF-8, or name its encoding with --encoding",
		    input->encoding);
}

void
input_lines_read(struct input_lines *input)
{
	struct buffer *to = input->form == INPUT_CONVERTED ? &input->unconverted : &input->bytes;
	char *room = require_memory(buffer_reserve(to, READ_BYTES));
	const ssize_t count = read(STDIN_FILENO, room, READ_BYTES);

	if (count < 0 && errno != EAGAIN && errno != EINTR)
		fail("input", "cannot read standard input: %s", strerror(errno));
	if (count > 0)
		buffer_commit(to, room + count);
	input->ended = count == 0;
	if (input->form == INPUT_UNKNOWN)
		find_form(input);
	if (input->form == INPUT_CONVERTED)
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
	if (input->form == INPUT_CONVERTED)
		iconv_close(input->converter);
	buffer_free(&input->bytes);
	buffer_free(&input->unconverted);
}
