/* Checks and scores a path that a player gave, in place of searching for one. */
#ifndef SEARCH_TRACE_GIVEN_PATH_H
#define SEARCH_TRACE_GIVEN_PATH_H

#include "search/trace/trace.h"

/* Sets the worth of the trace; or its steps to 0, if it does not spell the word. */
void given_path_check(const struct search *search, const struct word *word, struct trace *trace);

#endif
