/* Quotes a user's text safely, and writes the messages of errors. */
#include "proto/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "proto/buffer.h"

/* ---- Quoting ---- */

enum { ECHO_BYTES = 40, LONG_ECHO_BYTES = 160, ESCAPE_BYTES = 16 };

static bool
is_control(int32_t rune)
{
	return rune < 0x20 || (rune >= 0x7f && rune < 0xa0);
}

/* Invisible characters would hide the cause of an error, and some reorder the line. */
static bool
is_invisible(int32_t rune)
{
	const utf8proc_category_t kind = utf8proc_category(rune);

	return kind == UTF8PROC_CATEGORY_CF || kind == UTF8PROC_CATEGORY_ZL ||
	    kind == UTF8PROC_CATEGORY_ZP || (kind == UTF8PROC_CATEGORY_ZS && rune != ' ');
}

/* Writes the next character in its safe form, and returns the bytes written. */
static size_t
escape_next(struct text *rest, char *out)
{
	const struct text before = *rest;
	const int32_t rune = text_rune(rest);
	const size_t size = before.length - rest->length;

	if (rune < 0x80 && is_control(rune))
		return (size_t)snprintf(out, ESCAPE_BYTES, "\\x%02X", text_byte(before, 0));
	if (is_control(rune) || is_invisible(rune))
		return (size_t)snprintf(out, ESCAPE_BYTES, "\\u%04X", (unsigned)rune);
	memcpy(out, before.at, size);
	return size;
}

/* Writes about `room` bytes between two marks. vis(3) would escape every letter outside ASCII. */
static struct quoted
escape(struct text text, size_t room, const char *mark)
{
	struct quoted out;
	size_t used = strlcpy(out.text, mark, sizeof(out.text));

	while (text.length > 0 && used <= room)
		used += escape_next(&text, out.text + used);
	snprintf(out.text + used, sizeof(out.text) - used, "%s%s", text.length ? "..." : "", mark);
	return out;
}

struct quoted
quote(struct text text)
{
	return escape(text, ECHO_BYTES, "\"");
}

struct quoted
quote_long(struct text text)
{
	return escape(text, LONG_ECHO_BYTES, "\"");
}

struct quoted
quote_bare(struct text text)
{
	return escape(text, sizeof(struct quoted) - 2 * (size_t)ESCAPE_BYTES, "");
}

struct quoted
quote_name(const char *name)
{
	return quote_bare(text_of(name));
}

static bool
is_printable_ascii(struct text text)
{
	uint8_t outside = 0;

	for (size_t i = 0; i < text.length; i++)
		outside |= (uint8_t)(text_byte(text, i) - 0x20) >= 0x5f;
	return outside == 0;
}

/* The two zero-width joiners are allowed after the start, as Persian names and emoji need them. */
bool
quote_is_visible(struct text text)
{
	enum { NON_JOINER = 0x200C, JOINER = 0x200D };

	for (bool is_first = true; text.length > 0; is_first = false) {
		const int32_t rune = text_rune(&text);
		const bool joins = !is_first && (rune == NON_JOINER || rune == JOINER);
		if (rune == ' ' || is_control(rune) || (is_invisible(rune) && !joins))
			return false;
	}
	return true;
}

size_t
quote_first_unsafe(struct text text)
{
	if (is_printable_ascii(text))
		return text.length;
	for (struct text rest = text; rest.length > 0;) {
		const size_t offset = text.length - rest.length;
		const int32_t rune = text_rune(&rest);
		if (is_control(rune) && rune != '\t')
			return offset;
	}
	return text.length;
}

/* ---- Errors ---- */

const char *const error_names[ERROR_CODES] = {
	[ERROR_COMMAND] = "command",
	[ERROR_USAGE] = "usage",
	[ERROR_BOARD] = "board",
	[ERROR_NO_BOARD] = "no-board",
	[ERROR_WORD] = "word",
	[ERROR_DICT] = "dict",
	[ERROR_LIMIT] = "limit",
	[ERROR_TIMEOUT] = "timeout",
	[ERROR_UNSATISFIED] = "unsatisfied",
	[ERROR_DENIED] = "denied",
	[ERROR_BUSY] = "busy",
	[ERROR_FULL] = "full",
	[ERROR_INTERNAL] = "internal",
};

void
error_format(struct error *error, enum error_code code, const char *format, ...)
{
	va_list arguments;

	error->code = code;
	va_start(arguments, format);
	vsnprintf(error->text, sizeof(error->text), format, arguments);
	va_end(arguments);
}

void
error_prefix(struct error *error, const char *format, ...)
{
	const struct error cause = *error;
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(error->text, sizeof(error->text), format, arguments);
	va_end(arguments);
	strlcat(error->text, ": ", sizeof(error->text));
	strlcat(error->text, cause.text, sizeof(error->text));
}

int
choose(const char *key, struct text value, const char *const *keywords, size_t count,
    struct error *error)
{
	const int choice = text_choice(value, keywords, count);
	struct buffer list = { 0 };

	if (choice >= 0)
		return choice;
	buffer_add_choices(&list, keywords, count);
	error_format(error, ERROR_USAGE, "%s must be %s, not %s", key, buffer_string(&list),
	    quote(value).text);
	buffer_free(&list);
	return -1;
}
