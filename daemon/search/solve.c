#include "search/solve.h"

#include "search/engine_table.h"

/* The hits are good until the next search on the same scratch space. */
static bool
find_hits(const struct search *search, const struct lexicon_part *part, bool with_paths,
    struct hits *hits)
{
	struct engine_input input = { search, part, .wants_paths = with_paths };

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
		if (!find_hits(search, part, false, &hits) ||
		    !totals_add(totals, &hits, part, search))
			return false;
	return score_check(totals->score, search->work);
}

bool
solve_words(const struct search *search, const struct lexicon *lexicon, bool with_paths,
    enum order order, struct solution *solution)
{
	struct lexicon_parts parts;
	struct hits hits;

	*solution = (struct solution){ .words = NULL };
	if (!lexicon_parts(lexicon, search->work, &parts))
		return false;
	for (const struct lexicon_part *part = parts.each; part < parts.each + parts.count; part++)
		if (!find_hits(search, part, with_paths, &hits) ||
		    !solution_add(solution, &hits, part, search))
			return false;
	return score_check(solution->totals.score, search->work) &&
	    solution_sort(solution, order, search->work);
}
