/*
 * Each run cools from a fresh shake. Temperatures are shares of the best value so far, so they suit
 * any rules and language; and they are integers, so a seed gives one board on every machine.
 */
#include "generate/anneal.h"

#include <sys/param.h>

#include <xxhash.h>

#include "generate/roll.h"

#include "proto/util/quote.h"

enum {
	STEPS_A_CELL = 2000,
	/*
	 * In thousandths of the best value, on sixteen cells; on more, one change matters less.
	 * A little hotter and a board melts; a little colder and it is stuck.
	 */
	HOT = 19,
	COLD = 13,
	LOG_ONE = 256, /* the unit of random_log() */
	STEPS_IF_PLANTED =
	    150, /* where the words lie matters more, and each run has them elsewhere */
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
goes_on(struct best_search *search)
{
	const bool reached =
	    search->tries > 0 && value_of(search, &search->summary) >= search->target;

	search->stopped = reached ? STOPPED_TARGET : STOPPED_TRIES;
	return !reached && search->tries < search->tries_most;
}

/* A remembered board cannot beat the best, so each board that is reported has just been solved. */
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
	if (slot->hash == hash) {
		*value = slot->value;
		search->tries++;
		return true;
	}
	if (!evaluator_summarise(annealer->evaluator, board, &summary))
		return false;
	*value = value_of(search, &summary);
	*slot = (struct remembered){ hash, *value };
	if (search->tries++ > 0 && *value <= value_of(search, &search->summary))
		return true;
	search->summary = summary;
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
try_change(struct annealer *annealer, const struct change *change, bool *allowed, uint64_t *value)
{
	uint64_t avoided = 0;

	if (!planter_allows(&annealer->planter, change, allowed) ||
	    (*allowed && !planter_count_avoided(&annealer->planter, &avoided)))
		return false;
	*allowed &= avoided == 0;
	annealer->search->tries += !*allowed;
	return !*allowed || try_draft(annealer, value);
}

static bool
cool(struct annealer *annealer, uint64_t hot)
{
	struct draft *draft = annealer->draft;
	const uint64_t steps = (uint64_t)draft->loose_count *
	    (draft->loose_count < draft->tile_count ? STEPS_IF_PLANTED : STEPS_A_CELL);
	uint64_t value, changed;
	bool allowed;

	if (!try_draft(annealer, &value))
		return false;
	for (uint64_t step = 0; step < steps && goes_on(annealer->search); step++) {
		const struct change change = draft_change(draft, annealer->random);
		const struct tile *tile = draft->board.tiles[change.cells[0]];
		if (!work_spend(annealer->evaluator->work, STEP_EFFORT))
			return false;
		if (tile == change.tiles[0])
			continue;
		if (!try_change(annealer, &change, &allowed, &changed))
			return false;
		if (!allowed ||
		    changed + tolerance(annealer, hot - (hot - COLD) * step / steps) < value) {
			draft_undo(draft, &change);
			continue;
		}
		value = changed;
		if (!change.swapped && draft->dice.count == 0)
			bag_favour(&draft->bag, tile);
	}
	return true;
}

/* Cools the draft, if it has nothing that is to be avoided. */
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

/* It has as many tries as ROLL would to find a first board. After that, each failure is one try. */
static bool
run_all(struct annealer *annealer)
{
	struct best_search *search = annealer->search;
	const uint64_t patience = roll_default_tries(annealer->draft->board.cells);
	uint64_t tries_left = patience;

	if (search->from_draft && run_from_draft(annealer, COLD) == OUTCOME_FAILED)
		return false;
	while (goes_on(search)) {
		if (tries_left == 0)
			return refuse(annealer);
		enum outcome outcome = planter_attempt(&annealer->planter, NULL, &tries_left);
		if (outcome == OUTCOME_DONE)
			outcome = run_from_draft(annealer, HOT);
		if (outcome == OUTCOME_FAILED)
			return false;
		tries_left = search->tries > 0 ? patience : tries_left;
		search->tries += search->tries > 0 && outcome == OUTCOME_DECLINED;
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
	if (annealer.remembered != NULL &&
	    draft_begin(&search->best, &draft->board, evaluator->work) &&
	    planter_begin(&annealer.planter, draft, &search->contents, evaluator, random) &&
	    run_all(&annealer))
		return true;
	search->stopped = STOPPED_TIME;
	return search->tries > 0 && evaluator->work->error.code == ERROR_TIMEOUT;
}
