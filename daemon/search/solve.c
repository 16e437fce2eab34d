#include "search/solve.h"

#include "search/depth_first.h"
#include "search/reach.h"
#include "search/wave/by_length.h"
#include "search/wave/windowed.h"

enum { WORD_EFFORT = 20 };

static void
offer_longest(struct totals *totals, struct text word, uint32_t length)
{
	if (length > totals->longest_length ||
	    (length == totals->longest_length && text_compare(word, totals->longest) < 0)) {
		totals->longest = word;
		totals->longest_length = length;
	}
}

bool
totals_name_longest(
    struct totals *totals, const struct trie *trie, uint32_t node, struct work *work)
{
	struct word word;
	struct text text;

	trie_spell(trie, node, &word);
	if (!word_keep(&word, &text, work))
		return false;
	offer_longest(totals, text, word.length);
	return true;
}

/* At one depth, the smaller node is the earlier word, so none is spelt. */
static bool
total_hits(const struct search *search, const struct trie *trie, const struct hits *hits,
    struct totals *totals)
{
	const struct hit *longest = hits->each;

	for (size_t i = 0; i < hits->count; i++) {
		const struct hit *hit = &hits->each[i];
		totals->score = score_add(totals->score,
		    score_add(hit->worth, score_of_length(search->rules, hit->length)));
		if (hit->length > longest->length ||
		    (hit->length == longest->length && hit->node < longest->node))
			longest = hit;
	}
	totals->count += hits->count;
	return hits->count == 0 || totals_name_longest(totals, trie, longest->node, search->work);
}

static bool
add_word(struct solution *solution, enum detail detail, struct found found, struct work *work)
{
	struct totals *totals = &solution->totals;

	if (detail != DETAIL_TOTALS) {
		solution->words = work_extend(work, solution->words, totals->count, sizeof(found));
		if (solution->words == NULL)
			return false;
		solution->words[totals->count] = found;
	}
	totals->count++;
	totals->score = score_add(totals->score, found.points);
	offer_longest(totals, found.word, found.length);
	return true;
}

static bool
add_hits(const struct search *search, const struct lexicon *lexicon, const struct trie *trie,
    const struct hits *hits, enum detail detail, struct solution *solution)
{
	struct word word;

	for (size_t i = 0; i < hits->count; i++) {
		const struct hit *hit = &hits->each[i];
		struct found found = { .length = hit->length, .path = hit->path };
		trie_spell(trie, hit->node, &word);
		found.points =
		    score_of_path(search->rules, &word, search->paths_differ, hit->worth);
		if (!work_spend(search->work, WORD_EFFORT + word.length) ||
		    !word_keep(&word, &found.word, search->work))
			return false;
		if (lexicon_keeps(lexicon, trie, found.word) &&
		    !add_word(solution, detail, found, search->work))
			return false;
	}
	return true;
}

/* For what the wavefront declines. Each engine is slower than the last, and can take more. */
static bool
search_further(const struct search *search, const struct trie *trie, bool paths, struct hits *hits)
{
	enum outcome outcome =
	    paths || search->paths_differ ? OUTCOME_DECLINED : windowed_search(search, trie, hits);

	if (outcome == OUTCOME_DECLINED &&
	    (!search->rules->reuse || search->rules->moves == MOVES_LINE))
		outcome = depth_first_search(search, trie, paths, hits);
	if (outcome != OUTCOME_DECLINED)
		return outcome == OUTCOME_DONE;
	*hits = (struct hits){ NULL, 0 };
	return reach_search(search, trie, paths, hits);
}

/* Whether a word's node tells its length, its place in the alphabet and its score. */
static bool
nodes_tell_all(const struct search *search, const struct lexicon *lexicon, const struct trie *trie,
    enum detail detail)
{
	/* Totals add up over several tries, but a list in order must come from one. */
	return (detail == DETAIL_TOTALS ? lexicon_keeps_all(lexicon, trie)
	                                : edits_count(lexicon->edits) == 0) &&
	    alphabet_is_narrow(&trie->alphabet) &&
	    (search->paths_differ || !score_counts_letters(search->rules));
}

static enum outcome
read_by_length(const struct search *search, const struct trie *trie, enum detail detail,
    struct solution *solution)
{
	if (detail != DETAIL_TOTALS)
		return by_length_list(search, trie, solution);
	return by_length_total(search, trie, &solution->totals) ? OUTCOME_DONE : OUTCOME_FAILED;
}

static bool
solve_trie(const struct search *search, const struct lexicon *lexicon, const struct trie *trie,
    enum detail detail, struct solution *solution)
{
	const bool by_nodes = nodes_tell_all(search, lexicon, trie, detail),
	           paths = detail == DETAIL_PATHS;
	/* The wavefront keeps no paths. */
	const enum outcome waved =
	    paths || search->paths_differ ? OUTCOME_DECLINED : wavefront_search(search, trie);
	const enum outcome read = waved == OUTCOME_DONE && by_nodes
	    ? read_by_length(search, trie, detail, solution)
	    : OUTCOME_DECLINED;
	struct hits hits = { NULL, 0 };

	if (waved == OUTCOME_FAILED || read != OUTCOME_DECLINED)
		return read == OUTCOME_DONE;
	if (!(waved == OUTCOME_DONE ? by_length_hits(search, trie, &hits)
	                            : search_further(search, trie, paths, &hits)))
		return false;
	return by_nodes && detail == DETAIL_TOTALS
	    ? total_hits(search, trie, &hits, &solution->totals)
	    : add_hits(search, lexicon, trie, &hits, detail, solution);
}

bool
solve(const struct search *search, const struct lexicon *lexicon, enum detail detail,
    enum order order, struct solution *solution)
{
	struct tries tries;

	*solution = (struct solution){ .words = NULL };
	if (!lexicon_tries(lexicon, search->work, &tries))
		return false;
	for (size_t i = 0; i < tries.count; i++)
		if (tries.each[i]->words > 0 &&
		    !solve_trie(search, lexicon, tries.each[i], detail, solution))
			return false;
	return score_check(solution->totals.score, search->work) &&
	    (detail == DETAIL_TOTALS || solution_sort(solution, order, search->work));
}

bool
solve_totals(const struct search *search, const struct lexicon *lexicon, struct totals *totals)
{
	struct solution solution;
	const bool ok = solve(search, lexicon, DETAIL_TOTALS, ORDER_POINTS, &solution);

	*totals = solution.totals;
	return ok;
}
