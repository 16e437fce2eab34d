/* A solution is a board's words, each spelt and scored, with their totals. */
#ifndef SEARCH_SOLUTION_H
#define SEARCH_SOLUTION_H

#include "search/totals.h"

struct found {
	word_number_t number;
	uint32_t length; /* in letters */
	struct text word;
	uint64_t points;
	struct cells path; /* if paths were asked for */
	uint32_t rank;     /* if they are to be sorted by that */
};

/* All zero is one of no word. */
struct solution {
	struct totals totals;
	struct found *words; /* those that are listed; the totals may be of more */
	size_t count;
	bool by_length; /* they are known to be longest first, and then alphabetical */
};

/* Adds the hits of one part of a lexicon. It copies the words so far, so add the largest last. */
bool solution_add(struct solution *solution, const struct hits *hits,
    const struct lexicon_part *part, const struct search *search);

/* Moves the words to where so many more fit after them. */
bool solution_make_room(struct solution *solution, size_t more, struct work *work);

#endif
