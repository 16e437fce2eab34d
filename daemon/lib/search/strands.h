/*
 * Solves a Strands board; game/strand_rules.h has its terms. A filling is some strands that use
 * every tile once, and do not cross. Its cost says how unlikely a setter is to choose it.
 */
#ifndef SEARCH_STRANDS_H
#define SEARCH_STRANDS_H

#include "dict/lexicon.h"
#include "game/strand_rules.h"
#include "search/search.h"

enum { SPANGRAM_WORDS_MAX = 3 };

struct puzzle {
	const struct search *search;
	const struct lexicon *lexicon;
	const struct word *known; /* the words that every filling must have; all different */
	uint32_t known_count;
	uint32_t strand_count; /* or 0, for any */
	uint64_t limit;        /* how many fillings are wanted */

	int64_t steps_left; /* once they are spent, the best so far are the answer */
};

/* The spangram is first, and the other strands are in alphabetical order. */
struct filling {
	uint32_t cost, count;
	struct text words;               /* with commas between */
	uint8_t steps[GRID_SMALL_CELLS]; /* of each strand */
	uint8_t cells[GRID_SMALL_CELLS]; /* their paths, one after another */
};

/* The cheapest fillings so far. No two have the same words and spangram. All zero is empty. */
struct fillings {
	struct filling **each; /* the cheapest first, and equals in the order that they came */
	size_t count;
};

/*
 * Finds the cheapest fillings. It takes a limited number of steps. If those run out, `is_complete`
 * is false, and the fillings are the best so far.
 */
bool strands_solve(struct puzzle *puzzle, struct fillings *fillings, bool *is_complete);

#endif
