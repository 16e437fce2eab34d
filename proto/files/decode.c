#include "proto/files/decode.h"

#include <errno.h>
#include <iconv.h>
#include <utf8proc.h>

#include "proto/util/quote.h"

enum { ENCODING_NAME_BYTES_MAX = 64, SNIFF_BYTES = 4096, END_OF_DOS_FILE = 0x1A };

struct signature {
	struct text bytes;
	const char *name;
};

/* Longest first: the mark of UTF-32LE begins with that of UTF-16LE. */
static const struct signature marks[] = {
	{ { "\xFF\xFE\0\0", 4 }, "UTF-32LE" },
	{ { "\0\0\xFE\xFF", 4 }, "UTF-32BE" },
	{ { "\xEF\xBB\xBF", 3 }, "UTF-8" },
	{ { "\xFF\xFE", 2 }, "UTF-16LE" },
	{ { "\xFE\xFF", 2 }, "UTF-16BE" },
};

static const struct signature containers[] = {
	{ { "PK\3\4", 4 }, "a zip file or a workbook" },
	{ { "\xD0\xCF\x11\xE0", 4 }, "an Office document" },
	{ { "\3757zXZ", 5 }, "compressed with xz" },
	{ { "BZh91AY", 7 }, "compressed with bzip2" },
	{ { "\x28\xB5\x2F\xFD", 4 }, "compressed with zstd" },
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

size_t
decode_line_of(struct text text, size_t offset)
{
	size_t line = 1;

	for (size_t i = 0; i < offset; i++)
		line += text.at[i] == '\n' ||
		    (text.at[i] == '\r' && (i + 1 == text.length || text.at[i + 1] != '\n'));
	return line;
}

/* Without a mark, UTF-16 shows in NULs that keep to one byte of each pair. */
static const char *
sniff_utf16(struct text bytes)
{
	const size_t length = bytes.length < SNIFF_BYTES ? bytes.length : SNIFF_BYTES;
	size_t nuls[2] = { 0, 0 };

	for (size_t i = 0; i < length; i++)
		nuls[i % 2] += bytes.at[i] == '\0';
	for (size_t side = 0; side < 2; side++)
		if (nuls[side] > 1 + length / 32 && nuls[side] > 16 * nuls[1 - side])
			return side == 1 ? "UTF-16LE" : "UTF-16BE";
	return NULL;
}

/* Without a mark, UTF-32 shows in two NULs at one end of nearly every four bytes. */
static const char *
sniff_utf32(struct text bytes)
{
	const size_t units = (bytes.length < SNIFF_BYTES ? bytes.length : SNIFF_BYTES) / 4;
	size_t little = 0, big = 0;

	for (const char *at = bytes.at; at < bytes.at + 4 * units; at += 4) {
		little += at[2] == '\0' && at[3] == '\0' && (at[0] | at[1]) != 0;
		big += at[0] == '\0' && at[1] == '\0' && (at[2] | at[3]) != 0;
	}
	return little * 10 > units * 9 ? "UTF-32LE" : big * 10 > units * 9 ? "UTF-32BE" : NULL;
}

const char *
decode_wide_encoding(struct text bytes)
{
	const char *marked = take_signature(&bytes, marks, COUNT_OF(marks));

	if (marked != NULL)
		return strcmp(marked, "UTF-8") != 0 ? marked : NULL;
	return sniff_utf32(bytes) != NULL ? sniff_utf32(bytes) : sniff_utf16(bytes);
}

const char *
decode_legacy_encoding(struct text language)
{
	static const char *const western[] = { "af", "an", "br", "ca", "da", "de", "en", "es", "eu",
		"fi", "fo", "fr", "fy", "ga", "gd", "gl", "gv", "id", "is", "it", "lb", "ms", "nb",
		"nl", "nn", "no", "oc", "pt", "sq", "sv", "sw", "tl" };

	if (text_choice(language, western, COUNT_OF(western)) >= 0)
		return DECODE_LATIN1;
	return text_is(language, "tr") ? "WINDOWS-1254" : NULL;
}

struct utf8_survey {
	size_t good, bad; /* characters beyond ASCII */
	size_t first_bad;
};

static struct utf8_survey
survey_utf8(struct text bytes)
{
	struct utf8_survey survey = { 0, 0, 0 };

	for (struct text rest = text_is_ascii(bytes) ? TEXT("") : bytes; rest.length > 0;) {
		const size_t offset = bytes.length - rest.length;
		if (text_byte(rest, 0) < 0x80)
			rest = text_after(rest, 1);
		else if (text_rune(&rest) >= 0)
			survey.good++;
		else if (survey.bad++ == 0)
			survey.first_bad = offset;
	}
	return survey;
}

/*
 * In Latin-1 most letters are plain ones, and the bytes that other encodings use for letters are
 * signs such as ± and ³, which stand in no word. Œ, Š, Ž and the quotes of Windows pass.
 */
static bool
could_be_latin1(struct text bytes)
{
	size_t plain = 0, accented = 0, signs = 0;

	for (size_t i = 0; i < bytes.length; i++) {
		const uint8_t c = text_byte(bytes, i);
		const bool in_word = i > 0 && i + 1 < bytes.length &&
		    ascii_is_letter(text_byte(bytes, i - 1)) &&
		    ascii_is_letter(text_byte(bytes, i + 1));
		plain += ascii_is_letter(c);
		accented += c >= 0xC0;
		signs += in_word && c >= 0x80 && c < 0xC0 &&
		    !text_has(TEXT("\x8A\x8C\x8E\x92\x96\x9A\x9C\x9E\xA0\xAD\xB4\xB7"), (char)c);
	}
	return accented <= plain && signs * 20 <= accented;
}

static bool
run_iconv(iconv_t converter, struct text bytes, struct decoded *out, struct error *error)
{
	char *in = (char *)(uintptr_t)bytes.at; /* NOLINT: iconv() lacks a const */
	size_t left = bytes.length;

	/* The last call has no input: some encodings hold a letter back, in case an accent follows.
	 */
	for (bool flushed = false; !flushed;) {
		size_t room = left + 16;
		flushed = left == 0;
		char *end = buffer_reserve(&out->storage, room);
		if (end == NULL)
			return FAIL_NO_MEMORY(error);
		const bool stopped =
		    iconv(converter, flushed ? NULL : &in, &left, &end, &room) == (size_t)-1;
		buffer_commit(&out->storage, end);
		out->text = buffer_text(&out->storage);
		if (stopped && errno != E2BIG)
			return FAIL(error, ERROR_USAGE,
			    "line %zu is %s %s; check the file and its encoding",
			    decode_line_of(out->text, out->text.length),
			    errno == EINVAL ? "cut off in the middle of a character of"
			                    : "not valid",
			    out->encoding);
	}
	return true;
}

static bool
convert(struct decoded *out, struct text bytes, const char *encoding, struct error *error)
{
	/* glibc would pass over any other bytes of the name, which then goes into the log. */
	const bool is_name = text_is_name(text_of(encoding), "-_.:/()", ENCODING_NAME_BYTES_MAX);
	iconv_t converter = iconv_open("UTF-8", is_name ? encoding : "no such encoding");

	if ((intptr_t)converter == -1)
		return FAIL(error, ERROR_USAGE,
		    "unknown encoding %s; iconv -l lists the known ones",
		    quote(text_of(encoding)).text);
	out->encoding = encoding;
	const bool ok = run_iconv(converter, bytes, out, error);
	iconv_close(converter);
	return ok;
}

static bool
is_binary_byte(uint8_t c)
{
	return c < 0x20 && (c < '\t' || c > '\r');
}

/* A NUL is never text; other control characters are when they are rare. */
static bool
check_is_text(struct text text, struct error *error)
{
	const char *nul = memchr(text.at, '\0', text.length);
	const size_t length = text.length < SNIFF_BYTES ? text.length : SNIFF_BYTES;
	size_t controls = 0;

	if (nul != NULL)
		return FAIL(error, ERROR_USAGE,
		    "it is binary, not text: line %zu holds a NUL; save it as plain text",
		    decode_line_of(text, (size_t)(nul - text.at)));
	for (size_t i = 0; i < length; i++)
		controls += is_binary_byte(text_byte(text, i));
	return controls <= 2 + length / 20 ||
	    FAIL(error, ERROR_USAGE, "it is binary, not text; save it as plain text");
}

static bool
decode_unlabelled(
    struct decoded *out, struct text bytes, const struct decode_hints *hints, struct error *error)
{
	if (!check_is_text(bytes, error))
		return false;
	const struct utf8_survey survey = survey_utf8(bytes);
	if (survey.bad == 0)
		return true;
	const size_t line = decode_line_of(bytes, survey.first_bad);
	if (survey.good > 0 && survey.first_bad + survey.bad == bytes.length && survey.bad < 4)
		return FAIL(error, ERROR_USAGE,
		    "line %zu is cut off in the middle of a character; fetch the file again", line);
	if (survey.good * 20 > survey.bad)
		return FAIL(error, ERROR_USAGE, "line %zu is not UTF-8, though others are; %s",
		    line, hints->mend);
	out->is_legacy = true;
	if (hints->legacy == NULL || !could_be_latin1(bytes))
		return FAIL(error, ERROR_USAGE,
		    "line %zu is not UTF-8, and the encoding cannot be told; %s", line,
		    hints->mend);
	const bool ok = convert(out, bytes, hints->legacy, error);
	out->encoding = strcmp(hints->legacy, DECODE_LATIN1) == 0 ? "Latin-1" : hints->legacy;
	return ok;
}

bool
decode_text(
    struct decoded *out, struct text bytes, const struct decode_hints *hints, struct error *error)
{
	const char *container = take_signature(&bytes, containers, COUNT_OF(containers));
	const char *encoding = take_signature(&bytes, marks, COUNT_OF(marks));

	*out = (struct decoded){ .text = bytes, .encoding = "UTF-8" };
	if (container != NULL)
		return FAIL(error, ERROR_USAGE,
		    "it is %s, not plain text; unpack or export it first", container);
	if (encoding == NULL)
		encoding = hints->encoding != NULL ? hints->encoding : decode_wide_encoding(bytes);
	if (encoding == NULL
	        ? !decode_unlabelled(out, bytes, hints, error)
	        : !convert(out, bytes, encoding, error) || !check_is_text(out->text, error))
		return false;
	if (out->text.length > 0 && out->text.at[out->text.length - 1] == END_OF_DOS_FILE)
		out->text.length--;
	return true;
}

void
decode_free(struct decoded *decoded)
{
	buffer_free(&decoded->storage);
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

bool
decode_is_remark(struct text line)
{
	return line.length == 0 || line.at[0] == '#' || text_skip(&line, TEXT("```")) ||
	    text_skip(&line, TEXT("//"));
}

bool
decode_skip_bullet(struct text *line)
{
	static const char *const bullets[] = { "- ", "* ", "+ ", "-\t", "*\t", "– ", "— ", "· ",
		"•", "◦", "▪", "‣" };
	struct text rest = *line;
	size_t digits = 0;
	bool found = false;

	while (digits < rest.length && ascii_is_digit(text_byte(rest, digits)))
		digits++;
	if (digits > 0) {
		rest = text_after(rest, digits);
		found = (text_skip(&rest, TEXT(".")) || text_skip(&rest, TEXT(")"))) &&
		    rest.length > 0 && !ascii_is_digit(text_byte(rest, 0));
	}
	for (size_t i = 0; i < COUNT_OF(bullets) && digits == 0 && !found; i++)
		found = text_skip(&rest, text_of(bullets[i]));
	if (found)
		*line = decode_trim(rest);
	return found;
}

bool
decode_next_line(struct text *rest, struct text *line)
{
	while (text_line(rest, line)) {
		*line = decode_trim(*line);
		if (!decode_is_remark(*line))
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

struct text
decode_after_title(struct text text)
{
	struct text rest = text, title, line;

	if (decode_next_line(&rest, &title) && text_line(&rest, &line) &&
	    is_underline(decode_trim(line)))
		return rest;
	return text;
}
