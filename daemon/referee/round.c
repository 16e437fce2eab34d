#include "referee/round.h"

#include "base/sort.h"
#include "search/solve.h"

enum { CLAIM_EFFORT = 100 };

/* The tracer looks at every cell for each claim; past this many looks, one search is quicker. */
enum { TRACED_CLAIMS_MAX = 16, TRACED_CELLS_MAX = 1 << 14 };

static bool
judge_claim(struct claim *claim, const struct referee *referee)
{
	struct work *work = referee->search->work;
	struct ruling ruling;

	if (!work_spend(work, CLAIM_EFFORT) || !referee_judge(referee, claim->word, false, &ruling))
		return false;
	claim->verdict = ruling.verdict;
	claim->points = ruling.points;
	claim->number = ruling.number;
	return word_keep(&ruling.word, &claim->word, work);
}

static bool
search_for_claims(
    struct given_words *given, const struct round *round, const struct referee *referee)
{
	struct work *work = referee->search->work;
	char bytes[WORD_BYTES_MAX];
	struct word word;

	for (size_t i = 0; i < round->count; i++)
		if (!work_spend(work, CLAIM_EFFORT + 8 * round->claims[i].word.length) ||
		    (referee_read(referee, round->claims[i].word, &word) == VERDICT_UNIQUE &&
		        !given_words_add(given, word_spell(&word, bytes), work)))
			return false;
	return given->count == 0 || given_words_search(given, referee->search, NULL);
}

static bool
judge_claims(struct round *round, struct referee referee)
{
	struct given_words given = { .count = 0 };
	bool ok = true;

	round->was_searched = round->count > TRACED_CLAIMS_MAX &&
	    round->count * referee.search->board->cells > TRACED_CELLS_MAX;
	if (round->was_searched) {
		ok = search_for_claims(&given, round, &referee);
		referee.searched = &given;
	}
	for (size_t i = 0; i < round->count && ok; i++)
		ok = judge_claim(&round->claims[i], &referee);
	given_words_free(&given);
	return ok;
}

/* Only words that are in no dictionary have to be told apart by their text. */
static int
compare_words(const struct claim *first, const struct claim *second)
{
	if (first->number == NO_WORD && second->number == NO_WORD)
		return text_compare(first->word, second->word);
	return (first->number > second->number) - (first->number < second->number);
}

/* By word, and then in the order typed. */
static int
compare_claims(const void *a, const void *b)
{
	const struct claim *first = *(const struct claim *const *)a,
	                   *second = *(const struct claim *const *)b;
	const int order = compare_words(first, second);

	return order != 0 ? order : (first > second) - (first < second);
}

/* All the good claims of one word. */
static void
share(struct claim *const *claims, size_t count, const struct scoring *scoring)
{
	const bool alone = claims[0]->player == claims[count - 1]->player;

	for (size_t i = 0; i < count; i++) {
		struct claim *claim = claims[i];
		const bool is_unique = alone ||
		    (scoring->rules->shared == SHARED_FIRST && claim->player == claims[0]->player);
		if (i > 0 && claims[i - 1]->player == claim->player)
			claim->verdict = VERDICT_REPEAT;
		else if (!is_unique)
			claim->verdict = VERDICT_SHARED;
		claim->points = claim->verdict == VERDICT_REPEAT
		    ? 0
		    : score_in_round(scoring, claim->points, is_unique);
	}
}

bool
round_judge(struct round *round, const struct referee *referee)
{
	const struct search *search = referee->search;
	struct claim **good = WORK_NEW(search->work, struct claim *, round->count);
	struct totals totals;
	size_t count = 0;

	if (good == NULL || !solve_totals(search, referee->lexicon, &totals) ||
	    !judge_claims(round, *referee))
		return false;
	for (size_t i = 0; i < round->count; i++)
		if (round->claims[i].verdict == VERDICT_UNIQUE)
			good[count++] = &round->claims[i];
	if (!sort_within(search->work, (void *)good, count, sizeof(struct claim *), compare_claims))
		return false;
	round->missed = totals.count;
	for (size_t from = 0, to = 0; from < count; from = to) {
		while (to < count && compare_words(good[to], good[from]) == 0)
			to++;
		round->missed -= good[from]->number != NO_WORD;
		share(&good[from], to - from, &search->scoring);
	}
	return true;
}
