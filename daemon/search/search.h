/*
 * A search is one board with its rules compiled: into a grid for the moves, a scoring, and a range
 * of lengths. The engines and the tracer are given this, and never read the rules themselves.
 */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "base/bits.h"
#include "game/grid.h"
#include "game/score.h"
#include "search/wave/wave.h"

/* What one thread keeps from search to search, for any board and dictionary. */
struct scratch {
	const struct kernel *kernel;
	struct grid grid;
	struct wave wave;
};

#define ANY_CELL UINT32_MAX

struct search {
	const struct board *board;
	const struct grid *grid;
	struct scoring scoring;
	uint32_t shortest, longest; /* the letters of a word that counts, and can fit */
	struct scratch *scratch;
	struct work *work;

	/* These may be set once it has begun. */
	uint32_t start, through; /* a path counts only if it starts on, and has, these cells */
	const struct selection *selection; /* or NULL */
	bool counts_lengths;
};

/* Some cells, perhaps with repeats. */
struct cells {
	const uint16_t *each;
	uint32_t count;
};

/* How an attempt ended. After a failure the request is over; what declines leaves it to another. */
enum outcome { OUTCOME_DONE, OUTCOME_FAILED, OUTCOME_DECLINED };

/* The search is good until the next one begins on the same scratch space. */
bool search_begin(struct search *search, const struct board *board, const struct rules *rules,
    struct scratch *scratch, struct work *work);

/* Copies the cells into the request's memory. */
bool cells_keep(struct cells *cells, struct work *work);

void scratch_free(struct scratch *scratch);

/* Whether it is a path that counts. It must be one that the rules allow. */
bool search_allows(const struct search *search, struct cells path);

static inline bool
search_is_anchored(const struct search *search)
{
	return search->start != ANY_CELL || search->through != ANY_CELL;
}

/* Whether two paths of one word can score differently, so that the best must be found. */
static inline bool
search_paths_differ(const struct search *search)
{
	return search->scoring.basis == SCORE_BY_PATH;
}

#endif
