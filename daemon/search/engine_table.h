/* The engines, in the order in which they are tried. */
#ifndef SEARCH_ENGINE_TABLE_H
#define SEARCH_ENGINE_TABLE_H

#include "search/engine.h"

/* Each is slower than the one before, and can take more. The last takes anything. */
enum { ENGINE_WAVEFRONT, ENGINE_WINDOWED, ENGINE_DEPTH_FIRST, ENGINE_REACH, ENGINES };

extern const struct engine engines[ENGINES];

/* Runs them until one is done, and returns that one; or NULL, if the request has failed. */
const struct engine *engines_run(const struct engine_input *input, struct hits *hits);

#endif
