/*
 * The wavefront engine, for boards of up to 64 vertices. A recursive search waits on mispredicted
 * branches and on one cache miss after another. This one keeps all the paths of one length in
 * arrays and advances them together, without branching on what it finds. A path is only its node,
 * its last vertex and its set of used vertices; its worth and its order follow from that set.
 */
#ifndef SEARCH_WAVE_WAVEFRONT_H
#define SEARCH_WAVE_WAVEFRONT_H

#include "search/engine.h"
#include "search/wave/wave_words.h"

bool wavefront_accepts(const struct engine_input *input);
enum outcome wavefront_run(const struct engine_input *input, struct hits *hits);

/* Finds each word with the union of all of its paths. It may decline. */
enum outcome wavefront_cover(
    const struct search *search, const struct vertex_sets *sets, struct wave_words *words);

#endif
