/* A solution is a board's words, each spelt and scored, with their totals. */
#ifndef SEARCH_SOLUTION_H
#define SEARCH_SOLUTION_H

#include "search/listing/found.h"
#include "search/totals.h"

enum order { ORDER_POINTS, ORDER_ALPHA, ORDER_LENGTH, ORDER_RANK };

/* All zero is one of no word. */
struct solution {
	struct totals totals;
	struct found *words; /* those that are listed; the totals may be of more */
	size_t count;
	/* Then they have heads, if they are to be alphabetical; else they are in ORDER_LENGTH. */
	bool is_one_trie;
};

/* Adds the hits of one part of a lexicon. It copies the words so far, so add the largest last. */
bool solution_add(struct solution *solution, const struct hits *hits,
    const struct lexicon_part *part, const struct search *search, enum order order);

/* Moves the words to where so many more fit after them. */
bool solution_make_room(struct solution *solution, size_t more, struct work *work);

#endif
