#include "generate/evaluator.h"

#include "search/coverage.h"

enum { BOARD_EFFORT = 100 };

/* Follow it with work_swap_arenas(), whether or not it succeeds. */
static bool
begin(struct evaluator *evaluator, struct board *board, struct search *search)
{
	arena_reset(&evaluator->work->other_arena);
	work_swap_arenas(evaluator->work);
	board_survey(board);
	if (!work_spend(evaluator->work, BOARD_EFFORT + board->cells) ||
	    !search_begin(search, board, evaluator->rules, evaluator->scratch, evaluator->work))
		return false;
	search->selection = evaluator->selection;
	return true;
}

bool
evaluator_summarise(struct evaluator *evaluator, struct board *board, struct summary *summary)
{
	struct totals totals;
	struct search search;
	const bool ok =
	    begin(evaluator, board, &search) && solve_totals(&search, evaluator->lexicon, &totals);

	work_swap_arenas(evaluator->work);
	if (!ok)
		return false;
	summary->score = totals.score;
	summary->count = totals.count;
	summary->longest_length = totals.longest_length;
	summary->longest_bytes = totals.longest.length;
	if (summary->count > 0)
		memcpy(summary->longest, totals.longest.at, summary->longest_bytes);
	return true;
}

bool
evaluator_cover(struct evaluator *evaluator, struct board *board, struct coverage *coverage)
{
	struct search search;
	const bool ok = begin(evaluator, board, &search) &&
	    coverage_find(&search, evaluator->lexicon, coverage);

	work_swap_arenas(evaluator->work);
	return ok;
}
