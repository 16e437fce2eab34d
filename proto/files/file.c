/* Reads whole files with zlib, converts them to UTF-8 with iconv, and takes their lines. */
#include "proto/files/file.h"

#include <sys/stat.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#include <utf8proc.h>
#include <zlib.h>

/* ---- Whole files, and their names ---- */

enum { CHUNK_BYTES = 1 << 18 };

static bool
refuse_large(size_t mib_max, struct error *error)
{
	return FAIL(error, ERROR_LIMIT,
	    "it holds more than the limit of %zu MiB; is it the right file?", mib_max);
}

static bool
read_all(gzFile file, size_t mib_max, struct buffer *contents, struct error *error)
{
	int count, fault;

	do {
		char *room = buffer_reserve(contents, CHUNK_BYTES);
		if (room == NULL)
			return FAIL_NO_MEMORY(error);
		count = gzread(file, room, CHUNK_BYTES);
		buffer_commit(contents, room + (count > 0 ? count : 0));
		if (buffer_length(contents) > mib_max << 20)
			return refuse_large(mib_max, error);
	} while (count > 0);
	gzerror(file, &fault);
	if (fault == Z_ERRNO)
		return FAIL(error, ERROR_USAGE, "%s", strerror(errno));
	if (fault != Z_OK)
		return FAIL(error, ERROR_USAGE, "the gzip data is %s; fetch the file again",
		    fault == Z_BUF_ERROR ? "cut off" : "damaged");
	return true;
}

/*
 * Fails if text was appended to a gzip file, which gzread(3) would ignore. The last four bytes of
 * gzip data give the unpacked length of its last part. Text there reads as 160 MiB or more.
 */
static bool
check_gzip_end(int fd, off_t size, size_t unpacked, struct error *error)
{
	uint8_t end[4];
	size_t length = 0;

	if (pread(fd, end, sizeof(end), size - (off_t)sizeof(end)) == sizeof(end))
		for (size_t i = 0; i < sizeof(end); i++)
			length |= (size_t)end[i] << 8 * i;
	if (length > unpacked)
		return FAIL(error, ERROR_USAGE,
		    "something else follows the gzip data, as after >>; unpack the file, and add to that");
	return true;
}

static bool
check_file(const struct stat *status, struct file_limits limits, struct error *error)
{
	if (limits.only_regular && !S_ISREG(status->st_mode) && !S_ISDIR(status->st_mode))
		return FAIL(error, ERROR_USAGE,
		    "it is a pipe or a device, which a reload cannot wait for; make it a regular file, or restart");
	if ((uint64_t)status->st_size > limits.mib_max << 20)
		return refuse_large(limits.mib_max, error);
	return true;
}

bool
file_read(const char *path, struct file_limits limits, struct buffer *contents, bool *gzipped,
    struct error *error)
{
	const int flags = O_RDONLY | O_CLOEXEC | O_NOCTTY | (limits.only_regular ? O_NONBLOCK : 0);
	const int fd = path != NULL ? open(path, flags) : dup(STDIN_FILENO);
	struct stat status;
	gzFile file = NULL;

	if (fd < 0)
		return FAIL(error, ERROR_USAGE, "%s", strerror(errno));
	if (fstat(fd, &status) == 0)
		file = gzdopen(fd, "rb");
	if (file == NULL) {
		close(fd);
		return FAIL_NO_MEMORY(error);
	}
	bool ok = check_file(&status, limits, error);
	if (ok) {
		buffer_reserve(contents, (size_t)status.st_size + CHUNK_BYTES);
		ok = read_all(file, limits.mib_max, contents, error);
	}
	const bool is_gzip = ok && !gzdirect(file);
	if (is_gzip)
		ok = check_gzip_end(fd, status.st_size, buffer_length(contents), error);
	if (gzipped != NULL)
		*gzipped = is_gzip;
	gzclose(file);
	return ok;
}

struct text
file_first_line(const char *path, char *bytes, size_t size)
{
	const int fd = open(path, O_RDONLY | O_CLOEXEC);

	if (fd < 0)
		return TEXT("");
	const ssize_t count = read(fd, bytes, size);
	close(fd);
	const struct text text = { bytes, count > 0 ? (size_t)count : 0 };
	return text_first(text, text_span_until(text, TEXT("\n")));
}

bool
file_write(int fd, struct text text)
{
	struct pollfd writable = { .fd = fd, .events = POLLOUT };

	while (text.length > 0) {
		const ssize_t written = write(fd, text.at, text.length);
		if (written >= 0) {
			text = text_after(text, (size_t)written);
		} else if (errno == EAGAIN) {
			if (poll(&writable, 1, -1) < 0)
				return false;
		} else if (errno != EINTR) {
			return false;
		}
	}
	return true;
}

