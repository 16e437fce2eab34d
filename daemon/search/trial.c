#include "search/trial.h"

#include "search/trace.h"

enum { TRIAL_EFFORT = 100 };

static void
swap_memory(struct trial *trial)
{
	const struct arena requests = trial->work->arena;

	trial->work->arena = trial->memory;
	trial->memory = requests;
}

/* Follow it with swap_memory(), whether or not it succeeds. */
static bool
begin(struct trial *trial, struct board *board, struct search *search)
{
	arena_reset(&trial->memory);
	swap_memory(trial);
	board_survey(board);
	return work_spend(trial->work, TRIAL_EFFORT + board->cells) &&
	    search_begin(search, board, trial->rules, trial->scratch, trial->work);
}

bool
trial_summarise(struct trial *trial, struct board *board, struct summary *summary)
{
	struct solution solution;
	struct search search;
	const bool ok = begin(trial, board, &search) &&
	    solve(&search, trial->lexicon, DETAIL_TOTALS, &solution);

	swap_memory(trial);
	if (!ok)
		return false;
	summary->score = solution.totals.score;
	summary->count = solution.totals.count;
	summary->longest_length = solution.totals.longest_length;
	summary->longest_bytes = solution.totals.longest.length;
	if (summary->count > 0)
		memcpy(summary->longest, solution.totals.longest.at, summary->longest_bytes);
	return true;
}

bool
trial_count_unused(struct trial *trial, struct board *board, uint32_t *unused)
{
	struct coverage coverage;
	struct search search;
	const bool ok =
	    begin(trial, board, &search) && solve_coverage(&search, trial->lexicon, &coverage);

	swap_memory(trial);
	if (ok)
		*unused = coverage_unused(&coverage, board);
	return ok;
}
