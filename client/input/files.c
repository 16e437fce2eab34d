#include "client/input/files.h"

#include <unistd.h>

#include "client/output/fail.h"
#include "proto/files/decode.h"
#include "proto/files/file.h"
#include "proto/util/quote.h"

enum { LIST_MIB_MAX = 16 };

const char *input_encoding;

const char *
input_name(const char *path)
{
	return strcmp(path, "-") == 0 ? "standard input" : path;
}

static _Noreturn void
refuse(const char *path, const struct error *error)
{
	fail("input", "%s: %s", quote_name(input_name(path)).text, error->text);
}

static void
read_decoded(const char *path, size_t mib_max, struct encoding encoding, struct buffer *text)
{
	struct error error;

	if (!file_read(strcmp(path, "-") == 0 ? NULL : path,
	        (struct file_limits){ .mib_max = mib_max }, text, NULL, &error))
		refuse(path, &error);
	if (!decode_file(text, &encoding, &error))
		refuse(path, &error);
}

void
input_read(const char *path, size_t mib_max, struct buffer *text)
{
	read_decoded(path, mib_max, (struct encoding){ input_encoding, "--encoding" }, text);
}

void
input_read_list(const struct list_reader *reader)
{
	const struct encoding encoding = {
		reader->options.encoding != NULL ? reader->options.encoding : input_encoding,
		reader->use == LIST_PHRASES ? "encoding=" : "--encoding"
	};
	struct buffer text = { 0 }, plain = { 0 };
	struct error error;

	read_decoded(reader->path, LIST_MIB_MAX, encoding, &text);
	decode_add_plain_spaces(&plain, buffer_text(&text));
	require_memory(plain.failed ? NULL : &plain);
	if (!list_read(reader, buffer_text(&plain), &error))
		refuse(reader->path, &error);
	buffer_free(&text);
	buffer_free(&plain);
}

void
input_refuse_file_name(const char *argument, const char *meaning, const char *other_way)
{
	if (access(argument, F_OK) == 0 && !file_is_folder(argument))
		fail("usage",
		    "%s could be %s, or the file of that name; write -f before it for the file, or %s",
		    quote(text_of(argument)).text, meaning, other_way);
}
