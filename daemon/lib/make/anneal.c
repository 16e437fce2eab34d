/*
 * The search behind BEST. It is a series of runs, and each run starts from a new board and cools
 * it. A board's value is its score or its count of words, whichever is the goal. Temperatures are
 * fractions of the best value so far, so they suit any rules and language. They are integers, so a
 * seed gives the same board on every machine.
 */
#include "make/anneal.h"

#include <sys/param.h>

#include <xxhash.h>

#include "make/roll.h"

enum {
	/*
	 * The length of a run, for each loose cell. With planted words it is short, as their places
	 * matter most, and only a new run moves them.
	 */
	STEPS_PER_CELL = 2000,
	STEPS_IF_PLANTED = 150,
	/*
	 * A run's first and last temperatures, in thousandths of the best value, on 16 cells. On a
	 * larger board one change matters less, so they are scaled down. The range is narrow: any
	 * hotter and a good board is lost, any colder and it stops improving.
	 */
	HOT = 19,
	COLD = 13,
	LOG_ONE = 256, /* the unit of random_log() */
	STEP_EFFORT = 10,
	REMEMBERED = 1 << 14,
};

/* A cold search keeps trying the same few boards, so it remembers the values of the latest. */
struct remembered {
	uint64_t hash, value;
};

struct annealer {
	struct best_search *search;
	struct draft *draft;
	struct evaluator *evaluator;
	struct random *random;
	struct remembered *remembered;
	struct planter planter;
};

static uint64_t
value_of(const struct best_search *search, const struct summary *summary)
{
	return search->goal == GOAL_SCORE ? summary->score : summary->count;
}

static bool
has_reached_target(const struct best_search *search)
{
	return search->tries > 0 && value_of(search, &search->summary) >= search->target;
}

static bool
should_go_on(const struct best_search *search)
{
	return !has_reached_target(search) && search->tries < search->tries_max;
}

/* Finds the draft's value, and reports the board if it is the best so far. */
static bool
try_draft(struct annealer *annealer, uint64_t *value)
{
	struct best_search *search = annealer->search;
	struct board *board = &annealer->draft->board;
	const uint64_t hash =
	    XXH3_64bits((const void *)board->tiles, board->cells * sizeof(*board->tiles));
	struct remembered *slot = &annealer->remembered[hash % REMEMBERED];
	struct summary summary;

	if (!work_spend(annealer->evaluator->work, board->cells + annealer->draft->bag.count))
		return false;
	if (slot->hash == hash) { /* it was tried before, so it cannot beat the best */
		*value = slot->value;
		search->tries++;
		return true;
	}
	if (!evaluator_summarise(annealer->evaluator, board, &summary))
		return false;
	*value = value_of(search, &summary);
	*slot = (struct remembered){ hash, *value };
	search->tries++;
	if (search->tries > 1 && *value <= value_of(search, &search->summary))
		return true;
	search->summary = summary;
	draft_copy(&search->best, annealer->draft);
	return search->improved(search->context, search);
}

/*
 * Returns -ln(u), for a random u between 0 and 1, in units of 1/LOG_ONE. The leading zeros of u
 * give the whole part of its logarithm to base 2, and the next bits approximate the rest.
 */
static uint64_t
random_log(struct random *random)
{
	const uint64_t uniform = random_next(random) | 1;
	const uint64_t zeros = (uint64_t)__builtin_clzll(uniform);
	const uint64_t base_two = (zeros + 2) * LOG_ONE - (uniform << zeros >> 55);

	return base_two * 693 / 1000;
}

/* Draws how much value a change may lose, and still be kept. */
static uint64_t
tolerance(struct annealer *annealer, uint64_t heat)
{
	const uint64_t best = MAX(value_of(annealer->search, &annealer->search->summary), 16);
	const uint64_t share =
	    heat * 16 * random_log(annealer->random) / MAX(annealer->draft->tile_count, 16);
	const uint64_t unit = 1000 * (uint64_t)LOG_ONE;

	return best / unit * share + best % unit * share / unit;
}

/* Counts a try, and finds the changed draft's value, unless once= or avoid= forbids the change. */
static bool
try_change(struct annealer *annealer, const struct change *change, bool *allowed, uint64_t *value)
{
	uint64_t avoided;

	if (!planter_allows(&annealer->planter, change, allowed))
		return false;
	if (*allowed) {
		if (!planter_count_avoided(&annealer->planter, &avoided))
			return false;
		*allowed = avoided == 0;
	}
	if (*allowed)
		return try_draft(annealer, value);
	annealer->search->tries++;
	return true;
}

