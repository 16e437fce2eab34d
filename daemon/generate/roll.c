/* All of the arithmetic is in integers, so that a seed gives one board on every machine. */
#include "generate/roll.h"

#include <sys/param.h>

#include <inttypes.h>

#include "generate/plant/long_word.h"
#include "proto/util/quote.h"
#include "search/coverage.h"

enum {
	/* Published seeds depend on these two: they say where shaking ends and climbing begins. */
	SHAKES_MAX = 1000,
	SHAKEN_CELLS = 25000,

	TRIED_CELLS = 800000,
	COVER_COST = 8, /* on a board that is too large for sets of cells */
	CLIMB_STEPS = 3000,
	IDLE_STEPS_A_CELL = 25, /* a climb ends after so many in a row that came no nearer */
	/* Distances are in thousandths of a wanted value. */
	WHOLE = 1000,
	ONE_FAULT = 100,
	SLACK = 40, /* a climb accepts a step back of up to this */
};

struct measures {
	struct summary summary;
	uint64_t avoided;
	uint32_t unused, unplaced;
	uint64_t distance; /* 0 when every condition is met */
};

struct roller {
	struct draft *draft;
	struct conditions *conditions;
	struct evaluator *evaluator;
	struct random *random;
	struct planter planter;
	uint64_t tries, tries_left;
	bool has_long_words;
	struct board *board;          /* the draft's, with any multipliers */
	struct measures now, nearest; /* whose distance is UINT64_MAX until a board is measured */
	struct draft nearest_draft;
};

static bool
is_within(struct range range, uint64_t value)
{
	return value >= range.least && value <= range.most;
}

static uint64_t
distance_from(struct range range, uint64_t value)
{
	if (is_within(range, value))
		return 0;
	const uint64_t bound = value < range.least ? range.least : range.most;
	const uint64_t miss = value < range.least ? bound - value : value - bound;
	return 1 + miss * WHOLE / (bound + 10);
}

/* The cover is costly, so it is measured once all else is met, and is none until then. */
static bool
measure(struct roller *roller)
{
	struct conditions *conditions = roller->conditions;
	struct measures *now = &roller->now;
	struct board *board = roller->board =
	    multipliers_apply(&conditions->multipliers, roller->draft, &now->unplaced);
	struct coverage coverage;

	if (!evaluator_summarise(roller->evaluator, board, &now->summary) ||
	    !planter_count_avoided(&roller->planter, &now->avoided))
		return false;
	now->distance = distance_from(conditions->count, now->summary.count) +
	    distance_from(conditions->score, now->summary.score) +
	    ONE_FAULT *
	        (now->avoided + now->unplaced + conditions->longest -
	            MIN(conditions->longest, now->summary.longest_length));
	now->unused = conditions->cover ? board->cells : 0;
	if (conditions->cover && now->distance == 0) {
		if (!evaluator_cover(roller->evaluator, board, &coverage))
			return false;
		now->unused = coverage_unused(&coverage, board);
	}
	now->distance += (uint64_t)ONE_FAULT * now->unused;
	if (now->distance < roller->nearest.distance) {
		roller->nearest = *now;
		draft_copy(&roller->nearest_draft, roller->draft);
	}
	return true;
}

static bool
goes_on(const struct roller *roller)
{
	return roller->tries_left > 0 && roller->nearest.distance > 0;
}

static bool
shake(struct roller *roller)
{
	const uint32_t shakes = MAX(1, MIN(SHAKES_MAX, SHAKEN_CELLS / roller->draft->board.cells));

	for (uint32_t i = 0; i < shakes && goes_on(roller); i++) {
		roller->tries_left--;
		draft_shake(roller->draft, roller->random);
		if (!measure(roller))
			return false;
	}
	return true;
}

static bool
climb(struct roller *roller)
{
	const uint32_t idle_most = IDLE_STEPS_A_CELL * roller->draft->loose_count;
	uint64_t distance = roller->now.distance, least = distance;
	bool allowed;

	for (uint32_t i = 0, idle = 0; i < CLIMB_STEPS && idle < idle_most && goes_on(roller);
	     i++, idle++) {
		const struct change change = draft_change(roller->draft, roller->random);
		roller->tries_left--;
		if (!planter_allows(&roller->planter, &change, &allowed) ||
		    (allowed && !measure(roller)))
			return false;
		if (allowed &&
		    roller->now.distance <= distance + random_below(roller->random, SLACK))
			distance = roller->now.distance;
		else
			draft_undo(roller->draft, &change);
		idle = distance < least ? 0 : idle;
		least = MIN(least, distance);
	}
	return true;
}

static bool
needs_long_word(const struct roller *roller)
{
	const struct conditions *conditions = roller->conditions;
	const struct contents *contents = &conditions->contents;

	for (size_t i = 0; i < contents->with_count; i++)
		if (roller->evaluator->rules->fill ||
		    (contents->with[i].length >= conditions->longest &&
		        lexicon_find(roller->evaluator->lexicon, &contents->with[i]) != NO_WORD))
			return false;
	return roller->has_long_words && conditions->longest > 0;
}

