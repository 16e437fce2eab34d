/* Reads whole files, gzipped or not; writes whole texts; and takes names apart. */
#ifndef PROTO_FILES_FILE_H
#define PROTO_FILES_FILE_H

#include "proto/error.h"
#include "proto/util/buffer.h"

struct file_limits {
	size_t mib_max;    /* counted after gzip */
	bool only_regular; /* refuse a pipe or a device, which could keep us waiting for ever */
};

/*
 * Reads a whole file (standard input, for NULL), through gzip if need be. `gzipped` may be NULL. An
 * error does not name the file.
 */
bool file_read(const char *path, struct file_limits limits, struct buffer *contents, bool *gzipped,
    struct error *error);

/* For the kernel's small files. It is empty if the file cannot be read. */
struct text file_first_line(const char *path, char *bytes, size_t size);

/* Waits until all is written, even if the descriptor is non-blocking. Else errno says why not. */
bool file_write(int fd, struct text text);

bool file_is_folder(const char *path);

/* A file's name without its folders and extensions. */
struct text file_stem(struct text path);

/* Whether the name ends so, in any case, before any ".gz". */
bool file_has_extension(const char *path, const char *extension);

#endif
