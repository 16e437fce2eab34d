#include "search/solve.h"

#include <sys/param.h>

#include "search/engine_table.h"
#include "search/listing/given_words.h"
#include "search/listing/shortlist.h"
#include "search/selection.h"

/* Up to so many paths are kept for words that are then not listed; that saves a second search. */
enum { SPARE_PATHS = 1 << 16 };

/* Returns the engine that found them. The hits are good until the next search on its scratch space.
 */
static const struct engine *
find_hits(const struct search *search, const struct lexicon_part *part, size_t paths_most,
    struct hits *hits)
{
	struct engine_input input = { search, part, .paths_most = paths_most };
	const struct engine *engine =
	    graph_compile(&input.graph, search, part->trie) ? engines_run(&input, hits) : NULL;

	return engine != NULL && selection_apply(search, part, hits) ? engine : NULL;
}

static bool
begin(struct totals *totals, struct lexicon_parts *parts, const struct search *search,
    const struct lexicon *lexicon)
{
	*totals = (struct totals){ 0 };
	if (search->counts_lengths &&
	    (totals->by_length = WORK_ZEROED(search->work, uint32_t, WORD_LETTERS_MAX + 1)) == NULL)
		return false;
	return lexicon_parts(lexicon, search->work, parts);
}

bool
solve_totals(const struct search *search, const struct lexicon *lexicon, struct totals *totals)
{
	struct lexicon_parts parts;
	struct hits hits;

	if (!begin(totals, &parts, search, lexicon))
		return false;
	for (const struct lexicon_part *part = parts.each; part < parts.each + parts.count; part++)
		if (find_hits(search, part, 0, &hits) == NULL ||
		    !totals_add(totals, &hits, part, search))
			return false;
	return score_check(totals->score, search->work);
}

/* Up to so many words, it is quicker to spell and sort them all than to choose those to list. */
static size_t
most_to_sort_whole(const struct listing *listing)
{
	return listing->limit > 0 ? 4 * listing->limit + 256 : 0;
}

/* For the few words that are listed, after a search that had too many to keep their paths. */
static bool
find_paths_again(
    const struct engine *engine, const struct search *search, struct found *words, size_t count)
{
	struct given_words given = { .count = 0 };
	bool ok = true;

	for (size_t i = 0; i < count && ok; i++)
		ok = given_words_add(&given, words[i].word, search->work);
	ok = ok && given_words_search(&given, search, engine);
	for (size_t i = 0; i < count && ok; i++) {
		words[i].path = given_words_find(&given, words[i].word)->cells;
		ok = work_spend(search->work, SPELLING_EFFORT + words[i].length);
	}
	given_words_free(&given);
	return ok;
}

static bool
add_part(struct solution *solution, const struct lexicon_part *part, const struct search *search,
    const struct listing *listing)
{
	const size_t before = solution->count, whole_most = most_to_sort_whole(listing);
	const size_t paths_most =
	    listing->with_paths && whole_most > 0 ? whole_most + SPARE_PATHS : 0;
	struct hits hits;
	const struct engine *engine = find_hits(search, part, paths_most, &hits);

	if (engine == NULL ||
	    !(hits_count(&hits) > whole_most
	            ? shortlist_add(solution, &hits, part, search, listing->order, listing->limit)
	            : solution_add(solution, &hits, part, search, listing->order)))
		return false;
	for (size_t i = before; listing->with_paths && i < solution->count; i++)
		if (solution->words[i].path.count == 0)
			return find_paths_again(
			    engine, search, solution->words + before, solution->count - before);
	return true;
}

bool
solve_words(const struct search *search, const struct lexicon *lexicon,
    const struct listing *listing, struct solution *solution)
{
	struct lexicon_parts parts;

	*solution = (struct solution){ .words = NULL };
	if (!begin(&solution->totals, &parts, search, lexicon))
		return false;
	for (const struct lexicon_part *part = parts.each; part < parts.each + parts.count; part++)
		if (!add_part(solution, part, search, listing))
			return false;
	for (size_t i = 0; listing->order == ORDER_RANK && i < solution->count; i++)
		solution->words[i].rank = lexicon_rank(lexicon, solution->words[i].number);
	if (!score_check(solution->totals.score, search->work) ||
	    !solution_sort(solution, listing->order, search->work))
		return false;
	solution->count = MIN(solution->count, listing->limit);
	return true;
}

bool
solve_skill(const struct search *search, const struct lexicon *lexicon, uint64_t percent,
    struct skill *skill)
{
	struct lexicon_parts parts;
	struct hits hits;
	uint64_t *each = NULL;
	size_t count = 0;

	if (!lexicon_parts(lexicon, search->work, &parts))
		return false;
	for (const struct lexicon_part *part = parts.each; part < parts.each + parts.count;
	     part++) {
		if (find_hits(search, part, 0, &hits) == NULL)
			return false;
		for (uint32_t i = 0; i < hits_count(&hits); i++) {
			each = work_extend(search->work, each, count, sizeof(*each));
			if (each == NULL || !work_spend(search->work, SKILL_EFFORT))
				return false;
			each[count++] = skill_difficulty(
			    skill, lexicon, hits.numbers[hits.ends[hits.shortest - 1] + i]);
		}
	}
	return skill_set(skill, percent, each, count, search->work);
}
