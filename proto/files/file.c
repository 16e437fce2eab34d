#include "proto/files/file.h"

#include <sys/stat.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#include <zlib.h>

enum { CHUNK_BYTES = 1 << 18 };

static bool
refuse_large(size_t mib_max, struct error *error)
{
	return FAIL(error, ERROR_LIMIT,
	    "it holds more than the limit of %zu MiB; is it the right file?", mib_max);
}

static bool
check_end(gzFile file, struct error *error)
{
	int status;

	gzerror(file, &status);
	if (status == Z_ERRNO)
		return FAIL(error, ERROR_USAGE, "%s", strerror(errno));
	if (status == Z_MEM_ERROR)
		return FAIL_NO_MEMORY(error);
	return status == Z_OK ||
	    FAIL(error, ERROR_USAGE, "the gzip data is %s; fetch the file again",
	        status == Z_BUF_ERROR ? "cut off" : "damaged");
}

static bool
read_all(gzFile file, size_t mib_max, struct buffer *contents, struct error *error)
{
	for (;;) {
		char *room = buffer_reserve(contents, CHUNK_BYTES);
		if (room == NULL)
			return FAIL_NO_MEMORY(error);
		const int count = gzread(file, room, CHUNK_BYTES);
		if (count <= 0)
			return check_end(file, error);
		buffer_commit(contents, room + count);
		if (buffer_length(contents) > mib_max << 20)
			return refuse_large(mib_max, error);
	}
}

bool
file_read(
    const char *path, size_t mib_max, struct buffer *contents, bool *gzipped, struct error *error)
{
	const int fd = path != NULL ? open(path, O_RDONLY | O_CLOEXEC) : dup(STDIN_FILENO);
	struct stat status;

	if (fd < 0)
		return FAIL(error, ERROR_USAGE, "%s", strerror(errno));
	const size_t size = fstat(fd, &status) == 0 ? (size_t)status.st_size : 0;
	gzFile file = gzdopen(fd, "rb");
	if (file == NULL) {
		close(fd);
		return FAIL_NO_MEMORY(error);
	}
	bool ok = size <= mib_max << 20 || refuse_large(mib_max, error);
	ok = ok && (buffer_reserve(contents, size + CHUNK_BYTES) || FAIL_NO_MEMORY(error));
	ok = ok && read_all(file, mib_max, contents, error);
	if (gzipped != NULL)
		*gzipped = ok && gzdirect(file) == 0;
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
		if (written >= 0)
			text = text_after(text, (size_t)written);
		else if (errno != EINTR && (errno != EAGAIN || poll(&writable, 1, -1) < 0))
			return false;
	}
	return true;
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
