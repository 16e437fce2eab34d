/* Loads one dictionary: from the cache if that is up to date, and else from its files. */
#ifndef DICT_LOAD_LOAD_H
#define DICT_LOAD_LOAD_H

#include "dict/dict.h"
#include "dict/load/source.h"

/*
 * It logs what was found in the files. `cache` is a folder, or NULL. Call dict_free() whether or
 * not it succeeds.
 */
bool load_dict(
    struct dict *dict, const struct source *source, const char *cache, struct error *error);

#endif
