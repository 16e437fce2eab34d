/* Reads whole files, gzipped or not; writes whole texts; and takes names apart. */
#ifndef PROTO_FILES_FILE_H
#define PROTO_FILES_FILE_H

#include "proto/error.h"
#include "proto/util/buffer.h"

/*
 * Reads a whole file (standard input, for NULL), through gzip if need be. The limit counts the
 * bytes after that. An error does not name the file.
 */
bool file_read(
    const char *path, size_t mib_max, struct buffer *contents, bool *gzipped, struct error *error);

/* Its two halves. The second leaves alone what is not gzip; `gzipped` may be NULL. */
bool file_read_packed(
    const char *path, size_t mib_max, struct buffer *contents, struct error *error);
bool file_unpack(struct buffer *contents, size_t mib_max, bool *gzipped, struct error *error);

/* For the kernel's small files. It is empty if the file cannot be read. */
struct text file_first_line(const char *path, char *bytes, size_t size);

/* Waits until all is written, even if the descriptor is non-blocking. Else errno says why not. */
bool file_write(int fd, struct text text);

bool file_is_folder(const char *path);

/* A file's name without its folders and extensions. */
struct text file_stem(struct text path);

#endif
