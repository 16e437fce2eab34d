/* Finds all of a lexicon's words on a board: an engine searches each part, and hits add up. */
#ifndef SEARCH_SOLVE_H
#define SEARCH_SOLVE_H

#include "search/listing/order.h"
#include "search/skill.h"

/* Which of a board's words to list, and how. */
struct listing {
	enum order order;
	uint64_t limit; /* at most SCORE_MAX, which is as good as none */
	bool with_paths;
};

bool solve_totals(
    const struct search *search, const struct lexicon *lexicon, struct totals *totals);
bool solve_words(const struct search *search, const struct lexicon *lexicon,
    const struct listing *listing, struct solution *solution);

/* Makes the skill that of an opponent who finds that percentage of the board's words. */
bool solve_skill(const struct search *search, const struct lexicon *lexicon, uint64_t percent,
    struct skill *skill);

#endif
