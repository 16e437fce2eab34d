/* All of the arithmetic is in integers, so that a seed gives one board on every machine. */
#include "generate/roll.h"

#include <sys/param.h>

#include <inttypes.h>

#include "generate/plant.h"
#include "proto/util/quote.h"

enum {
	/* Published seeds depend on these two: they say where shaking ends and climbing begins. */
	SHAKES_MAX = 1000,
	SHAKEN_CELLS = 25000,

	TRIED_CELLS = 800000, /* by default, which is a second or two on a board of any size */
	COVER_COST = 8,
	CLIMB_STEPS = 3000,
	/* Distances are in thousandths of a wanted value. */
	WHOLE = 1000,
	ONE_FAULT = 100,
	SLACK = 40, /* a climb accepts a step back of up to this */
};

struct measures {
	struct summary summary;
	uint64_t avoided;
	uint32_t unused;
	bool has_word;
	uint64_t distance; /* 0 when every condition is met */
};

struct roller {
	struct draft *draft;
	const struct conditions *conditions;
	struct evaluator *evaluator;
	struct random *random;
	struct rules any_length; /* for the words to avoid */
	struct planter planter;
	uint64_t tries, tries_left;
	bool has_word, has_long_words;
	struct measures now, nearest;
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

static bool
count_avoided(struct roller *roller)
{
	struct evaluator other = *roller->evaluator;
	struct summary summary;

	other.lexicon = roller->conditions->avoid;
	other.rules = &roller->any_length;
	const bool ok = evaluator_summarise(&other, &roller->draft->board, &summary);
	roller->now.avoided = ok ? summary.count : 0;
	return ok;
}

/* The cover is costly, so it is measured once all else is met, and is none until then. */
static bool
measure(struct roller *roller)
{
	const struct conditions *conditions = roller->conditions;
	struct board *board = &roller->draft->board;
	struct measures *now = &roller->now;

	if (!evaluator_summarise(roller->evaluator, board, &now->summary) ||
	    (conditions->avoid != NULL && !count_avoided(roller)))
		return false;
	now->has_word = roller->has_word;
	now->distance = distance_from(conditions->count, now->summary.count) +
	    distance_from(conditions->score, now->summary.score) +
	    ONE_FAULT *
	        (now->avoided + conditions->longest -
	            MIN(conditions->longest, now->summary.longest_length)) +
	    (now->has_word ? 0 : 100 * WHOLE);
	now->unused = conditions->cover ? board->cells : 0;
	if (conditions->cover && now->distance == 0 &&
	    !evaluator_count_unused(roller->evaluator, board, &now->unused))
		return false;
	now->distance += (uint64_t)ONE_FAULT * now->unused;
	if (roller->tries_left-- == roller->tries || now->distance < roller->nearest.distance) {
		roller->nearest = *now;
		draft_copy(&roller->nearest_draft, roller->draft);
	}
	return true;
}

static bool
goes_on(const struct roller *roller)
{
	return roller->tries_left == roller->tries ||
	    (roller->tries_left > 0 && roller->nearest.distance > 0);
}

static bool
shake(struct roller *roller)
{
	const uint32_t shakes = MAX(1, MIN(SHAKES_MAX, SHAKEN_CELLS / roller->draft->board.cells));

	for (uint32_t i = 0; i < shakes && goes_on(roller); i++) {
		draft_shake(roller->draft, roller->random);
		if (!measure(roller))
			return false;
	}
	return true;
}

static bool
climb(struct roller *roller)
{
	uint64_t distance = roller->now.distance;

	for (uint32_t i = 0; i < CLIMB_STEPS && goes_on(roller) && roller->draft->loose_count > 0;
	     i++) {
		const struct change change = draft_change(roller->draft, roller->random);
		if (!measure(roller))
			return false;
		if (roller->now.distance <= distance + random_below(roller->random, SLACK))
			distance = roller->now.distance;
		else
			draft_undo(roller->draft, &change);
	}
	return true;
}

/* No climb finds its way to a long word, so one is planted, like the word that was asked for. */
static bool
pick_long_word(struct roller *roller, struct word *word)
{
	const struct rules *rules = roller->evaluator->rules;
	const struct word *with = &roller->conditions->with;
	const uint32_t least = (uint32_t)MAX(roller->conditions->longest, rules->min);
	const uint32_t room =
	    roller->planter.grid->reuse ? WORD_LETTERS_MAX : roller->draft->tile_count + 1;

	word->length = 0;
	if (!roller->has_long_words || roller->conditions->longest == 0 ||
	    (roller->conditions->longest <= with->length &&
	        lexicon_find(roller->evaluator->lexicon, with) != NO_WORD))
		return true;
	if (!planter_pick(
	        &roller->planter, roller->evaluator->lexicon, least, MIN(room, rules->max), word))
		return false;
	roller->has_long_words = word->length > 0;
	return true;
}

static bool
plant_and_climb(struct roller *roller)
{
	const struct word *with = &roller->conditions->with, *words[2];
	struct word long_word;
	size_t count = 0;

	if (!pick_long_word(roller, &long_word))
		return false;
	if (with->length > 0)
		words[count++] = with;
	if (long_word.length > 0)
		words[count++] = &long_word;
	enum outcome outcome = planter_plant(&roller->planter, words, count);
	const bool crowded = outcome == OUTCOME_DECLINED && count == 2;
	if (crowded)
		outcome = planter_plant(&roller->planter, words, 1);
	roller->has_word = with->length == 0 || outcome == OUTCOME_DONE;
	return outcome != OUTCOME_FAILED && measure(roller) &&
	    (crowded || outcome == OUTCOME_DECLINED || climb(roller));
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

static bool
refuse(const struct roller *roller)
{
	const struct conditions *conditions = roller->conditions;
	const struct measures *nearest = &roller->nearest;
	struct buffer unmet = { 0 };
	char bytes[WORD_BYTES_MAX];

	if (!nearest->has_word)
		buffer_printf(&unmet, "with=%s (the board or the dice have no room for it), ",
		    quote_bare(word_spell(&conditions->with, bytes)).text);
	write_range(&unmet, "count", conditions->count, nearest->summary.count);
	write_range(&unmet, "score", conditions->score, nearest->summary.score);
	if (nearest->summary.longest_length < conditions->longest)
		buffer_printf(&unmet, "longest=%" PRIu64 " (the nearest was %" PRIu32 "), ",
		    conditions->longest, nearest->summary.longest_length);
	if (nearest->avoided > 0)
		buffer_printf(&unmet, "avoid=%s (the nearest had %" PRIu64 " of its words), ",
		    conditions->avoid->dict->name, nearest->avoided);
	if (buffer_length(&unmet) == 0)
		buffer_printf(
		    &unmet, "cover=yes (the nearest had %" PRIu32 " unused), ", nearest->unused);
	error_format(&roller->evaluator->work->error, ERROR_UNSATISFIED,
	    "no board met %sin %" PRIu64 " tries; ask for less, or raise tries=",
	    buffer_string(&unmet), roller->tries);
	buffer_free(&unmet);
	return false;
}

/* A planted word must be one that would count, but for only=. */
static bool
check_with(const struct word *with, const struct evaluator *evaluator)
{
	const struct rules *rules = evaluator->rules;
	struct lexicon any_tier = *evaluator->lexicon;
	char bytes[WORD_BYTES_MAX];

	any_tier.only = TIER_ANY;
	if (with->length == 0)
		return true;
	if (with->length < rules->min || with->length > rules->max)
		return WORK_FAIL(evaluator->work, ERROR_UNSATISFIED,
		    "with=%s has %" PRIu32 " letters, but the rules allow %" PRIu32 " to %" PRIu32
		    "; change min= or max=",
		    quote_bare(word_spell(with, bytes)).text, with->length, rules->min, rules->max);
	return !rules->lookup || lexicon_find(&any_tier, with) != NO_WORD ||
	    WORK_FAIL(evaluator->work, ERROR_UNSATISFIED,
	        "with=%s is not in the dictionary; ADD it, or give lookup=no",
	        quote_bare(word_spell(with, bytes)).text);
}

static bool
prepare(struct roller *roller)
{
	const struct conditions *conditions = roller->conditions;
	const struct evaluator *evaluator = roller->evaluator;
	const uint32_t cost = roller->draft->board.cells * (conditions->cover ? COVER_COST : 1);

	roller->tries = roller->tries_left =
	    conditions->tries > 0 ? conditions->tries : MAX(1, TRIED_CELLS / MAX(cost, 16));
	roller->any_length = rules_counting_all(evaluator->rules);
	roller->has_word = roller->has_long_words = true;
	return check_with(&conditions->with, evaluator) &&
	    draft_begin(&roller->nearest_draft, &roller->draft->board, evaluator->work) &&
	    planter_begin(&roller->planter, roller->draft, evaluator->rules, evaluator->scratch,
	        roller->random, evaluator->work);
}

bool
roll(struct draft *draft, const struct conditions *conditions, struct evaluator *evaluator,
    struct random *random, struct summary *summary)
{
	struct roller roller = { draft, conditions, evaluator, .random = random };

	if (!prepare(&roller) || (conditions->with.length == 0 && !shake(&roller)))
		return false;
	if (conditions->with.length == 0 &&
	    roller.nearest.summary.longest_length >= conditions->longest) {
		draft_copy(draft, &roller.nearest_draft);
		roller.now = roller.nearest;
		if (!climb(&roller))
			return false;
	}
	while (goes_on(&roller))
		if (!plant_and_climb(&roller))
			return false;
	*summary = roller.nearest.summary;
	return roller.nearest.distance == 0 || refuse(&roller);
}
