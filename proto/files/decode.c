#include "proto/files/decode.h"

#include <errno.h>
#include <utf8proc.h>

#include "proto/util/quote.h"

struct signature {
	struct text bytes;
	const char *name;
};

/* Longest first: the BOM of UTF-32LE begins with that of UTF-16LE. */
static const struct signature boms[] = {
	{ { "\xFF\xFE\0\0", 4 }, "UTF-32LE" },
	{ { "\0\0\xFE\xFF", 4 }, "UTF-32BE" },
	{ { "\xEF\xBB\xBF", 3 }, DECODE_UTF8 },
	{ { "\xFF\xFE", 2 }, "UTF-16LE" },
	{ { "\xFE\xFF", 2 }, "UTF-16BE" },
};

/* For these, "name its encoding" would be the wrong advice. */
static const struct signature documents[] = {
	{ { "PK\3\4", 4 }, "a zip file or a workbook" },
	{ { "\xD0\xCF\x11\xE0", 4 }, "an Office document" },
	{ { "%PDF-", 5 }, "a PDF file" },
	{ { "{\\rtf", 5 }, "an RTF document" },
	{ { "<!DOCTYPE", 9 }, "a web page" },
	{ { "<!doctype", 9 }, "a web page" },
	{ { "<html", 5 }, "a web page" },
	{ { "<?xml", 5 }, "an XML document" },
};

static const char *
take_signature(struct text *bytes, const struct signature *table, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (text_skip(bytes, table[i].bytes))
			return table[i].name;
	return NULL;
}

const char *
decode_take_encoding(struct text *bytes, const char *named)
{
	const char *marked = take_signature(bytes, boms, COUNT_OF(boms));

	if (marked != NULL)
		return marked;
	return named != NULL && !text_is(text_of(named), DECODE_UTF8) ? named : DECODE_UTF8;
}

bool
decode_open(iconv_t *converter, const char *encoding, struct error *error)
{
	/* glibc would pass over any other bytes of the name, and "//IGNORE" would lose letters. */
	const bool is_name = text_is_name(text_of(encoding), "-_.:()", ENCODING_NAME_BYTES_MAX);

	*converter = iconv_open(DECODE_UTF8, is_name ? encoding : "no such encoding");
	if ((intptr_t)*converter == -1)
		return FAIL(error, ERROR_USAGE,
		    "unknown encoding %s; iconv -l lists the known ones",
		    quote(text_of(encoding)).text);
	return true;
}

bool
decode_convert(iconv_t converter, struct buffer *from, struct buffer *to, bool is_all)
{
	for (;;) {
		size_t left = buffer_length(from), room = left + 16;
		const bool is_empty = left == 0;
		if (is_empty && !is_all)
			return true;
		/* A last call with no input gives up a letter that was held back for its accent. */
		char *in = is_empty ? NULL : from->bytes + from->start,
		     *out = buffer_reserve(to, room);
		if (out == NULL)
			return false;
		const bool stopped = iconv(converter, &in, &left, &out, &room) == (size_t)-1;
		buffer_commit(to, out);
		buffer_consume(from, buffer_length(from) - left);
		if (stopped && errno != E2BIG)
			return errno == EINVAL && !is_all;
		if (is_empty)
			return true;
	}
}

static bool
refuse_bytes(struct text good, const struct encoding *encoding, struct error *error)
{
	return FAIL(error, ERROR_USAGE, "line %zu is not %s text; save the file as UTF-8%s%s",
	    decode_line_of(good, good.length), encoding->name,
	    encoding->option != NULL
	        ? ", or name its encoding (such as WINDOWS-1252 or UTF-16LE) with "
	        : "",
	    encoding->option != NULL ? encoding->option : "");
}

static bool
convert(struct buffer *contents, const struct encoding *encoding, struct error *error)
{
	struct buffer converted = { 0 };
	iconv_t converter;

	if (!decode_open(&converter, encoding->name, error))
		return false;
	const bool fits = decode_convert(converter, contents, &converted, true);
	iconv_close(converter);
	buffer_free(contents);
	*contents = converted;
	if (converted.failed)
		return FAIL_NO_MEMORY(error);
	return fits || refuse_bytes(buffer_text(contents), encoding, error);
}

bool
decode_file(struct buffer *contents, struct encoding *encoding, struct error *error)
{
	struct text text = buffer_text(contents);
	const char *document = take_signature(&text, documents, COUNT_OF(documents));

	if (document != NULL)
		return FAIL(error, ERROR_USAGE,
		    "it is %s, not plain text; unpack or export it first", document);
	encoding->name = decode_take_encoding(&text, encoding->name);
	buffer_consume(contents, buffer_length(contents) - text.length);
	if (strcmp(encoding->name, DECODE_UTF8) != 0 && !convert(contents, encoding, error))
		return false;
	text = buffer_text(contents);
	const size_t good = text_span_utf8(text_first(text, strnlen(text.at, text.length)));
	if (good < text.length)
		return refuse_bytes(text_first(text, good), encoding, error);
	/* DOS ends a file with a Ctrl-Z. */
	text_drop_end(&text, "\x1A");
	buffer_truncate(contents, text.length);
	return true;
}

