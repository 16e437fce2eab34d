#include "search/listing/solution.h"

static bool
add_group(struct solution *solution, struct hit_group group, const struct lexicon_part *part,
    const struct search *search, enum order order)
{
	struct totals *totals = &solution->totals;
	struct found *words = solution->words + solution->count;
	uint64_t score = totals->score;

	if (group.count == 0)
		return true;
	if (!found_from_group(words, group, part, search, order == ORDER_ALPHA))
		return false;
	for (uint32_t i = 0; i < group.count; i++)
		score = score_add(score, words[i].points);
	totals->score = score;
	totals->count += group.count;
	if (totals->by_length != NULL)
		totals->by_length[group.length] += group.count;
	for (uint32_t i = 0;
	     i < (order == ORDER_ALPHA ? group.count : 1) && group.length >= totals->longest_length;
	     i++)
		totals_offer_longest(totals, words[i].word, group.length);
	solution->count += group.count;
	return true;
}

bool
solution_make_room(struct solution *solution, size_t more, struct work *work)
{
	solution->words = work_resize(
	    work, solution->words, solution->count, solution->count + more, sizeof(struct found));
	return solution->words != NULL;
}

bool
solution_add(struct solution *solution, const struct hits *hits, const struct lexicon_part *part,
    const struct search *search, enum order order)
{
	if (hits_count(hits) == 0)
		return true;
	if (!solution_make_room(solution, hits_count(hits), search->work))
		return false;
	solution->is_one_trie = solution->count == 0;
	for (uint32_t length = hits->longest; length >= hits->shortest; length--)
		if (!add_group(solution, hits_group(hits, length), part, search, order))
			return false;
	return true;
}
