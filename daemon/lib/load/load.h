/* Loads dictionaries: from the cache if that is up to date, and else from their files. */
#ifndef LOAD_LOAD_H
#define LOAD_LOAD_H

#include "load/cache.h"

struct load_settings {
	struct cache cache;
	bool only_regular; /* refuse a pipe, or any other file that could block */
	/* Is called with lines that say how the dictionary was read. It may be NULL. */
	void (*note)(struct text lines);
};

/* Call dict_free() whether or not it succeeds. */
bool load_dict(struct dict *dict, const struct source *source, struct load_settings settings,
    struct error *error);

#endif
