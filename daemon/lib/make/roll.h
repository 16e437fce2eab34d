/*
 * Makes a board that meets the conditions of ROLL. It first shakes whole boards, as long as that is
 * quick. Then it plants the words that are needed, and climbs: it makes one small change at a time,
 * and keeps those that bring the board nearer to the conditions.
 */
#ifndef MAKE_ROLL_H
#define MAKE_ROLL_H

#include "make/draft.h"
#include "make/planter.h"

/*
 * The value of multipliers=; all zero is none. Their cells depend only on the seed, and not on the
 * tiles, so a seed gives the same letters with multipliers as without.
 */
struct multipliers {
	struct tile *tiles; /* one for each multiplier; it copies the tile that it goes on */
	uint32_t count;
	uint16_t *order; /* indexes into the draft's `cells`, in the order in which they get one */
	struct board board; /* the draft's board, with the multipliers on it */
};

/* Reads "2L,3W". It takes a copy of the generator, so that its draws do not change the letters. */
bool multipliers_read(struct multipliers *multipliers, struct text list, const struct draft *draft,
    struct random random, struct work *work);

struct range {
	uint64_t least, most;
};

struct conditions {
	struct range count, score;
	uint64_t longest; /* some word must have at least this many letters */
	bool cover;       /* every cell must be in some word */
	struct contents contents;
	struct multipliers multipliers;
	uint64_t tries; /* 0 for the default */
};

/* The result, which points into the draft and the conditions. */
struct rolled {
	struct board *board;
	struct summary summary;
	const struct planted *words; /* those of with=, and their paths */
};

/* Fails with ERR unsatisfied if it runs out of tries. */
bool roll(struct rolled *rolled, struct draft *draft, struct conditions *conditions,
    struct evaluator *evaluator, struct random *random);

/* The tries that a board of so many cells gets by default, which take a second or so. */
uint64_t roll_default_tries(uint32_t cells);

#endif
