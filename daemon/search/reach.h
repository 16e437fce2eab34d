/*
 * The reach-set engine, for anything. The reach set of a word's beginning is the vertices on which
 * it can end: the neighbours of the last set that show its next symbol. Each trie node is visited
 * once, however many paths spell it. The sets forget a path's heading and the cells that it has
 * used, so they find every word and under most rules some more; then the tracer decides.
 */
#ifndef SEARCH_REACH_H
#define SEARCH_REACH_H

#include "search/engine.h"

bool reach_accepts(const struct engine_input *input);
enum outcome reach_run(const struct engine_input *input, struct hits *hits);

/* Called for each word that may be on the board, with the cells where it may end. */
typedef bool reach_visitor(void *context, struct hit hit, struct cells ends);

/* The sets alone, with no tracer. */
bool reach_visit(
    const struct search *search, const struct graph *graph, reach_visitor *visit, void *context);

#endif
