/*
 * An opponent of some skill finds that percentage of a board's words: the least difficult. A word's
 * difficulty grows with its rank and its length, and is scaled by luck, which a seed fixes.
 */
#ifndef SEARCH_SKILL_H
#define SEARCH_SKILL_H

#include "dict/lexicon.h"

enum { SKILL_MAX = 100, SKILL_EFFORT = SPELLING_EFFORT + 20 };

struct skill {
	uint64_t luck;
	uint64_t beyond; /* the least difficulty of a word that is not found */
};

struct skill skill_from(struct text seed);
uint64_t skill_difficulty(
    const struct skill *skill, const struct lexicon *lexicon, word_number_t number);

/* Sets `beyond`, given the difficulties of all of the board's words, which it sorts. */
bool skill_set(
    struct skill *skill, uint64_t percent, uint64_t *difficulties, size_t count, struct work *work);

#endif
