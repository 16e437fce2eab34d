/* What the reference says of an example, and checks of the daemon's results against that. */
#ifndef PROPERTY_EXPECTED_H
#define PROPERTY_EXPECTED_H

#include "search/solve.h"
#include "tests/property/property.h"
#include "tests/property/reference.h"

struct expected {
	struct findings words[WORDS_MAX]; /* by the index of a word in the example */
	uint32_t ranks[WORDS_MAX];        /* whoever draws them sets these */
	struct totals totals;
	char longest[WORD_BYTES_MAX];
};

extern struct expected expected;

/* Fills in `expected`. If `present` is given, the lexicon has only the words that it marks. */
void consult_reference(struct example *example, const bool *present);

void check_totals(struct example *example);
void check_solution(struct example *example, bool with_paths);
void check_hits(struct example *example, const struct hits *hits, bool with_paths);
void check_tracer(struct example *example);
void check_coverage(struct example *example);

/* The first few of those hits, in any order, against all of them sorted. */
void check_shortlist(
    struct example *example, const struct hits *hits, const struct lexicon_part *part);

#endif
