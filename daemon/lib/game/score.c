/* Works out scores, by the formula in score.h. */
#include "game/score.h"

/* A letter's value: from the named set, or by binary search in the list. It is 0 if not there. */
static uint64_t
value_of(const struct values *values, letter_t letter)
{
	const struct letter_value *at = values->list;

	if (values->set != NULL)
		return letter - 'A' < COUNT_OF(values->set->a_to_z)
		    ? values->set->a_to_z[letter - 'A']
		    : 0;
	if (values->count == 0)
		return 0;
	for (uint32_t count = values->count; count > 1; count -= count / 2)
		at += at[count / 2].letter <= letter ? count / 2 : 0;
	return at->letter == letter ? at->value : 0;
}

uint64_t
worth_of_letters(const struct scoring *scoring, const letter_t *letters, uint32_t count)
{
	uint64_t sum = 0;

	for (uint32_t i = 0; i < count && rules_have_values(scoring->rules); i++)
		sum = score_add(sum, value_of(&scoring->rules->values, letters[i]));
	return sum;
}

struct worth
worth_of_face(const struct scoring *scoring, const struct tile *tile, const struct face *face)
{
	const uint64_t value =
	    tile->has_value ? tile->value : worth_of_letters(scoring, face->letters, face->length);

	return (struct worth){ score_times(value, tile->letter_multiplier), tile->word_multiplier };
}

bool
worth_table_fill(struct worth_table *table, const struct worth *worths, uint32_t count)
{
	/* The sum starts at 1, so that the product is checked even if no tile has a value. */
	struct worth all = { 1, 1 };

	for (uint32_t i = 0; i < count; i++) {
		table->sums[i] = worths[i].sum;
		table->products[i] = worths[i].product;
		all = worth_join(all, worths[i]);
	}
	return worth_total(all) < SCORE_OVER;
}

bool
scoring_begin(struct scoring *scoring, const struct rules *rules, const struct board *board,
    struct work *work)
{
	*scoring = (struct scoring){ rules,
		rules_have_values(rules) ? SCORE_BY_LETTERS : SCORE_BY_LENGTH };
	if (board->has_multipliers || board->has_values ||
	    (board->has_wildcards && rules_have_values(rules)))
		scoring->basis = SCORE_BY_PATH;
	if (board->has_multipliers && !board->has_values && !rules_have_values(rules))
		return WORK_FAIL(work, ERROR_BOARD,
		    "the board has multipliers, but its letters have no values to multiply; "
		    "try rules=ruzzle, or values=");
	return true;
}

static uint64_t
points_of_length(const struct rules *rules, uint32_t length)
{
	const struct points *points = &rules->points;

	if (length <= points->count)
		return points->by_length[length - 1];
	return score_add(points->count > 0 ? points->by_length[points->count - 1] : 0,
	    points->step * (length - points->count));
}

/*
 * Multiplies by the factor of times=, rounding down. The true size of a saturated score is not
 * known, so it stays saturated under any factor but 0.
 */
static uint64_t
apply_times(const struct times *times, uint32_t length, uint64_t score)
{
	const uint64_t hundredths =
	    times->by_length[(length < times->count ? length : times->count) - 1];

	if (score == SCORE_OVER && hundredths > 0)
		return SCORE_OVER;
	return score_add(
	    score_times(score / TIMES_ONE, hundredths), score % TIMES_ONE * hundredths / TIMES_ONE);
}

uint64_t
score_word(
    const struct scoring *scoring, uint32_t length, const letter_t *letters, uint64_t path_worth)
{
	const struct rules *rules = scoring->rules;
	uint64_t score = points_of_length(rules, length);

	if (scoring->basis != SCORE_BY_LENGTH)
		score = score_add(score,
		    scoring->basis == SCORE_BY_PATH || letters == NULL
		        ? path_worth
		        : worth_of_letters(scoring, letters, length));
	return rules->times.count > 0 ? apply_times(&rules->times, length, score) : score;
}

uint64_t
score_in_round(const struct scoring *scoring, uint64_t score, bool is_unique)
{
	const enum shared shared = scoring->rules->shared;

	if (is_unique)
		return shared == SHARED_DOUBLE ? score_times(score, 2) : score;
	return shared == SHARED_CANCEL || shared == SHARED_FIRST ? 0 : score;
}

bool
score_check(uint64_t score, struct work *work)
{
	if (score > SCORE_MAX)
		return WORK_FAIL(work, ERROR_LIMIT,
		    "the score passes 2^53; use smaller points, values or multipliers");
	return true;
}
