#include "search/solve.h"

#include "search/depth.h"
#include "search/reach.h"

enum { WORD_EFFORT = 20 };

static bool
is_allowed(const struct search *search, uint32_t length)
{
	return length >= search->rules->min && length <= search->rules->max;
}

static uint32_t
letters_to(const struct trie *trie, uint32_t node, uint32_t depth)
{
	if (alphabet_is_narrow(&trie->alphabet))
		return depth;
	for (; node != TRIE_ROOT; node = trie_parent(trie, node))
		depth -= (trie->nodes[node].children & NODE_INSIDE_LETTER) != 0;
	return depth;
}

static bool
hits_of_wave(const struct search *search, const struct trie *trie, struct hits *hits)
{
	const struct wave *wave = &search->scratch->wave;

	hits->each = WORK_NEW(search->work, struct hit, wave->ends[wave->depth]);
	for (uint32_t depth = 1; depth <= wave->depth && hits->each != NULL; depth++)
		for (uint32_t i = wave->ends[depth - 1]; i < wave->ends[depth]; i++) {
			const uint32_t node = wave->hits[i], length = letters_to(trie, node, depth);
			hits->each[hits->count] = (struct hit){ .node = node, .length = length };
			hits->count += is_allowed(search, length);
		}
	return hits->each != NULL;
}

static bool
name_longest(struct totals *totals, const struct trie *trie, uint32_t node, struct work *work)
{
	struct word word;

	trie_spell(trie, node, &word);
	totals->longest_length = word.length;
	return word_keep(&word, &totals->longest, work);
}

/* Where a word's depth is its length and its length its score, a level is counted whole. */
static bool
total_wave(const struct search *search, const struct trie *trie, struct totals *totals)
{
	const struct wave *wave = &search->scratch->wave;
	uint32_t deepest = 0, first = UINT32_MAX;

	for (uint32_t depth = search->rules->min; depth <= wave->depth && depth <= search->longest;
	     depth++) {
		const uint32_t count = wave->ends[depth] - wave->ends[depth - 1];
		totals->count += count;
		totals->score = score_add(
		    totals->score, score_times(count, score_of_length(search->rules, depth)));
		deepest = count > 0 ? depth : deepest;
	}
	if (deepest == 0)
		return true;
	for (uint32_t i = wave->ends[deepest - 1]; i < wave->ends[deepest]; i++)
		first = wave->hits[i] < first ? wave->hits[i] : first;
	return name_longest(totals, trie, first, search->work);
}

/* The same for hits: at one depth, the smaller node is the earlier word, so none is spelt. */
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
	totals->count = hits->count;
	return hits->count == 0 || name_longest(totals, trie, longest->node, search->work);
}

static bool
add_word(struct solution *solution, struct found found, struct work *work)
{
	struct totals *totals = &solution->totals;

	solution->words = work_extend(work, solution->words, totals->count, sizeof(found));
	if (solution->words == NULL)
		return false;
	solution->words[totals->count++] = found;
	totals->score = score_add(totals->score, found.points);
	if (found.length > totals->longest_length ||
	    (found.length == totals->longest_length &&
	        text_compare(found.word, totals->longest) < 0)) {
		totals->longest = found.word;
		totals->longest_length = found.length;
	}
	return true;
}

static bool
add_hits(const struct search *search, const struct lexicon *lexicon, const struct trie *trie,
    const struct hits *hits, struct solution *solution)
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
		    !add_word(solution, found, search->work))
			return false;
	}
	return true;
}

/* For what the wavefront declines. */
static bool
search_further(const struct search *search, const struct trie *trie, bool paths, struct hits *hits)
{
	if (!search->rules->reuse || search->rules->moves == MOVES_LINE) {
		const enum outcome outcome = depth_search(search, trie, paths, hits);
		if (outcome != OUTCOME_DECLINED)
			return outcome == OUTCOME_DONE;
	}
	*hits = (struct hits){ NULL, 0 };
	return reach_search(search, trie, paths, hits);
}

/* Whether the totals follow from the nodes, without spelling each word. */
static bool
needs_no_spelling(const struct search *search, const struct lexicon *lexicon, enum detail detail)
{
	return detail == DETAIL_TOTALS && edits_count(lexicon->edits) == 0 &&
	    alphabet_is_narrow(&lexicon->dict->trie.alphabet) &&
	    (search->paths_differ || !score_counts_letters(search->rules));
}

static bool
solve_trie(const struct search *search, const struct lexicon *lexicon, const struct trie *trie,
    enum detail detail, struct solution *solution)
{
	const bool unspelt = needs_no_spelling(search, lexicon, detail),
	           paths = detail == DETAIL_PATHS;
	/* The wavefront keeps no paths. */
	const enum outcome waved =
	    paths || search->paths_differ ? OUTCOME_DECLINED : wavefront_search(search, trie);
	struct hits hits = { NULL, 0 };

	if (waved == OUTCOME_FAILED)
		return false;
	if (waved == OUTCOME_DONE && unspelt)
		return total_wave(search, trie, &solution->totals);
	if (!(waved == OUTCOME_DONE ? hits_of_wave(search, trie, &hits)
	                            : search_further(search, trie, paths, &hits)))
		return false;
	return unspelt ? total_hits(search, trie, &hits, &solution->totals)
	               : add_hits(search, lexicon, trie, &hits, solution);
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
