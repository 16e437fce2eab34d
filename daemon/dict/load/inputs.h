/* The files that went into a dictionary, each with a hash of what it held, to see a change by. */
#ifndef DICT_LOAD_INPUTS_H
#define DICT_LOAD_INPUTS_H

#include <stdatomic.h>

#include "proto/error.h"
#include "proto/util/buffer.h"

/* All zero is none, and records nothing. */
struct inputs {
	bool recording;
	bool only_regular; /* as for file_read() */
	bool unrepeatable; /* one was a pipe, or the like */
	struct buffer records;
};

/* Reads a whole file, as file_read() does. The error names it. */
bool inputs_read(struct inputs *inputs, const char *path, struct buffer *contents, bool *gzipped,
    struct error *error);

/* Appends the names in a folder that match a pattern of fnmatch(3), sorted, each with a NUL. */
bool inputs_list(struct inputs *inputs, const char *folder, const char *pattern,
    struct buffer *names, struct error *error);

/* For a file that is read if it is there. That it is not is recorded too. */
bool inputs_exist(struct inputs *inputs, const char *path);

/*
 * Whether each file of those records holds what it did. They may be damaged. Threads that share
 * `taken`, which begins as 0, share the work; and then all of them must say yes.
 */
bool inputs_are_unchanged(struct text records, atomic_size_t *taken);

#endif
