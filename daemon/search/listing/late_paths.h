/* Finds the paths of a few listed words, after a search that had too many words to keep them. */
#ifndef SEARCH_LATE_PATHS_H
#define SEARCH_LATE_PATHS_H

#include "search/engine.h"
#include "search/listing/solution.h"

/* Give the engine that found the words: then the paths are those that it would have kept. */
bool late_paths_find(
    const struct engine *engine, const struct search *search, struct found *words, size_t count);

#endif
