/* What every engine is given: a board under rules, a thread's scratch space, and a budget. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "base/bits.h"
#include "game/grid.h"
#include "game/score.h"
#include "search/wave/wavefront.h"

/* One thread's, for any board and dictionary. */
struct scratch {
	const struct kernel *kernel;
	struct grid grid;
	struct wave wave;
};

struct search {
	const struct board *board;
	const struct rules *rules;
	const struct grid *grid;
	struct scratch *scratch;
	struct work *work;
	uint32_t longest;  /* no word can have more letters */
	bool paths_differ; /* in what they score */
};

/* Some cells, perhaps with repeats. */
struct cells {
	const uint16_t *each;
	uint32_t count;
};

/* The search is good until the next one begins on the same scratch space. */
bool search_begin(struct search *search, const struct board *board, const struct rules *rules,
    struct scratch *scratch, struct work *work);

/* Copies the cells into the request's memory. */
bool cells_keep(struct cells *cells, struct work *work);

void scratch_free(struct scratch *scratch);

static inline bool
search_allows(const struct search *search, uint32_t length)
{
	return length >= search->rules->min && length <= search->rules->max;
}

#endif
