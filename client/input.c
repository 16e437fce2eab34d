/* Reads the user's files and standard input, and converts them to UTF-8. */
#include "client/input.h"

#include <sys/stat.h>

#include <errno.h>
#include <unistd.h>

#include "client/output.h"
#include "proto/bounds.h"
#include "proto/error.h"
#include "proto/files/file.h"

/* ---- Whole files ---- */

enum { LIST_MIB_MAX = 16 };

const char *input_encoding;

const char *
input_name(const char *path)
{
	return strcmp(path, "-") == 0 ? "standard input" : path;
}

static _Noreturn void
refuse_file(const char *path, const struct error *error)
{
	fail("input", "%s: %s", quote_name(input_name(path)).text, error->text);
}

static void
read_decoded(const char *path, size_t mib_max, struct encoding encoding, struct buffer *text)
{
	struct error error;

	if (!file_read(strcmp(path, "-") == 0 ? NULL : path,
	        (struct file_limits){ .mib_max = mib_max }, text, NULL, &error))
		refuse_file(path, &error);
	if (!decode_file(text, &encoding, &error))
		refuse_file(path, &error);
}

void
input_read(const char *path, size_t mib_max, struct buffer *text)
{
	read_decoded(path, mib_max, (struct encoding){ input_encoding, "--encoding" }, text);
}

void
input_parse_list(const struct list_reader *reader, struct text text)
{
	struct buffer plain = { 0 };
	struct error error;

	decode_add_plain_spaces(&plain, text);
	require_buffer(&plain);
	if (!list_read(reader, buffer_text(&plain), &error))
		refuse_file(reader->path, &error);
	buffer_free(&plain);
}

void
input_read_list(const struct list_reader *reader)
{
	const struct encoding encoding = {
		reader->options.encoding != NULL ? reader->options.encoding : input_encoding,
		reader->use == LIST_PHRASES ? "encoding=" : "--encoding"
	};
	struct buffer text = { 0 };

	read_decoded(reader->path, LIST_MIB_MAX, encoding, &text);
	input_parse_list(reader, buffer_text(&text));
	buffer_free(&text);
}

void
input_refuse_file_name(const char *argument, const char *meaning, const char *other_way)
{
	if (access(argument, F_OK) == 0 && !file_is_folder(argument))
		fail("usage",
		    "%s could be %s, or the file of that name; write -f before it for the file, or %s",
		    quote(text_of(argument)).text, meaning, other_way);
}

/* ---- Standard input, line by line ---- */

enum { READ_BYTES = 64 << 10, BOM_BYTES_MAX = 4 };

bool
input_is_device(void)
{
	struct stat status;

	return fstat(STDIN_FILENO, &status) == 0 && S_ISCHR(status.st_mode);
}

/* Refuses UTF-16 that has no BOM, as each line would be an error. Its first line has a NUL. */
static void
refuse_utf16(struct text bytes)
{
	if (text_has(text_first(bytes, text_span_until(bytes, TEXT("\n"))), '\0'))
		fail("input",
		    "standard input is not UTF-8 text; save it so, or name its encoding (such as UTF-16LE) with --encoding");
}

/* Decides on the encoding, once enough bytes have come. */
static void
choose_encoding(struct input_lines *input)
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
		refuse_utf16(bytes);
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
		choose_encoding(input);
	if (input->form == INPUT_CONVERTED)
		convert(input);
}

/* Lines end at CR only if the input has no LF, so that a stray CR does not split a word. */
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
	const char line_end = line_end_of(input);
	for (;;) {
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
