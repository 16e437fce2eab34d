#include "proto/files/file.h"

#include <sys/stat.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#define ZLIB_CONST
#include <zlib.h>

#define GZIP_SIGNATURE TEXT("\x1F\x8B")

enum { CHUNK_BYTES = 1 << 18, GZIP_WINDOW_BITS = 16 + MAX_WBITS };

static bool
refuse_large(size_t mib_max, struct error *error)
{
	return FAIL(error, ERROR_LIMIT,
	    "it holds more than the limit of %zu MiB; is it the right file?", mib_max);
}

static bool
read_all(int fd, size_t mib_max, struct buffer *contents, struct error *error)
{
	struct pollfd readable = { .fd = fd, .events = POLLIN };

	for (;;) {
		char *room = buffer_reserve(contents, CHUNK_BYTES);
		if (room == NULL)
			return FAIL_NO_MEMORY(error);
		const ssize_t count = read(fd, room, CHUNK_BYTES);
		if (count == 0)
			return true;
		if (count > 0)
			buffer_commit(contents, room + count);
		else if (errno != EINTR && (errno != EAGAIN || poll(&readable, 1, -1) < 0))
			return FAIL(error, ERROR_USAGE, "%s", strerror(errno));
		if (buffer_length(contents) > mib_max << 20)
			return refuse_large(mib_max, error);
	}
}

bool
file_read_packed(const char *path, size_t mib_max, struct buffer *contents, struct error *error)
{
	const int fd = path != NULL ? open(path, O_RDONLY | O_CLOEXEC) : dup(STDIN_FILENO);
	struct stat status;

	if (fd < 0)
		return FAIL(error, ERROR_USAGE, "%s", strerror(errno));
	const size_t size = fstat(fd, &status) == 0 ? (size_t)status.st_size : 0;
	const bool ok = (size <= mib_max << 20 || refuse_large(mib_max, error)) &&
	    (buffer_reserve(contents, size + CHUNK_BYTES) || FAIL_NO_MEMORY(error)) &&
	    read_all(fd, mib_max, contents, error);
	close(fd);
	return ok;
}

static bool
inflate_member(z_stream *stream, size_t mib_max, struct buffer *out, struct error *error)
{
	for (int status = inflateReset(stream); status != Z_STREAM_END;) {
		stream->next_out = (Bytef *)buffer_reserve(out, CHUNK_BYTES);
		stream->avail_out = CHUNK_BYTES;
		status = stream->next_out != NULL ? inflate(stream, Z_NO_FLUSH) : Z_MEM_ERROR;
		if (status == Z_MEM_ERROR)
			return FAIL_NO_MEMORY(error);
		if (status != Z_OK && status != Z_STREAM_END)
			return FAIL(error, ERROR_USAGE, "the gzip data is %s; fetch the file again",
			    status == Z_BUF_ERROR ? "cut off" : "damaged");
		buffer_commit(out, (const char *)stream->next_out);
		if (buffer_length(out) > mib_max << 20)
			return refuse_large(mib_max, error);
	}
	return true;
}

/* Not gzread(3), which passes in silence over whatever follows the last member. */
static bool
inflate_all(struct text packed, size_t mib_max, struct buffer *out, struct error *error)
{
	z_stream stream = { .next_in = (const Bytef *)packed.at, .avail_in = (uInt)packed.length };
	bool ok = inflateInit2(&stream, GZIP_WINDOW_BITS) == Z_OK || FAIL_NO_MEMORY(error);

	for (struct text rest = packed; ok && text_skip(&rest, GZIP_SIGNATURE); rest = packed) {
		ok = inflate_member(&stream, mib_max, out, error);
		packed = text_after(packed, packed.length - stream.avail_in);
	}
	inflateEnd(&stream);
	for (size_t i = 0; ok && i < packed.length; i++)
		ok = text_has(TEXT("\0\r\n"), packed.at[i]) ||
		    FAIL(error, ERROR_USAGE,
		        "something else follows the gzip data, as after >>; unpack the file, and add to that");
	return ok;
}

bool
file_unpack(struct buffer *contents, size_t mib_max, bool *gzipped, struct error *error)
{
	struct buffer unpacked = { 0 };
	struct text rest = buffer_text(contents);
	const bool is_gzip = text_skip(&rest, GZIP_SIGNATURE);

	if (gzipped != NULL)
		*gzipped = is_gzip;
	if (!is_gzip)
		return true;
	const bool ok = inflate_all(buffer_text(contents), mib_max, &unpacked, error);
	buffer_free(contents);
	*contents = unpacked;
	return ok;
}

bool
file_read(
    const char *path, size_t mib_max, struct buffer *contents, bool *gzipped, struct error *error)
{
	return file_read_packed(path, mib_max, contents, error) &&
	    file_unpack(contents, mib_max, gzipped, error);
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
		if (written >= 0)
			text = text_after(text, (size_t)written);
		else if (errno != EINTR && (errno != EAGAIN || poll(&writable, 1, -1) < 0))
			return false;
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
