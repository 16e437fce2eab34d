/*
 * Each run cools from a fresh shake. Temperatures are shares of the best value so far, so they suit
 * any rules and language; and they are integers, so a seed gives one board on every machine.
 */
#include "generate/anneal.h"

#include <sys/param.h>

enum {
	STEPS_A_CELL = 500,
	/*
	 * In thousandths of the best value, on sixteen cells; on more, one change matters less.
	 * A little hotter and a board melts; a little colder and it is stuck.
	 */
	HOT = 23,
	COLD = 14,
	LOG_ONE = 256, /* the unit of random_log() */
};

struct annealer {
	struct best_search *search;
	struct draft *draft;
	struct evaluator *evaluator;
	struct random *random;
	struct summary now;
};

static uint64_t
value_of(const struct best_search *search, const struct summary *summary)
{
	return search->goal == GOAL_SCORE ? summary->score : summary->count;
}

static bool
goes_on(struct best_search *search)
{
	const bool reached =
	    search->tries > 0 && value_of(search, &search->summary) >= search->target;

	search->stopped = reached ? STOPPED_TARGET : STOPPED_TRIES;
	return !reached && search->tries < search->tries_most;
}

static bool
try_draft(struct annealer *annealer)
{
	struct best_search *search = annealer->search;

	if (!evaluator_summarise(annealer->evaluator, &annealer->draft->board, &annealer->now))
		return false;
	if (search->tries++ > 0 &&
	    value_of(search, &annealer->now) <= value_of(search, &search->summary))
		return true;
	search->summary = annealer->now;
	draft_copy(&search->best, annealer->draft);
	return search->improved(search->context, search);
}

/*
 * Minus the natural logarithm of a uniform number: its leading zeros, and a line between powers of
 * two.
 */
static uint64_t
random_log(struct random *random)
{
	const uint64_t uniform = random_next(random) | 1;
	const uint64_t zeros = (uint64_t)__builtin_clzll(uniform);
	const uint64_t base_two = (zeros + 2) * LOG_ONE - (uniform << zeros >> 55);

	return base_two * 693 / 1000;
}

/* How much worse a board may be, and still be kept. */
static uint64_t
tolerance(struct annealer *annealer, uint64_t heat)
{
	const uint64_t best = MAX(value_of(annealer->search, &annealer->search->summary), 16);
	const uint64_t share =
	    heat * 16 * random_log(annealer->random) / MAX(annealer->draft->tile_count, 16);
	const uint64_t unit = 1000 * (uint64_t)LOG_ONE;

	return best / unit * share + best % unit * share / unit;
}

static bool
cool(struct annealer *annealer, uint64_t hot)
{
	const uint64_t steps = (uint64_t)STEPS_A_CELL * annealer->draft->tile_count;

	if (!try_draft(annealer))
		return false;
	uint64_t value = value_of(annealer->search, &annealer->now);
	for (uint64_t step = 0; step < steps && goes_on(annealer->search); step++) {
		const struct change change = draft_change(annealer->draft, annealer->random);
		if (annealer->draft->board.tiles[change.cells[0]] == change.tiles[0])
			continue;
		if (!try_draft(annealer))
			return false;
		const uint64_t changed = value_of(annealer->search, &annealer->now);
		if (changed + tolerance(annealer, hot - (hot - COLD) * step / steps) >= value)
			value = changed;
		else
			draft_undo(annealer->draft, &change);
	}
	return true;
}

bool
anneal(struct best_search *search, struct draft *draft, struct evaluator *evaluator,
    struct random *random)
{
	struct annealer annealer = { search, draft, evaluator, .random = random };
	bool ok = draft_begin(&search->best, &draft->board, evaluator->work) &&
	    (!search->from_draft || cool(&annealer, COLD));

	while (ok && goes_on(search)) {
		draft_shake(draft, random);
		ok = work_spend(evaluator->work, (size_t)STEPS_A_CELL * draft->tile_count) &&
		    cool(&annealer, HOT);
	}
	if (ok)
		return true;
	search->stopped = STOPPED_TIME;
	return search->tries > 0 && evaluator->work->error.code == ERROR_TIMEOUT;
}
