/*
 * Reads the files that go into a dictionary, and records a hash of each. The cache keeps those
 * records, to tell later whether any of the files has changed.
 */
#ifndef LOAD_INPUTS_H
#define LOAD_INPUTS_H

#include <xxhash.h>
/* This makes xxHash choose AVX2 at run time, which is twice as fast on whole files. */
#ifdef HAVE_XXH3_DISPATCH
#include <xxh_x86dispatch.h>
#endif

#include "proto/buffer.h"
#include "proto/error.h"

/* With all zero, files are read but not recorded. */
struct inputs {
	bool recording;
	bool only_regular; /* as for file_read() */
	bool unrepeatable; /* a file cannot be checked later, as it was a pipe or the like */
	struct buffer records;
};

/* Reads a whole file, as file_read() does. The error names it. */
bool inputs_read(struct inputs *inputs, const char *path, struct buffer *contents, bool *gzipped,
    struct error *error);

/* Appends the names in a folder that match a pattern of fnmatch(3), sorted, each with a NUL. */
bool inputs_list(struct inputs *inputs, const char *folder, const char *pattern,
    struct buffer *names, struct error *error);

/* Whether an optional file exists. If not, that is recorded, so that its arrival is a change. */
bool inputs_exist(struct inputs *inputs, const char *path);

/* Whether each recorded file still holds what it did. Damaged records are safe to pass. */
bool inputs_are_unchanged(struct text records);

#endif