/* It has no letters if none is needed, or if the pick holds a word to avoid. */
static bool
pick_long_word(struct roller *roller, struct word *word)
{
	const struct evaluator *evaluator = roller->evaluator;
	const uint32_t least = (uint32_t)MAX(roller->conditions->longest, evaluator->rules->min);
	const uint32_t room =
	    evaluator->rules->reuse ? WORD_LETTERS_MAX : roller->draft->tile_count + 1;
	struct word_part inside = { .from = 0 };

	word->length = 0;
	if (!needs_long_word(roller))
		return true;
	if (!long_word_pick(evaluator->lexicon, least, MIN(room, evaluator->rules->max), word,
	        roller->random, evaluator->work) ||
	    !avoided_next_inside(
	        &roller->conditions->contents.avoid, word, &inside, evaluator->work))
		return false;
	roller->has_long_words = word->length > 0;
	word->length = inside.word.length > 0 ? 0 : word->length;
	return true;
}

/* No climb makes up for a long word that could not be planted; but the board is still measured. */
static bool
plant_and_climb(struct roller *roller)
{
	struct word long_word;
	enum outcome outcome = OUTCOME_DECLINED;

	if (!pick_long_word(roller, &long_word))
		return false;
	if (long_word.length > 0)
		outcome = planter_attempt(&roller->planter, &long_word, &roller->tries_left);
	const bool lacks_long_word = outcome == OUTCOME_DECLINED && needs_long_word(roller);
	if (outcome == OUTCOME_DECLINED)
		outcome = planter_attempt(&roller->planter, NULL, &roller->tries_left);
	if (outcome != OUTCOME_DONE)
		return outcome == OUTCOME_DECLINED;
	return measure(roller) && (lacks_long_word || climb(roller));
}

static void
write_range(struct buffer *out, const char *key, struct range range, uint64_t nearest)
{
	if (is_within(range, nearest))
		return;
	buffer_printf(out, "%s=", key);
	if (range.least > 0)
		buffer_add_number(out, range.least);
	buffer_add_byte(out, '-');
	if (range.most < UINT64_MAX)
		buffer_add_number(out, range.most);
	buffer_printf(out, " (the nearest was %" PRIu64 "), ", nearest);
}

static void
write_unmet(struct buffer *out, const struct conditions *conditions, const struct measures *nearest)
{
	write_range(out, "count", conditions->count, nearest->summary.count);
	write_range(out, "score", conditions->score, nearest->summary.score);
	if (nearest->summary.longest_length < conditions->longest)
		buffer_printf(out, "longest=%" PRIu64 " (the nearest was %" PRIu32 "), ",
		    conditions->longest, nearest->summary.longest_length);
	if (nearest->avoided > 0)
		buffer_printf(out, "avoid=%s (the nearest had %" PRIu64 " of its words), ",
		    quote_bare(conditions->contents.avoid.asked).text, nearest->avoided);
	if (nearest->unplaced > 0)
		buffer_printf(out, "multipliers= (the nearest had no tile for %" PRIu32 "), ",
		    nearest->unplaced);
	if (buffer_length(out) == 0)
		buffer_printf(
		    out, "cover=yes (the nearest had %" PRIu32 " unused), ", nearest->unused);
}

static bool
refuse(const struct roller *roller)
{
	struct buffer unmet = { 0 };

	if (roller->nearest.distance != UINT64_MAX) {
		write_unmet(&unmet, roller->conditions, &roller->nearest);
	} else {
		planter_write_left_out(&roller->planter, &unmet);
		buffer_add_string(&unmet, ", ");
	}
	error_format(&roller->evaluator->work->error, ERROR_UNSATISFIED,
	    "no board met %sin %" PRIu64 " tries; ask for less, or raise tries=",
	    buffer_string(&unmet), roller->tries);
	buffer_free(&unmet);
	return false;
}

uint64_t
roll_default_tries(uint32_t cells)
{
	return MAX(1, TRIED_CELLS / MAX(cells, 16));
}

/* The last board that is measured is the one that meets the conditions. */
bool
roll(struct rolled *rolled, struct draft *draft, struct conditions *conditions,
    struct evaluator *evaluator, struct random *random)
{
	const uint32_t cells = draft->board.cells;
	struct roller roller = { draft, conditions, evaluator, random, .has_long_words = true,
		.nearest.distance = UINT64_MAX };

	roller.tries = roller.tries_left = conditions->tries > 0
	    ? conditions->tries
	    : roll_default_tries(
	          cells * (conditions->cover && cells >= GRID_SMALL_CELLS ? COVER_COST : 1));
	if (!draft_begin(&roller.nearest_draft, &draft->board, evaluator->work) ||
	    !planter_begin(&roller.planter, draft, &conditions->contents, evaluator, random) ||
	    (conditions->contents.with_count == 0 && !shake(&roller)))
		return false;
	/* On a large board, the planter's filler is much the quicker way to avoid words. */
	if (conditions->contents.with_count == 0 && goes_on(&roller) &&
	    roller.nearest.avoided == 0 &&
	    roller.nearest.summary.longest_length >= conditions->longest) {
		draft_copy(draft, &roller.nearest_draft);
		roller.now = roller.nearest;
		if (!climb(&roller))
			return false;
	}
	while (goes_on(&roller))
		if (!plant_and_climb(&roller))
			return false;
	if (roller.nearest.distance > 0)
		return refuse(&roller);
	*rolled =
	    (struct rolled){ roller.board, roller.nearest.summary, roller.planter.planting.words };
	return true;
}
