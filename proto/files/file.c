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
 * gzread(3) ignores whatever follows the gzip data. That data ends with the length of its last
 * part, and text in that place reads as a length of 160 MiB or more.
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
	gzFile file;

	if (fd < 0)
		return FAIL(error, ERROR_USAGE, "%s", strerror(errno));
	if (fstat(fd, &status) != 0 || (file = gzdopen(fd, "rb")) == NULL) {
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

bool
file_has_extension(const char *path, const char *extension)
{
	struct text name = text_of(path);

	text_drop_end(&name, ".gz");
	return text_drop_end(&name, extension);
}
