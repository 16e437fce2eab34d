/* Loads one dictionary: from the cache if that is up to date, and else from its files. */
#ifndef DICT_LOAD_LOAD_H
#define DICT_LOAD_LOAD_H

#include "dict/dict.h"
#include "dict/load/source.h"

struct load_settings {
	const char *cache; /* a folder, or NULL */
	bool only_regular; /* refuse a pipe, or any other file that could block */
};

/* It logs what was found in the files. Call dict_free() whether or not it succeeds. */
bool load_dict(struct dict *dict, const struct source *source, struct load_settings settings,
    struct error *error);

#endif
