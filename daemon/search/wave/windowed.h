/*
 * The windowed engine: the wavefront for large boards, run from a few start cells at a time. No set
 * can hold all of their cells, so a path remembers only a window: the cells that it has used within
 * three steps of where it is. The tracer confirms the few long words that could cross themselves.
 */
#ifndef SEARCH_WAVE_WINDOWED_H
#define SEARCH_WAVE_WINDOWED_H

#include "search/engine.h"

bool windowed_accepts(const struct engine_input *input);
enum outcome windowed_run(const struct engine_input *input, struct hits *hits);

#endif
