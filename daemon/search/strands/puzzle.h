/*
 * A Strands puzzle that is being solved; game/strand_rules.h has its terms. A filling is some
 * strands that use every tile once, and do not cross. Its cost says how unlikely a setter is to
 * choose it.
 */
#ifndef SEARCH_STRANDS_PUZZLE_H
#define SEARCH_STRANDS_PUZZLE_H

#include "dict/lexicon.h"
#include "game/strand_rules.h"
#include "search/search.h"

enum { SPANGRAM_WORDS_MAX = 3, NOT_KNOWN = UINT8_MAX };

/* One path of one word. */
struct strand {
	uint64_t cells, squares;
	const uint16_t *path;
	word_number_t number; /* unless it is known */
	uint16_t rarity;      /* its cost, above that of the likeliest word */
	uint8_t steps, letters;
	uint8_t directions; /* of its heading */
	uint8_t known;      /* its index among the known words, or NOT_KNOWN */
};

struct strand_list {
	struct strand *each;
	uint32_t count;
};

struct puzzle {
	const struct search *search;
	const struct lexicon *lexicon;
	const struct word *known; /* the words that every filling must have; all different */
	uint32_t known_count;
	uint32_t strand_count; /* or 0, for any */
	uint64_t limit;        /* how many fillings are wanted */

	int64_t steps_left; /* once they are spent, the best so far are the answer */
};

/* When it fails, the search ends: well if no steps are left, and else with the work's error. */
static inline bool
puzzle_spend(struct puzzle *puzzle, size_t steps)
{
	return work_spend(puzzle->search->work, steps) &&
	    (puzzle->steps_left -= (int64_t)steps) > 0;
}

#endif
