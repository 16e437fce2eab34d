#include "search/search.h"

bool
search_begin(struct search *search, const struct board *board, const struct rules *rules,
    struct scratch *scratch, struct work *work)
{
	*search = (struct search){ .board = board,
		.grid = &scratch->grid,
		.shortest = rules->min,
		.longest = rules->max,
		.scratch = scratch,
		.work = work,
		.start = ANY_CELL,
		.through = ANY_CELL };
	if (!scoring_begin(&search->scoring, rules, board, work) ||
	    !grid_prepare(&scratch->grid, board, rules, work))
		return false;
	if (!search->grid->reuse && board->letters < search->longest)
		search->longest = board->letters;
	return true;
}

bool
search_allows(const struct search *search, struct cells path)
{
	bool passes = search->through == ANY_CELL;

	for (uint32_t i = 0; i < path.count && !passes; i++)
		passes = path.each[i] == search->through;
	return passes && (search->start == ANY_CELL || path.each[0] == search->start);
}

bool
cells_keep(struct cells *cells, struct work *work)
{
	uint16_t *copy = WORK_NEW(work, uint16_t, cells->count);

	if (copy == NULL)
		return false;
	cells->each = memcpy(copy, cells->each, cells->count * sizeof(*copy));
	return true;
}

void
scratch_free(struct scratch *scratch)
{
	grid_free(&scratch->grid);
	wave_free(&scratch->wave);
}
