/*
 * Looks for the board with the highest score, or the most words, by simulated annealing: it changes
 * one tile at a time, and accepts a worse board less and less often. It learns which letters
 * tend to be kept, and tries those more.
 */
#ifndef MAKE_ANNEAL_H
#define MAKE_ANNEAL_H

#include "make/planter.h"

enum goal_kind { GOAL_SCORE, GOAL_COUNT };
enum stopped { STOPPED_TRIES, STOPPED_TARGET, STOPPED_TIME };

/* The caller sets the first group of members, and zeroes the second, which is the result. */
struct best_search {
	enum goal_kind goal;
	uint64_t target, tries_max; /* the search stops on reaching either */
	struct contents contents;
	bool from_draft; /* start from the draft as it is, and not from a shake */
	/* Called for each better board. If it fails, so does the search. */
	bool (*improved)(void *context, const struct best_search *search);
	void *context;

	struct draft best;
	struct summary summary;
	uint64_t tries;
	enum stopped stopped;
};

/* Running out of time is no failure, once there is a board. */
bool anneal(struct best_search *search, struct draft *draft, struct evaluator *evaluator,
    struct random *random);

#endif
