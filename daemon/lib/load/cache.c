#include "load/cache.h"

#include <sys/stat.h>
#include <sys/time.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <utf8proc.h>
#include <xxhash.h>

#include "proto/error.h"
#include "proto/files/file.h"
#include "proto/system.h"

/* ---- The folder ---- */

/*
 * The name of an image, which is one dictionary's file. While it is being written, a dot and six
 * more characters follow. No file with any other name is ever removed.
 */
#define FILE_PATTERN "list-????????????????.cache"

enum { FOLDER_BYTES_MAX = 512 << 20, FILES_MAX = 100, ABANDONED_SECONDS = 3600 };

/* Writes the path of an image into a buffer of PATH_MAX. If it is too long, it sets errno. */
static bool
make_path(char *path, const char *folder, struct text name, const char *ending)
{
	const uint64_t hash = XXH3_64bits(name.at, name.length);
	const int length =
	    snprintf(path, PATH_MAX, "%s/list-%016" PRIx64 ".cache%s", folder, hash, ending);

	if (length >= PATH_MAX) {
		errno = ENAMETOOLONG;
		return false;
	}
	return true;
}

/* Whether it is a regular file, of a sane size, that nobody else could have written. */
static bool
is_trusted(int fd)
{
	struct stat status;

	if (fstat(fd, &status) != 0)
		return false;
	return S_ISREG(status.st_mode) && status.st_uid == geteuid() &&
	    (status.st_mode & (S_IWGRP | S_IWOTH)) == 0 && status.st_size <= FOLDER_BYTES_MAX;
}

/* Opens an image. It returns -1 if there is none, or if it cannot be trusted. */
static int
open_image(const char *folder, struct text name)
{
	char path[PATH_MAX];

	if (!make_path(path, folder, name, ""))
		return -1;
	const int fd = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
	if (fd < 0)
		return -1;
	if (!is_trusted(fd)) {
		close(fd);
		return -1;
	}
	/* The file's time tells folder_trim() when it was last used. */
	futimens(fd, NULL);
	return fd;
}

/* How full the folder is. */
struct usage {
	size_t files, bytes;
	char oldest[NAME_MAX + 1];
	double oldest_time;
};

/* Adds a file to the usage. It also removes what a killed process had begun to write. */
static void
count_or_clean_file(struct usage *usage, int folder, const char *name)
{
	struct stat status;

	if (fnmatch(FILE_PATTERN "*", name, 0) != 0)
		return;
	if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
		return;
	/* What is not ours might never be removed, and would then stop the trimming for ever. */
	if (!S_ISREG(status.st_mode) || status.st_uid != geteuid())
		return;
	if (fnmatch(FILE_PATTERN, name, 0) != 0) {
		if (fnmatch(FILE_PATTERN ".??????", name, 0) == 0 &&
		    status.st_mtime < time(NULL) - ABANDONED_SECONDS)
			unlinkat(folder, name, 0);
		return;
	}
	const struct timespec used = system_modified(&status);
	const double used_at = (double)used.tv_sec + (double)used.tv_nsec / 1e9;
	if (usage->files == 0 || used_at < usage->oldest_time) {
		strlcpy(usage->oldest, name, sizeof(usage->oldest));
		usage->oldest_time = used_at;
	}
	usage->files++;
	usage->bytes += (size_t)status.st_size;
}

/* Removes the images that were used longest ago, until the folder is within its limits. */
static void
folder_trim(const char *folder)
{
	DIR *listing = opendir(folder);

	if (listing == NULL)
		return;
	for (;;) {
		struct usage usage = { .files = 0 };
		for (const struct dirent *entry; (entry = readdir(listing)) != NULL;)
			count_or_clean_file(&usage, dirfd(listing), entry->d_name);
		if (usage.files <= FILES_MAX && usage.bytes <= FOLDER_BYTES_MAX)
			break;
		if (unlinkat(dirfd(listing), usage.oldest, 0) != 0)
			break;
		rewinddir(listing);
	}
	closedir(listing);
}