static bool
is_padding(int32_t rune)
{
	if (rune < 0x80)
		return rune == ' ' || (rune >= '\t' && rune <= '\r');
	return rune == 0xFEFF || rune == 0x200B || rune == 0x200E || rune == 0x200F ||
	    utf8proc_category(rune) == UTF8PROC_CATEGORY_ZS;
}

struct text
decode_trim(struct text text)
{
	if (text.length > 0 && ascii_is_letter(text_byte(text, 0)) &&
	    ascii_is_letter(text_byte(text, text.length - 1)))
		return text;
	for (struct text rest = text; rest.length > 0 && is_padding(text_rune(&rest));)
		text = rest;
	while (text.length > 0) {
		size_t start = text.length - 1;
		while (start > 0 && (text_byte(text, start) & 0xC0) == 0x80)
			start--;
		struct text last = text_after(text, start);
		if (!is_padding(text_rune(&last)) || last.length > 0)
			break;
		text.length = start;
	}
	return text;
}

void
decode_add_plain_spaces(struct buffer *out, struct text text)
{
	for (struct text rest = text_is_ascii(text) ? TEXT("") : text; rest.length > 0;) {
		const size_t before = text.length - rest.length;
		const int32_t rune = text_rune(&rest);
		if (rune >= 0x80 && utf8proc_category(rune) == UTF8PROC_CATEGORY_ZS) {
			buffer_add(out, text_first(text, before));
			buffer_add_byte(out, ' ');
			text = rest;
		}
	}
	buffer_add(out, text);
}

size_t
decode_line_of(struct text text, size_t offset)
{
	size_t line = 1;

	for (size_t i = 0; i < offset; i++)
		line += text.at[i] == '\n' ||
		    (text.at[i] == '\r' && (i + 1 == text.length || text.at[i + 1] != '\n'));
	return line;
}

/* "#,word" is no comment, but a header above numbered rows. */
bool
line_is_blank_or_comment(struct text line)
{
	if (line.length == 0)
		return true;
	if (line.at[0] == '#')
		return line.length == 1 || !text_has(TEXT(",;\t"), line.at[1]);
	return line.at[0] == '`' ? text_skip(&line, TEXT("```"))
	                         : line.at[0] == '/' && text_skip(&line, TEXT("//"));
}

struct text
line_before_comment(struct text line)
{
	const char *hash = memchr(line.at, '#', line.length);

	if (hash != NULL && hash > line.at && ascii_is_blank((uint8_t)hash[-1]))
		return decode_trim(text_first(line, (size_t)(hash - line.at)));
	return line;
}

bool
line_skip_bullet(struct text *line)
{
	static const char *const bullets[] = { "- ", "* ", "+ ", "-\t", "*\t", "– ", "— ", "· ",
		"•", "◦", "▪", "‣" };
	struct text rest = *line;
	bool found = false;

	if (rest.length == 0 || ascii_is_letter(text_byte(rest, 0)))
		return false;
	while (rest.length > 0 && ascii_is_digit(text_byte(rest, 0)))
		rest = text_after(rest, 1);
	if (rest.length < line->length) {
		found = rest.length > 1 && text_has(TEXT(".)"), rest.at[0]) &&
		    !ascii_is_digit(text_byte(rest, 1));
		rest = text_after(rest, found);
	} else {
		for (size_t i = 0; i < COUNT_OF(bullets) && !found; i++)
			found = text_skip(&rest, text_of(bullets[i]));
	}
	if (found)
		*line = decode_trim(rest);
	return found;
}

bool
lines_next(struct lines *lines, struct text *line)
{
	while (text_line(&lines->rest, line)) {
		lines->number++;
		*line = decode_trim(*line);
		if (!line_is_blank_or_comment(*line))
			return true;
	}
	return false;
}

static bool
is_underline(struct text line)
{
	for (size_t i = 0; i < line.length; i++)
		if (line.at[i] != line.at[0])
			return false;
	return line.length >= 3 && text_has(TEXT("=-"), line.at[0]);
}

void
lines_skip_underlined(struct lines *lines)
{
	struct lines below = *lines;
	struct text title, line;

	if (!lines_next(&below, &title) || !text_line(&below.rest, &line))
		return;
	below.number++;
	if (is_underline(decode_trim(line)))
		*lines = below;
}
