#include "game/score.h"

#include "game/presets.h"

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
score_of_letters(const struct rules *rules, const letter_t *letters, uint32_t count)
{
	uint64_t sum = 0;

	for (uint32_t i = 0; i < count && score_counts_letters(rules); i++)
		sum = score_add(sum, value_of(&rules->values, letters[i]));
	return sum;
}

struct worth
score_of_face(const struct rules *rules, const struct tile *tile, const struct face *face)
{
	const uint64_t value =
	    tile->has_value ? tile->value : score_of_letters(rules, face->letters, face->length);

	return (struct worth){ score_times(value, tile->letter_multiplier), tile->word_multiplier };
}

bool
score_depends_on_path(const struct rules *rules, const struct board *board)
{
	return board->has_multipliers || board->has_values ||
	    (board->has_wildcards && score_counts_letters(rules));
}

uint64_t
score_of_path(const struct rules *rules, const struct word *word, bool paths_differ, uint64_t worth)
{
	return score_add(
	    paths_differ ? worth : score_of_letters(rules, word->letters, word->length),
	    score_of_length(rules, word->length));
}

bool
score_check_board(const struct rules *rules, const struct board *board, struct work *work)
{
	return !board->has_multipliers || board->has_values || score_counts_letters(rules) ||
	    WORK_FAIL(work, ERROR_BOARD,
	        "the board has multipliers, but its letters have no values to multiply; "
	        "try rules=ruzzle, or values=");
}

bool
score_check(uint64_t score, struct work *work)
{
	return score <= SCORE_MAX ||
	    WORK_FAIL(work, ERROR_LIMIT,
	        "the score passes 2^53; use smaller points, values or multipliers");
}
