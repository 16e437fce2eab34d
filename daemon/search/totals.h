/* The totals of a board: its score, how many words it has, and the longest. None needs a list. */
#ifndef SEARCH_TOTALS_H
#define SEARCH_TOTALS_H

#include "search/hits.h"

/* All zero is those of no word. */
struct totals {
	uint64_t score;
	size_t count;
	struct text longest; /* the alphabetically first of them; empty if there is no word */
	uint32_t longest_length;
	uint32_t *by_length; /* how many words have each; NULL unless the search counts them */
};

/* Adds the hits of one part of a lexicon. */
bool totals_add(struct totals *totals, const struct hits *hits, const struct lexicon_part *part,
    const struct search *search);

/* Makes the word the longest, if it is that so far. */
void totals_offer_longest(struct totals *totals, struct text word, uint32_t length);

#endif
