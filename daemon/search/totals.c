#include "search/totals.h"

enum { SPELLING_EFFORT = 20 };

void
totals_offer_longest(struct totals *totals, struct text word, uint32_t length)
{
	if (length > totals->longest_length ||
	    (length == totals->longest_length && text_compare(word, totals->longest) < 0)) {
		totals->longest = word;
		totals->longest_length = length;
	}
}

static bool
add_scores(struct totals *totals, struct hit_group group, const struct lexicon *lexicon,
    const struct search *search)
{
	const struct scoring *scoring = &search->scoring;
	struct word word;

	if (scoring->basis == SCORE_BY_LENGTH) {
		totals->score = score_add(totals->score,
		    score_times(group.count, score_word(scoring, group.length, NULL, 0)));
		return true;
	}
	for (uint32_t i = 0; i < group.count; i++) {
		if (scoring->basis == SCORE_BY_LETTERS) {
			if (!work_spend(search->work, SPELLING_EFFORT + group.length))
				return false;
			lexicon_spell(lexicon, group.numbers[i], &word);
		}
		totals->score = score_add(totals->score,
		    score_word(scoring, group.length, word.letters,
		        group.paths != NULL ? group.paths[i].worth : 0));
	}
	return true;
}

static bool
offer_group(struct totals *totals, struct hit_group group, const struct lexicon_part *part,
    struct work *work)
{
	word_number_t smallest = UINT32_MAX;
	struct text word;

	/* Spelling misses the cache, so if the numbers tell which word is first, only that is
	 * spelt. */
	if (part_is_ordered(part)) {
		for (uint32_t i = 0; i < group.count; i++)
			smallest = group.numbers[i] < smallest ? group.numbers[i] : smallest;
		group = (struct hit_group){ &smallest, NULL, 1, group.length };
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
	for (uint32_t length = hits->longest; length >= hits->shortest; length--) {
		const struct hit_group group = hits_group(hits, length);
		totals->count += group.count;
		if (group.count > 0 && length >= totals->longest_length &&
		    !offer_group(totals, group, part, search->work))
			return false;
		if (!add_scores(totals, group, part->lexicon, search))
			return false;
	}
	return true;
}
