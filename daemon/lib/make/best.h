/*
 * The search behind BEST. It is a series of runs of annealing, and keeps the best boards that they
 * meet. Other threads may make some of the runs, but their boards are taken in the order of the
 * runs, so the result is the same.
 */
#ifndef MAKE_BEST_H
#define MAKE_BEST_H

#include <pthread.h>

#include "make/anneal.h"

/* How a program lends its spare threads. The library starts none itself. */
struct crew {
	/* Runs the task on a thread of its own. It fails if no processor is spare. */
	bool (*start)(pthread_t *thread, void *(*task)(void *), void *context);
	void (*join)(pthread_t thread);
	/* Whether other requests want the processors back. */
	bool (*is_in_the_way)(void);
};

/* The best boards so far, of which no two are alike by rotation or reflection. */
struct ranking {
	struct ranked {
		struct met_board *board;
		uint64_t form; /* a hash that is the same however the board is turned */
	} * each;              /* the best first; and of equals, the one that was met first */
	size_t count, limit;
};

enum stopped { STOPPED_TRIES, STOPPED_TARGET, STOPPED_TIME };

/* The caller sets the first group of members, and zeroes the second, which is the result. */
struct best_search {
	struct annealing annealing;
	uint64_t tries_max;
	size_t limit;
	const struct crew *crew; /* or NULL */
	/* Called for each board that beats all before it. If it fails, so does the search. */
	bool (*improved)(void *context, const struct best_search *search);
	void *context;

	struct ranking ranking;
	uint64_t tries;
	enum stopped stopped;
};

/* Running out of time is no failure, once there is a board. */
bool best_find(struct best_search *search, const struct evaluator *evaluator);

#endif
