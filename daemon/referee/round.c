#include "referee/round.h"

#include <stdlib.h>

#include "search/solve.h"

enum { CLAIM_EFFORT = 100 };

static bool
judge_claim(struct claim *claim, const struct referee *referee)
{
	struct work *work = referee->search->work;
	struct ruling ruling;

	if (!work_spend(work, CLAIM_EFFORT) || !referee_judge(referee, claim->word, false, &ruling))
		return false;
	claim->verdict = ruling.verdict;
	claim->points = ruling.points;
	claim->in_dict =
	    ruling.verdict == VERDICT_UNIQUE && lexicon_has(referee->lexicon, &ruling.word);
	return word_keep(&ruling.word, &claim->word, work);
}

/* By word, and then in the order typed. */
static int
compare_claims(const void *a, const void *b)
{
	const struct claim *first = *(const struct claim *const *)a,
	                   *second = *(const struct claim *const *)b;
	const int order = text_compare(first->word, second->word);

	return order != 0 ? order : (first > second) - (first < second);
}

/* All the good claims of one word. */
static void
share(struct claim *const *claims, size_t count, enum shared rule)
{
	const bool alone = claims[0]->player == claims[count - 1]->player;

	for (size_t i = 0; i < count; i++) {
		struct claim *claim = claims[i];
		if (i > 0 && claims[i - 1]->player == claim->player)
			claim->verdict = VERDICT_REPEAT;
		else if (!alone)
			claim->verdict = VERDICT_SHARED;
		if (claim->verdict == VERDICT_REPEAT || (!alone && rule == SHARED_CANCEL))
			claim->points = 0;
		else if (alone && rule == SHARED_DOUBLE)
			claim->points = score_times(claim->points, 2);
	}
}

bool
round_judge(struct round *round, const struct search *search, const struct lexicon *lexicon)
{
	struct claim **good = WORK_NEW(search->work, struct claim *, round->count);
	struct totals totals;
	struct referee referee;
	size_t count = 0;

	if (good == NULL || !solve_totals(search, lexicon, &totals) ||
	    !referee_begin(&referee, search, lexicon))
		return false;
	for (size_t i = 0; i < round->count; i++) {
		if (!judge_claim(&round->claims[i], &referee))
			return false;
		if (round->claims[i].verdict == VERDICT_UNIQUE)
			good[count++] = &round->claims[i];
	}
	qsort((void *)good, count, sizeof(struct claim *), compare_claims);
	round->missed = totals.count;
	for (size_t from = 0, to = 0; from < count; from = to) {
		while (to < count && text_equal(good[to]->word, good[from]->word))
			to++;
		round->missed -= good[from]->in_dict;
		share(&good[from], to - from, search->rules->shared);
	}
	return true;
}
