/*
 * The search behind PROVE, which finds every board that reaches a value. The method is Dan
 * Vanderkam's; docs/proving.md describes it.
 */
#ifndef PROVE_PROVE_H
#define PROVE_PROVE_H

#include "prove/bounds.h"

/*
 * A family with more terms is split. Which part a board is in follows from this, and from all else
 * that shapes the search. Journals name parts, so none of that may change: see docs/proving.md.
 */
enum { PROOF_TERMS_MAX = 1 << 21 };

/* The first in code point order of a board's rotations and reflections. */
struct proven_board {
	uint64_t value, score, count;
	uint8_t tiles[PROOF_CELLS_MAX]; /* in reading order, by their `order` */
};

/* The caller sets the first group of members, and zeroes the second, which is the result. */
struct proof {
	struct draft *draft; /* a rectangle, with a bag */
	enum goal_kind goal;
	uint64_t least;
	struct part part;
	size_t terms_most; /* PROOF_TERMS_MAX, except in tests */

	struct proven_board *boards; /* the best first, and equals in code point order */
	size_t count;
	const struct tile *tiles[PROOF_TILES_MAX]; /* by their `order` */
	uint64_t families, scored; /* how many had a tree; and how many boards no bound ruled out */
};

bool prove(struct proof *proof, struct evaluator *evaluator);

/* Lays the tiles of one of the boards on the draft. */
void proof_lay(const struct proof *proof, const struct proven_board *board);

#endif
