/*
 * Makes a board that meets the conditions of ROLL. It shakes again and again while that is quick;
 * then it climbs, which is to change one tile at a time and keep what comes nearer.
 */
#ifndef GENERATE_ROLL_H
#define GENERATE_ROLL_H

#include "generate/draft.h"
#include "generate/evaluator.h"

struct range {
	uint64_t least, most;
};

struct conditions {
	struct range count, score;
	uint64_t longest;
	struct word with; /* of no letters, for none */
	bool cover;
	const struct lexicon *avoid; /* or NULL */
	uint64_t tries;              /* 0 for the default */
};

/* Leaves the board in the draft; or fails, with ERR unsatisfied if it ran out of tries. */
bool roll(struct draft *draft, const struct conditions *conditions, struct evaluator *evaluator,
    struct random *random, struct summary *summary);

#endif
