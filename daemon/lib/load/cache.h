/*
 * The cache keeps each dictionary in a file, as it was built, and gives it back for as long as its
 * input files are unchanged, which image_read() checks. A fault in the cache costs only time: the
 * list is built again.
 */
#ifndef LOAD_CACHE_H
#define LOAD_CACHE_H

#include "dict/dict.h"
#include "load/image.h"
#include "load/source.h"

struct cache {
	const char *folder; /* NULL for no cache; then neither function is called */
	/* Identifies this build of the program, because another may read lists differently. */
	const char *program;
	run_both_function *run_both; /* runs two functions, perhaps in parallel */
};

/*
 * Loads a dictionary, and fills the empty `notes` with those from when it was built. If the cache
 * has no fresh copy, it fails and leaves nothing to free.
 */
bool cache_fetch(const struct cache *cache, const struct source *source, struct dict *dict,
    struct buffer *notes);

/* Saves a dictionary with the records of its input files. If it fails, errno says why. */
bool cache_store(const struct cache *cache, const struct source *source, const struct dict *dict,
    struct text inputs, struct text notes);

#endif
