#include "search/totals.h"

void
totals_offer_longest(struct totals *totals, struct text word, uint32_t length)
{
	if (length > totals->longest_length ||
	    (length == totals->longest_length && text_compare(word, totals->longest) < 0)) {
		totals->longest = word;
		totals->longest_length = length;
	}
}

/* For games in which a word's length does not give its score. */
static bool
score_each(struct totals *totals, struct hit_group group, const struct lexicon *lexicon,
    const struct search *search)
{
	const struct scoring *scoring = &search->scoring;
	uint64_t score = totals->score;
	struct word word;

	/* A loop with no call in it works the length's points out just once. */
	for (uint32_t i = 0; i < group.count && group.has_worth; i++)
		score = score_add(score, hit_score(scoring, group, i, &word));
	for (uint32_t i = 0; i < group.count && !group.has_worth; i++) {
		if (!work_spend(search->work, SPELLING_EFFORT + group.length))
			return false;
		lexicon_spell(lexicon, group.numbers[i], &word);
		score = score_add(score, hit_score(scoring, group, i, &word));
	}
	totals->score = score;
	return true;
}

static bool
offer_group(struct totals *totals, struct hit_group group, const struct lexicon_part *part,
    struct work *work)
{
	word_number_t smallest = UINT32_MAX;
	struct text word;

	/* Spelling misses the cache, so if the numbers tell which word is first, spell only it. */
	if (part_is_ordered(part)) {
		for (uint32_t i = 0; i < group.count; i++)
			smallest = group.numbers[i] < smallest ? group.numbers[i] : smallest;
		group = (struct hit_group){ &smallest, NULL, 1, group.length, false };
	}
	for (uint32_t i = 0; i < group.count; i++) {
		if (!work_spend(work, SPELLING_EFFORT + group.length) ||
		    !lexicon_text(part->lexicon, group.numbers[i], &word, work))
			return false;
		totals_offer_longest(totals, word, group.length);
	}
	return true;
}

bool
totals_add(struct totals *totals, const struct hits *hits, const struct lexicon_part *part,
    const struct search *search)
{
	const struct scoring *scoring = &search->scoring;
	uint32_t longest = hits->longest;

	if (hits_count(hits) == 0)
		return true;
	while (hits_group(hits, longest).count == 0)
		longest--;
	totals->count += hits_count(hits);
	for (uint32_t length = hits->shortest; length <= longest; length++) {
		const struct hit_group group = hits_group(hits, length);
		if (totals->by_length != NULL)
			totals->by_length[length] += group.count;
		if (scoring->basis == SCORE_BY_LENGTH)
			totals->score = score_add(totals->score,
			    score_times(group.count, score_word(scoring, length, NULL, 0)));
		else if (!score_each(totals, group, part->lexicon, search))
			return false;
	}
	return longest < totals->longest_length ||
	    offer_group(totals, hits_group(hits, longest), part, search->work);
}
