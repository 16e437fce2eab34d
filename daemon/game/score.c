#include "game/score.h"

#include "game/presets.h"

static bool
has_values(const struct rules *rules)
{
	return rules->values.set != NULL || rules->values.count > 0;
}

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

	for (uint32_t i = 0; i < count && has_values(scoring->rules); i++)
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
	struct worth all = { 1,
		1 }; /* so that a product is checked even where no tile has a value */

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
	*scoring =
	    (struct scoring){ rules, has_values(rules) ? SCORE_BY_LETTERS : SCORE_BY_LENGTH };
	if (board->has_multipliers || board->has_values ||
	    (board->has_wildcards && has_values(rules)))
		scoring->basis = SCORE_BY_PATH;
	return !board->has_multipliers || board->has_values || has_values(rules) ||
	    WORK_FAIL(work, ERROR_BOARD,
	        "the board has multipliers, but its letters have no values to multiply; "
	        "try rules=ruzzle, or values=");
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

uint64_t
score_word(
    const struct scoring *scoring, uint32_t length, const letter_t *letters, uint64_t path_worth)
{
	const uint64_t points = points_of_length(scoring->rules, length);

	if (scoring->basis == SCORE_BY_LENGTH)
		return points;
	return score_add(points,
	    scoring->basis == SCORE_BY_PATH || letters == NULL
	        ? path_worth
	        : worth_of_letters(scoring, letters, length));
}

uint64_t
score_in_round(const struct scoring *scoring, uint64_t score, bool alone)
{
	if (alone)
		return scoring->rules->shared == SHARED_DOUBLE ? score_times(score, 2) : score;
	return scoring->rules->shared == SHARED_CANCEL ? 0 : score;
}

bool
score_check(uint64_t score, struct work *work)
{
	return score <= SCORE_MAX ||
	    WORK_FAIL(work, ERROR_LIMIT,
	        "the score passes 2^53; use smaller points, values or multipliers");
}
