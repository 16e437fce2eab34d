#include "load/inputs.h"

#include <sys/stat.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <unistd.h>

#include "proto/files/file.h"

enum { FILE_MIB_MAX = 512, PIECE_BYTES = 64 << 10 };

/* A record is a hash, a path and a NUL. This is the hash of a file that is not there. */
static const XXH128_hash_t absent = { 0, 0 };

/* Adds a record. A file that is read twice is recorded only once, so that it is checked once. */
static void
record(struct inputs *inputs, const char *path, XXH128_hash_t hash)
{
	const size_t before = buffer_length(&inputs->records);

	buffer_add(&inputs->records, (struct text){ (const char *)&hash, sizeof(hash) });
	buffer_add(&inputs->records, (struct text){ path, strlen(path) + 1 });
	const struct text all = buffer_text(&inputs->records);
	if (!inputs->records.failed && text_find(all, text_after(all, before)) < before)
		buffer_truncate(&inputs->records, before);
}

/* Whether it is a regular file, and not too large to read. */
static bool
is_hashable(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
	    (size_t)status.st_size >> 20 <= FILE_MIB_MAX;
}

/* It reads in pieces, as getting fresh memory for a whole file takes longer than hashing it. */
static bool
hash_descriptor(int fd, XXH128_hash_t *hash)
{
	XXH3_state_t *state = XXH3_createState();
	char piece[PIECE_BYTES];
	ssize_t count;

	if (state == NULL)
		return false;
	XXH3_128bits_reset(state);
	while ((count = read(fd, piece, sizeof(piece))) > 0)
		XXH3_128bits_update(state, piece, (size_t)count);
	if (count == 0)
		*hash = XXH3_128bits_digest(state);
	XXH3_freeState(state);
	return count == 0;
}

static bool
hash_file(const char *path, XXH128_hash_t *hash)
{
	const int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);

	if (fd < 0)
		return false;
	const bool ok = hash_descriptor(fd, hash);
	close(fd);
	return ok;
}

static bool
file_has_hash(const char *path, XXH128_hash_t wanted)
{
	XXH128_hash_t hash;

	if (!hash_file(path, &hash))
		return false;
	return XXH128_isEqual(hash, wanted);
}

/*
 * The hash must be of the very bytes that are used. Those of a gzipped file are gone once it is
 * read, so it is hashed before and after, and must not have changed.
 */
bool
inputs_read(struct inputs *inputs, const char *path, struct buffer *contents, bool *gzipped,
    struct error *error)
{
	const struct file_limits limits = { FILE_MIB_MAX, inputs->only_regular };
	XXH128_hash_t hash = absent;
	bool is_gzip;

	if (inputs->recording) {
		if (!is_hashable(path) || !hash_file(path, &hash))
			inputs->unrepeatable = true;
	}
	if (!file_read(path, limits, contents, &is_gzip, error)) {
		error_prefix(error, "%s", quote_name(path).text);
		return false;
	}
	if (gzipped != NULL)
		*gzipped = is_gzip;
	if (!inputs->recording || inputs->unrepeatable)
		return true;
	if (is_gzip)
		inputs->unrepeatable = !file_has_hash(path, hash);
	else
		hash = XXH3_128bits(buffer_text(contents).at, buffer_length(contents));
	record(inputs, path, hash);
	return true;
}

/* The hash of a folder is the sum of those of its names, which come in any order. */
static void
hash_name(XXH128_hash_t *hash, const char *name)
{
	const XXH128_hash_t own = XXH3_128bits(name, strlen(name));

	hash->low64 += own.low64;
	hash->high64 += own.high64;
}

bool
inputs_list(struct inputs *inputs, const char *folder, const char *pattern, struct buffer *names,
    struct error *error)
{
	struct dirent **entries;
	const int count = scandir(folder, &entries, NULL, alphasort);
	XXH128_hash_t hash = absent;

	if (count < 0)
		return FAIL(error, ERROR_DICT, "%s: %s", quote_name(folder).text, strerror(errno));
	for (int i = 0; i < count; i++) {
		const char *name = entries[i]->d_name;
		hash_name(&hash, name);
		if (fnmatch(pattern, name, FNM_PERIOD) == 0)
			buffer_add(names, (struct text){ name, strlen(name) + 1 });
		free(entries[i]);
	}
	free((void *)entries);
	if (inputs->recording)
		record(inputs, folder, hash);
	if (names->failed)
		return FAIL_NO_MEMORY(error);
	return true;
}

static bool
is_absent(const char *path)
{
	return access(path, F_OK) != 0 && errno == ENOENT;
}

bool
inputs_exist(struct inputs *inputs, const char *path)
{
	if (!is_absent(path))
		return true;
	if (inputs->recording)
		record(inputs, path, absent);
	return false;
}

static bool
folder_has_hash(const char *path, XXH128_hash_t wanted)
{
	DIR *folder = opendir(path);
	XXH128_hash_t hash = absent;

	if (folder == NULL)
		return false;
	for (const struct dirent *entry; (entry = readdir(folder)) != NULL;)
		hash_name(&hash, entry->d_name);
	closedir(folder);
	return XXH128_isEqual(hash, wanted);
}

static bool
is_unchanged(const char *path, XXH128_hash_t wanted)
{
	if (XXH128_isEqual(wanted, absent))
		return is_absent(path);
	if (is_hashable(path))
		return file_has_hash(path, wanted);
	return folder_has_hash(path, wanted);
}

bool
inputs_are_unchanged(struct text records)
{
	XXH128_hash_t hash;
	struct text path;

	while (records.length > sizeof(hash)) {
		memcpy(&hash, records.at, sizeof(hash));
		records = text_after(records, sizeof(hash));
		if (!text_split(&records, '\0', &path) || records.at == NULL)
			return false;
		if (!is_unchanged(path.at, hash))
			return false;
	}
	return records.length == 0;
}
