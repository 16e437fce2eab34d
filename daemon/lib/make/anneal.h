/*
 * One run of simulated annealing: it changes a board a tile or two at a time, and accepts a worse
 * one less and less often. A run depends only on the seed and its own number, so runs can be made
 * on any thread.
 */
#ifndef MAKE_ANNEAL_H
#define MAKE_ANNEAL_H

#include "make/planter.h"

/* What all the runs of one request share. None of them changes it. */
struct annealing {
	const struct draft *draft; /* the shape, and the dice or the bag */
	bool from_draft;           /* the first run starts from its tiles, and not from new ones */
	struct contents contents;
	enum goal_kind goal;
	uint64_t target; /* a run ends at a board of this value */
	struct random random;
};

/* A board that a run has searched. */
struct met_board {
	struct draft draft;
	struct summary summary;
	uint64_t value;
	uint64_t tries; /* those that were made up to it, and with it */
};

/* What one thread needs to make runs. It points into itself, so do not copy it. */
struct annealer {
	const struct annealing *annealing;
	/* Called for each board that is searched. If it fails, so does the run. */
	bool (*meet)(void *context, const struct met_board *board);
	void *context;

	struct met_board now; /* after a run, its `tries` are those of the whole run */

	/* The rest is for anneal.c. */
	struct evaluator evaluator;
	struct planter planter;
	struct random random;
	struct recollection *recollection;
	uint64_t tries_max, hash, value, best;
};

/* Set the first three members before. It refuses what plainly cannot be done. */
bool annealer_begin(struct annealer *annealer, const struct evaluator *evaluator);

/*
 * Makes the run of that number, or its first `tries_max` tries. A try is one search of a board. Run
 * 0 fails with ERR unsatisfied if it can make no board.
 */
bool annealer_run(struct annealer *annealer, uint64_t number, uint64_t tries_max);

#endif
