/*
 * The tracer finds where one given word lies on a board. It works on letters and tiles, and needs
 * no trie, so the word need not be in any dictionary.
 */
#ifndef SEARCH_TRACE_H
#define SEARCH_TRACE_H

#include "search/search.h"

/* One path of a word. */
struct trace {
	uint32_t steps; /* 0 if the word is not on the board */
	uint64_t worth; /* of its tiles, where paths differ */
	uint16_t path[WORD_LETTERS_MAX];
};

/* For each cell, how many words have a path that starts there, and that passes through. */
struct coverage {
	uint32_t *starts, *uses;
};

bool coverage_allot(struct coverage *coverage, const struct search *search);

/* The tracer is good for any number of words, until the request ends. */
struct tracer *tracer_new(const struct search *search);

/* Finds a best path. `ends` may be NULL, or hold at least every cell on which a path ends. */
bool trace_best(
    struct tracer *tracer, const struct word *word, const struct cells *ends, struct trace *trace);

/* Counts the word in the coverage so many times, over all of its paths. */
bool trace_all(struct tracer *tracer, const struct word *word, const struct cells *ends,
    struct coverage *coverage, uint32_t weight);

/*
 * Checks a path that a player gave. Sets its worth, or sets its steps to 0 if it breaks a rule or
 * does not spell the word.
 */
void trace_check_path(const struct search *search, const struct word *word, struct trace *trace);

#endif