/* Makes the folders above a file, as mkdir -p does. A failure shows when the file is made. */
static void
make_folders(char *path)
{
	for (char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
		*slash = '\0';
		mkdir(path, 0700);
		*slash = '/';
	}
}

/* Writes the parts of an image, and closes the file. */
static bool
write_and_close(int fd, const struct text *parts)
{
	bool ok = true;

	for (size_t i = 0; i < IMAGE_PARTS && ok; i++)
		ok = file_write(fd, parts[i]);
	if (close(fd) != 0)
		return false;
	return ok;
}

/*
 * Replaces an image in one step, and then trims the folder. If it fails, errno says why. There is
 * no fsync(2): after a crash the checksum fails, and the list is built again.
 */
static bool
write_image(const char *folder, struct text name, const struct text *parts)
{
	char path[PATH_MAX], temporary[PATH_MAX];
	size_t size = 0;

	if (!make_path(path, folder, name, ""))
		return false;
	if (!make_path(temporary, folder, name, ".XXXXXX"))
		return false;
	make_folders(path);
	for (size_t i = 0; i < IMAGE_PARTS; i++)
		size += parts[i].length;
	if (size > FOLDER_BYTES_MAX) {
		errno = EFBIG;
		return false;
	}
	const int fd = mkostemp(temporary, O_CLOEXEC);
	if (fd < 0)
		return false;
	bool ok = write_and_close(fd, parts);
	if (ok)
		ok = rename(temporary, path) == 0;
	const int cause = errno;
	if (!ok)
		unlink(temporary);
	folder_trim(folder);
	errno = cause;
	return ok;
}

/* ---- Dictionaries ---- */

/*
 * An image is used only if its whole key matches. Its name is a hash of only the working folder and
 * the spec, so a new build's image replaces the old build's.
 */
struct key {
	struct buffer text;
	size_t name_length;
};

static bool
make_key(struct key *key, const struct cache *cache, const struct source *source)
{
	char folder[PATH_MAX] = "";

	if (source->path[0] != '/' && getcwd(folder, sizeof(folder)) == NULL)
		return false;
	buffer_printf(&key->text, "%s\n%s\n", folder, source->spec);
	key->name_length = buffer_length(&key->text);
	buffer_printf(&key->text, "%s Unicode %s\n", cache->program, utf8proc_unicode_version());
	return !key->text.failed;
}

static struct text
name_of(const struct key *key)
{
	return text_first(buffer_text(&key->text), key->name_length);
}

static bool
read_image(
    const struct cache *cache, const struct key *key, struct dict *dict, struct buffer *notes)
{
	const int fd = open_image(cache->folder, name_of(key));

	if (fd < 0)
		return false;
	const bool ok = image_read(fd, buffer_text(&key->text), cache->run_both, dict, notes);
	close(fd);
	return ok;
}

bool
cache_fetch(
    const struct cache *cache, const struct source *source, struct dict *dict, struct buffer *notes)
{
	struct key key = { .name_length = 0 };
	struct inputs unused_inputs = { .only_regular = true };
	struct error ignored;

	*dict = source_dict(source);
	bool ok = make_key(&key, cache, source);
	if (ok)
		ok = read_image(cache, &key, dict, notes);
	/* The table of fold= is not stored: reading its file is quicker than checking a copy. */
	if (ok && source->fold != NULL)
		ok = fold_pairs_load(&dict->folding, source->fold, &unused_inputs, &ignored);
	if (!ok) {
		dict_free(dict);
		buffer_free(notes);
	}
	buffer_free(&key.text);
	return ok;
}

bool
cache_store(const struct cache *cache, const struct source *source, const struct dict *dict,
    struct text inputs, struct text notes)
{
	struct key key = { .name_length = 0 };
	struct buffer head = { 0 };
	struct text parts[IMAGE_PARTS];
	bool ok = make_key(&key, cache, source);

	if (ok)
		ok = image_write(parts, &head,
		    &(struct image_labels){ buffer_text(&key.text), inputs, notes }, dict);
	if (ok)
		ok = write_image(cache->folder, name_of(&key), parts);
	const int cause = errno;
	buffer_free(&head);
	buffer_free(&key.text);
	errno = cause;
	return ok;
}
