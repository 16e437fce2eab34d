#include "search/solve.h"

#include <sys/param.h>

#include "dict/sort.h"
#include "search/engine_table.h"
#include "search/shortlist.h"

/* To spell and sort all of the words is quicker, unless there are many more than are listed. */
enum { FEW_A_LISTED = 4, FEW_MORE = 256 };

/* Up to so many paths are kept for words that are then not listed; that saves a second search. */
enum { SPARE_PATHS = 1 << 16 };

/* The hits are good until the next search on the same scratch space. */
static bool
find_hits(const struct search *search, const struct lexicon_part *part, size_t paths_most,
    struct hits *hits)
{
	struct engine_input input = { search, part, .paths_most = paths_most };

	if (!graph_compile(&input.graph, search, part->trie) || engines_run(&input, hits) == NULL)
		return false;
	if (part->hidden != NULL)
		hits_drop(hits, part->hidden);
	return true;
}

bool
solve_totals(const struct search *search, const struct lexicon *lexicon, struct totals *totals)
{
	struct lexicon_parts parts;
	struct hits hits;

	*totals = (struct totals){ 0 };
	if (!lexicon_parts(lexicon, search->work, &parts))
		return false;
	for (const struct lexicon_part *part = parts.each; part < parts.each + parts.count; part++)
		if (!find_hits(search, part, 0, &hits) || !totals_add(totals, &hits, part, search))
			return false;
	return score_check(totals->score, search->work);
}

static bool
list_words(const struct search *search, const struct lexicon *lexicon,
    const struct listing *listing, struct solution *solution)
{
	const size_t few = listing->limit > 0 ? FEW_A_LISTED * listing->limit + FEW_MORE : 0;
	const size_t paths_most = listing->with_paths && few > 0 ? few + SPARE_PATHS : 0;
	struct lexicon_parts parts;
	struct hits hits;

	*solution = (struct solution){ .words = NULL };
	if (!lexicon_parts(lexicon, search->work, &parts))
		return false;
	for (const struct lexicon_part *part = parts.each; part < parts.each + parts.count; part++)
		if (!find_hits(search, part, paths_most, &hits) ||
		    !(hits_count(&hits) > few ? shortlist_add(solution, &hits, part, search,
		                                    listing->order, listing->limit)
		                              : solution_add(solution, &hits, part, search)))
			return false;
	if (!score_check(solution->totals.score, search->work) ||
	    !solution_sort(solution, listing->order, search->work))
		return false;
	solution->count = MIN(solution->count, listing->limit);
	return true;
}

static bool
build_trie(struct trie *trie, const struct solution *solution, struct work *work)
{
	const char **words = WORK_NEW(work, const char *, solution->count);

	for (size_t i = 0; words != NULL && i < solution->count; i++) {
		const struct text word = solution->words[i].word;
		char *copy = WORK_NEW(work, char, word.length + 1);
		if (copy == NULL || !work_spend(work, word.length))
			return false;
		*(char *)mempcpy(copy, word.at, word.length) = '\0';
		words[i] = copy;
	}
	return words != NULL && sort_words_within(work, words, solution->count) &&
	    trie_build(trie, words, solution->count, NULL, work);
}

/* Searches again for just the listed words, which then come in the same order. */
static bool
find_paths(const struct search *search, const struct listing *listing, struct solution *solution)
{
	struct dict listed = { .name = "" };
	struct solution again;

	if (!build_trie(&listed.trie, solution, search->work))
		return false;
	const bool ok = list_words(search, &(struct lexicon){ .dict = &listed }, listing, &again);
	for (size_t i = 0; ok && i < again.count; i++)
		solution->words[i].path = again.words[i].path;
	dict_free(&listed);
	return ok;
}

bool
solve_words(const struct search *search, const struct lexicon *lexicon,
    const struct listing *listing, struct solution *solution)
{
	if (!list_words(search, lexicon, listing, solution))
		return false;
	for (size_t i = 0; listing->with_paths && i < solution->count; i++)
		if (solution->words[i].path.count == 0)
			return find_paths(search, listing, solution);
	return true;
}
