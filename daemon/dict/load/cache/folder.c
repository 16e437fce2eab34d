#include "dict/load/cache/folder.h"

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
#include <xxhash.h>

#include "proto/files/file.h"

/* A file that is being written has a dot and six more characters. Nothing else is ever removed. */
#define FILE_PATTERN "list-????????????????.cache"

enum { FOLDER_BYTES_MAX = 512 << 20, FILES_MAX = 100, ABANDONED_SECONDS = 3600 };

static bool
path_of(char *path, const char *folder, struct text name, const char *ending)
{
	errno = ENAMETOOLONG;
	return snprintf(path, PATH_MAX, "%s/list-%016" PRIx64 ".cache%s", folder,
	           XXH3_64bits(name.at, name.length), ending) < PATH_MAX;
}

int
folder_open(const char *folder, struct text name)
{
	char path[PATH_MAX];
	const int fd = path_of(path, folder, name, "")
	    ? open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)
	    : -1;
	struct stat status;

	if (fd < 0)
		return -1;
	if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode) || status.st_uid != geteuid() ||
	    (status.st_mode & (S_IWGRP | S_IWOTH)) != 0 || status.st_size > FOLDER_BYTES_MAX) {
		close(fd);
		return -1;
	}
	/* Its time is that of its last use. */
	futimens(fd, NULL);
	return fd;
}

struct contents {
	size_t files, bytes;
	char oldest[NAME_MAX + 1];
	struct timespec oldest_time;
};

/* It also removes what a daemon that was killed had begun to write. */
static void
count_file(struct contents *contents, int folder, const char *name)
{
	struct stat status;

	if (fnmatch(FILE_PATTERN "*", name, 0) != 0 ||
	    fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
		return;
	if (fnmatch(FILE_PATTERN, name, 0) != 0) {
		if (fnmatch(FILE_PATTERN ".??????", name, 0) == 0 &&
		    status.st_mtime < time(NULL) - ABANDONED_SECONDS)
			unlinkat(folder, name, 0);
		return;
	}
	if (contents->files++ == 0 || timespeccmp(&status.st_mtim, &contents->oldest_time, <)) {
		strlcpy(contents->oldest, name, sizeof(contents->oldest));
		contents->oldest_time = status.st_mtim;
	}
	contents->bytes += (size_t)status.st_size;
}

static void
trim(const char *folder)
{
	DIR *listing = opendir(folder);

	if (listing == NULL)
		return;
	for (bool removed = true; removed; rewinddir(listing)) {
		struct contents contents = { .files = 0 };
		for (const struct dirent *entry; (entry = readdir(listing)) != NULL;)
			count_file(&contents, dirfd(listing), entry->d_name);
		removed = (contents.files > FILES_MAX || contents.bytes > FOLDER_BYTES_MAX) &&
		    unlinkat(dirfd(listing), contents.oldest, 0) == 0;
	}
	closedir(listing);
}

/* As mkdir -p. A failure shows when the file is made. */
static void
make_folders(char *path)
{
	for (char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
		*slash = '\0';
		mkdir(path, 0700);
		*slash = '/';
	}
}

/* With no fsync(2): after a crash the checksum fails, and the list is built again. */
bool
folder_write(const char *folder, struct text name, const struct text *parts, size_t count)
{
	char path[PATH_MAX], temporary[PATH_MAX];
	size_t size = 0;
	bool written = true;

	if (!path_of(path, folder, name, "") || !path_of(temporary, folder, name, ".XXXXXX"))
		return false;
	make_folders(path);
	for (size_t i = 0; i < count; i++)
		size += parts[i].length;
	errno = EFBIG;
	const int fd = size <= FOLDER_BYTES_MAX ? mkostemp(temporary, O_CLOEXEC) : -1;
	if (fd < 0)
		return false;
	for (size_t i = 0; i < count && written; i++)
		written = file_write(fd, parts[i]);
	const bool ok = close(fd) == 0 && written && rename(temporary, path) == 0;
	const int cause = errno;
	if (!ok)
		unlink(temporary);
	trim(folder);
	errno = cause;
	return ok;
}
