/* Keeps dictionaries in a folder as they were built. Whatever goes wrong there costs only time. */
#ifndef DICT_LOAD_CACHE_CACHE_H
#define DICT_LOAD_CACHE_CACHE_H

#include "dict/dict.h"
#include "dict/load/source.h"

/* Gives what build_dict() would now, if the cache has that; else it leaves nothing to free. */
bool cache_fetch(
    const char *folder, const struct source *source, struct dict *dict, struct buffer *notes);

/* `inputs` are the records of the files that it was built from. */
void cache_store(const char *folder, const struct source *source, const struct dict *dict,
    struct text inputs, struct text notes);

#endif