bool
file_is_folder(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

struct text
file_stem(struct text path)
{
	struct text stem = path;

	while (text_split(&path, '/', &stem))
		continue;
	text_skip(&stem, TEXT("."));
	path = stem;
	text_split(&path, '.', &stem);
	return stem;
}

bool
file_has_extension(const char *path, const char *extension)
{
	struct text name = text_of(path);

	text_drop_end(&name, ".gz");
	return text_drop_end(&name, extension);
}

/* ---- From bytes to UTF-8 ---- */

/* The bytes with which a kind of file begins. */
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
	if (named == NULL || text_is(text_of(named), DECODE_UTF8))
		return DECODE_UTF8;
	return named;
}

bool
decode_open(iconv_t *converter, const char *encoding, struct error *error)
{
	/* glibc ignores odd bytes in a name, and with "//IGNORE" it would drop letters. */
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
		char *in = is_empty ? NULL : from->bytes + from->start;
		char *out = buffer_reserve(to, room);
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
	const bool has_option = encoding->option != NULL;

	return FAIL(error, ERROR_USAGE, "line %zu is not %s text; save the file as UTF-8%s%s",
	    line_number_at(good, good.length), encoding->name,
	    has_option ? ", or name its encoding (such as WINDOWS-1252 or UTF-16LE) with " : "",
	    has_option ? encoding->option : "");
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
	if (!fits)
		return refuse_bytes(buffer_text(contents), encoding, error);
	return true;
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

/* ---- Spaces and lines ---- */

/* Spaces, a BOM, a zero-width space, and the marks for left-to-right and right-to-left. */
static bool
is_padding(int32_t rune)
{
	if (rune < 0x80)
		return rune == ' ' || (rune >= '\t' && rune <= '\r');
	return rune == 0xFEFF || rune == 0x200B || rune == 0x200E || rune == 0x200F ||
	    utf8proc_category(rune) == UTF8PROC_CATEGORY_ZS;
}

struct text
text_trim_unicode(struct text text)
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
	const bool is_ascii = text_is_ascii(text);

	for (struct text rest = text; !is_ascii && rest.length > 0;) {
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
line_number_at(struct text text, size_t offset)
{
	size_t line = 1;

	for (size_t i = 0; i < offset; i++) {
		const bool is_before_lf = i + 1 < text.length && text.at[i + 1] == '\n';
		line += text.at[i] == '\n' || (text.at[i] == '\r' && !is_before_lf);
	}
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
	if (line.at[0] == '`')
		return text_starts(line, TEXT("```"));
	return line.at[0] == '/' && text_starts(line, TEXT("//"));
}

struct text
line_before_comment(struct text line)
{
	const char *hash = memchr(line.at, '#', line.length);

	if (hash != NULL && hash > line.at && ascii_is_blank((uint8_t)hash[-1]))
		return text_trim_unicode(text_first(line, (size_t)(hash - line.at)));
	return line;
}

static size_t
span_bullet(struct text line)
{
	static const char *const bullets[] = { "- ", "* ", "+ ", "-\t", "*\t", "– ", "— ", "· ",
		"•", "◦", "▪", "‣" };

	if (line.length == 0 || ascii_is_letter(text_byte(line, 0)))
		return 0;
	const size_t digits = text_span_digits(line);
	if (digits > 0) {
		const bool has_stop =
		    digits + 1 < line.length && text_has(TEXT(".)"), line.at[digits]);
		/* "12.5" is a number. */
		return has_stop && !ascii_is_digit(text_byte(line, digits + 1)) ? digits + 1 : 0;
	}
	for (size_t i = 0; i < COUNT_OF(bullets); i++)
		if (text_starts(line, text_of(bullets[i])))
			return strlen(bullets[i]);
	return 0;
}

bool
line_skip_bullet(struct text *line)
{
	const size_t length = span_bullet(*line);

	if (length > 0)
		*line = text_trim_unicode(text_after(*line, length));
	return length > 0;
}

bool
lines_next(struct lines *lines, struct text *line)
{
	while (text_line(&lines->rest, line)) {
		lines->number++;
		*line = text_trim_unicode(*line);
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

	if (!lines_next(&below, &title))
		return;
	if (!text_line(&below.rest, &line))
		return;
	below.number++;
	if (is_underline(text_trim_unicode(line)))
		*lines = below;
}
