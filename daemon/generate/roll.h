/*
 * Makes a board that meets the conditions of ROLL. It shakes again and again while that is quick;
 * then it plants, and climbs, which is to change one tile at a time and keep what comes nearer.
 */
#ifndef GENERATE_ROLL_H
#define GENERATE_ROLL_H

#include "generate/multipliers.h"
#include "generate/plant/planter.h"

struct range {
	uint64_t least, most;
};

struct conditions {
	struct range count, score;
	uint64_t longest;
	bool cover;
	struct contents contents;
	struct multipliers multipliers;
	uint64_t tries; /* 0 for the default */
};

/* It lasts as long as the draft and the conditions do. */
struct rolled {
	struct board *board;
	struct summary summary;
	const struct planted *words; /* those of with=, and their paths */
};

/* It fails with ERR unsatisfied if it runs out of tries. */
bool roll(struct rolled *rolled, struct draft *draft, struct conditions *conditions,
    struct evaluator *evaluator, struct random *random);

/* The tries that a board of so many cells gets by default, which take a second or so. */
uint64_t roll_default_tries(uint32_t cells);

#endif
