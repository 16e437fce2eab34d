/*
 * The wavefront engine, for boards of up to 64 vertices. A recursive search waits on mispredicted
 * branches and on one cache miss after another. This one keeps all the paths of one length in
 * arrays and advances them together, without branching on what it finds.
 */
#ifndef SEARCH_WAVE_WAVEFRONT_H
#define SEARCH_WAVE_WAVEFRONT_H

#include "search/engine.h"

bool wavefront_accepts(const struct engine_input *input);
enum outcome wavefront_run(const struct engine_input *input, struct hits *hits);

/* Whether the input is of a kind that a wave can search, whatever its size. */
bool wavefront_suits(const struct engine_input *input);

#endif
