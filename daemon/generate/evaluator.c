#include "generate/evaluator.h"

#include "search/trace/trace.h"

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
	struct totals totals;
	struct search search;
	const bool ok =
	    begin(trial, board, &search) && solve_totals(&search, trial->lexicon, &totals);

	swap_memory(trial);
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
