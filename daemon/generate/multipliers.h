/*
 * The multipliers of ROLL. They keep to cells that the seed alone chooses, whatever tiles come to
 * lie there; so a seed has the same letters with them as without.
 */
#ifndef GENERATE_MULTIPLIERS_H
#define GENERATE_MULTIPLIERS_H

#include "generate/draft.h"

/* All zero is none. */
struct multipliers {
	struct tile *tiles; /* one for each, which takes the letters of the tile that it goes on */
	uint32_t count;
	uint16_t *cells; /* in the order in which they get one */
	struct board board;
};

/* Reads "2L,3W". The generator is a copy, as no draw here may change the letters. */
bool multipliers_read(struct multipliers *multipliers, struct text list, const struct draft *draft,
    struct random random, struct work *work);

/* The draft's board with them on it, until the next call. `unplaced` found no tile to go on. */
struct board *multipliers_apply(
    struct multipliers *multipliers, struct draft *draft, uint32_t *unplaced);

#endif
