#include "search/search.h"

bool
search_begin(struct search *search, const struct board *board, const struct rules *rules,
    struct scratch *scratch, struct work *work)
{
	*search = (struct search){ .board = board,
		.rules = rules,
		.grid = &scratch->grid,
		.scratch = scratch,
		.work = work,
		.longest =
		    rules->reuse || rules->max < board->letters ? rules->max : board->letters,
		.paths_differ = score_depends_on_path(rules, board) };
	return score_check_board(rules, board, work) &&
	    grid_prepare(&scratch->grid, board, rules, work);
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
