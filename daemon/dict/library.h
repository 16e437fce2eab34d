/*
 * The library is all of the daemon's dictionaries, and its operator's presets and dice, at one
 * moment. A reload makes another, and the old one is freed when its last user lets go.
 */
#ifndef DICT_LIBRARY_H
#define DICT_LIBRARY_H

#include <stdatomic.h>

#include "base/named.h"
#include "dict/dict.h"
#include "dict/load/load.h"

struct library {
	atomic_size_t references;
	struct named_list presets, dice; /* each as a request would spell it */
	struct arena memory;             /* of those */
	size_t count;
	const struct dict *initial; /* the one that a new connection has */
	struct dict dicts[];        /* the last is the empty one */
};

/* The caller holds the one reference. */
struct library *library_load(
    const struct source *sources, size_t count, struct load_settings settings, struct error *error);
void library_release(struct library *library);

/* NULL if it has none of that name. */
const struct dict *library_find(
    const struct library *library, struct text name, struct error *error);

#endif