/* One run: changes the draft step by step, while the temperature falls from `hot` to COLD. */
static bool
cool(struct annealer *annealer, uint64_t hot)
{
	struct draft *draft = annealer->draft;
	const uint64_t steps = (uint64_t)draft->loose_count *
	    (draft->loose_count < draft->tile_count ? STEPS_IF_PLANTED : STEPS_PER_CELL);
	uint64_t value, changed;
	bool keep;

	if (!try_draft(annealer, &value))
		return false;
	for (uint64_t step = 0; step < steps && should_go_on(annealer->search); step++) {
		const struct change change = draft_change(draft, annealer->random);
		const struct tile *tile = draft->board.tiles[change.cells[0]];
		if (!work_spend(annealer->evaluator->work, STEP_EFFORT))
			return false;
		if (tile == change.tiles[0])
			continue;
		if (!try_change(annealer, &change, &keep, &changed))
			return false;
		if (keep)
			keep = changed + tolerance(annealer, hot - (hot - COLD) * step / steps) >=
			    value;
		if (!keep) {
			draft_undo(draft, &change);
			continue;
		}
		value = changed;
		if (!change.swapped && draft->dice.count == 0)
			bag_favour(&draft->bag, tile);
	}
	return true;
}

/* Cools the draft. Declines one that has a word to avoid. */
static enum outcome
run_from_draft(struct annealer *annealer, uint64_t hot)
{
	uint64_t avoided;

	if (!planter_count_avoided(&annealer->planter, &avoided))
		return OUTCOME_FAILED;
	if (avoided > 0)
		return OUTCOME_DECLINED;
	return cool(annealer, hot) ? OUTCOME_DONE : OUTCOME_FAILED;
}

static bool
refuse(struct annealer *annealer)
{
	struct buffer unmet = { 0 };

	if (annealer->search->contents.with_count > 0)
		planter_write_left_out(&annealer->planter, &unmet);
	else
		buffer_printf(
		    &unmet, "avoid=%s", quote_bare(annealer->search->contents.avoid.asked).text);
	error_format(&annealer->evaluator->work->error, ERROR_UNSATISFIED,
	    "no board met %s; ask for less", buffer_string(&unmet));
	buffer_free(&unmet);
	return false;
}

/*
 * Makes runs until the search stops. To find a first board, it has as many tries as ROLL would.
 * After that it never gives up, but each attempt that makes no board counts as a try.
 */
static bool
run_all(struct annealer *annealer)
{
	struct best_search *search = annealer->search;
	const uint64_t patience = roll_default_tries(annealer->draft->board.cells);
	uint64_t tries_left = patience;

	if (search->from_draft && run_from_draft(annealer, COLD) == OUTCOME_FAILED)
		return false;
	while (should_go_on(search)) {
		if (tries_left == 0)
			return refuse(annealer);
		enum outcome outcome = planter_attempt(&annealer->planter, NULL, &tries_left);
		if (outcome == OUTCOME_DONE)
			outcome = run_from_draft(annealer, HOT);
		if (outcome == OUTCOME_FAILED)
			return false;
		if (search->tries > 0) {
			tries_left = patience;
			search->tries += outcome == OUTCOME_DECLINED;
		}
	}
	return true;
}

bool
anneal(struct best_search *search, struct draft *draft, struct evaluator *evaluator,
    struct random *random)
{
	struct annealer annealer = { search, draft, evaluator, random,
		.remembered = WORK_ZEROED(evaluator->work, struct remembered, REMEMBERED) };

	if (draft->dice.count == 0)
		bag_begin_learning(&draft->bag);
	if (annealer.remembered == NULL)
		return false;
	if (!draft_begin(&search->best, &draft->board, evaluator->work))
		return false;
	if (!planter_begin(&annealer.planter, draft, &search->contents, evaluator, random))
		return false;
	if (run_all(&annealer)) {
		search->stopped = has_reached_target(search) ? STOPPED_TARGET : STOPPED_TRIES;
		return true;
	}
	search->stopped = STOPPED_TIME;
	return search->tries > 0 && evaluator->work->error.code == ERROR_TIMEOUT;
}
