/*
 * The depth-first engine: it follows one path at a time, so it can take any tiles, and give paths.
 * It declines a repetitive board, where countless paths lead towards words that are not there.
 */
#ifndef SEARCH_DEPTH_FIRST_H
#define SEARCH_DEPTH_FIRST_H

#include "search/engine.h"

bool depth_first_accepts(const struct engine_input *input);
enum outcome depth_first_run(const struct engine_input *input, struct hits *hits);

#endif
