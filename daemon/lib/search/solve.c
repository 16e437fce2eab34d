/* Runs the engines on a board: for some given words, or for a lexicon. */
#include "search/solve.h"

#include <sys/param.h>

#include "base/sort.h"
#include "search/condensed.h"

/* ---- Choosing an engine ---- */

/* The wavefront comes first even for 6x6 to 8x8, where the windowed engine is no quicker. */
const struct engine engines[ENGINES] = {
	[ENGINE_WAVEFRONT] = { "wavefront", wavefront_accepts, wavefront_run },
	[ENGINE_WINDOWED] = { "windowed", windowed_accepts, windowed_run },
	[ENGINE_DEPTH_FIRST] = { "depth-first", depth_first_accepts, depth_first_run },
	[ENGINE_REACH] = { "reach", reach_accepts, reach_run },
};

enum outcome
engines_try(const struct engine_input *input, struct hits *hits, const struct engine **used)
{
	for (*used = engines; *used < engines + ENGINES; ++*used) {
		if (!(*used)->accepts(input))
			continue;
		const enum outcome outcome = (*used)->run(input, hits);
		if (outcome != OUTCOME_DECLINED)
			return outcome;
	}
	return OUTCOME_DECLINED;
}

/* Every hit keeps its path, if any does, as no second search could tell which it was. */
static const struct engine *
run_condensed(const struct engine_input *whole, struct hits *hits)
{
	struct condensed condensed;
	const struct lexicon_part bare = { whole->part->lexicon, .trie = &condensed.trie };
	struct engine_input input = { whole->search, &bare, whole->paths_most > 0 ? SIZE_MAX : 0,
		.graph = whole->graph };
	const struct engine *engine;

	if (!condensed_build(&condensed, &whole->graph, whole->search))
		return NULL;
	input.graph.trie = &condensed.trie;
	if (engines_try(&input, hits, &engine) != OUTCOME_DONE)
		return NULL;
	return condensed_expand(&condensed, hits, whole->part, whole->search) ? engine : NULL;
}

/* Condensing takes milliseconds, so the engines first have a trial of about as long. */
const struct engine *
engines_run(struct engine_input *input, struct hits *hits)
{
	const struct engine *engine;

	input->is_trial = condensed_could_help(&input->graph, input->search);
	const enum outcome outcome = engines_try(input, hits, &engine);
	if (outcome == OUTCOME_DECLINED)
		return run_condensed(input, hits);
	return outcome == OUTCOME_DONE ? engine : NULL;
}

/* ---- Searching for given words ---- */

enum { GIVEN_WORD_EFFORT = 4 };

bool
given_words_add(struct given_words *given, struct text word, struct work *work)
{
	if (!work_spend(work, word.length))
		return false;
	char *copy = WORK_NEW(work, char, word.length + 1);
	if (copy == NULL)
		return false;
	*text_put(copy, word) = '\0';
	given->strings = work_extend(work, (void *)given->strings, given->count, sizeof(copy));
	if (given->strings == NULL)
		return false;
	given->strings[given->count++] = copy;
	return true;
}

bool
given_words_build(struct given_words *given, struct work *work)
{
	size_t kept = 0;

	if (!sort_words_within(work, given->strings, given->count))
		return false;
	for (size_t i = 0; i < given->count; i++) {
		if (!work_spend(work, GIVEN_WORD_EFFORT))
			return false;
		if (kept == 0 || strcmp(given->strings[kept - 1], given->strings[i]) != 0)
			given->strings[kept++] = given->strings[i];
	}
	return trie_build(&given->dict.trie, given->strings, kept, NULL, work);
}

bool
given_words_search(
    struct given_words *given, const struct search *search, const struct engine *engine)
{
	static const struct best_path plain = { 0 };
	const struct trie *trie = &given->dict.trie;
	const struct lexicon lexicon = { .dict = &given->dict };
	const struct lexicon_part part = { &lexicon, .trie = trie };
	struct engine_input input = { search, &part, engine != NULL ? given->count : 0,
		.must_finish = engine != NULL };
	struct hits hits;

	if (!given_words_build(given, search->work))
		return false;
	given->paths = WORK_ZEROED(search->work, const struct best_path *, trie->size);
	if (given->paths == NULL)
		return false;
	if (!graph_compile(&input.graph, search, trie))
		return false;
	if (engine == NULL) {
		if (engines_run(&input, &hits) == NULL)
			return false;
	} else if (engine->run(&input, &hits) != OUTCOME_DONE) {
		return false;
	}
	for (uint32_t length = hits.shortest; length <= hits.longest; length++) {
		const struct hit_group group = hits_group(&hits, length);
		for (uint32_t i = 0; i < group.count; i++)
			given->paths[group.numbers[i]] =
			    group.paths != NULL ? &group.paths[i] : &plain;
	}
	return true;
}

const struct best_path *
given_words_find(const struct given_words *given, struct text word)
{
	return given->paths[trie_find_text(&given->dict.trie, word)];
}

void
given_words_free(struct given_words *given)
{
	dict_free(&given->dict);
}

/* ---- Solving for a lexicon ---- */

/* Up to so many paths are kept for words that are then not listed; that saves a second search. */
enum { SPARE_PATHS = 1 << 16 };

/*
 * Finds the wanted words of one part of a lexicon. Returns the engine that found them, or NULL. The
 * hits are good until the next search on the same scratch space.
 */
static const struct engine *
find_hits(const struct search *search, const struct lexicon_part *part, size_t paths_most,
    struct hits *hits)
{
	struct engine_input input = { search, part, .paths_most = paths_most };

	if (!graph_compile(&input.graph, search, part->trie))
		return NULL;
	const struct engine *engine = engines_run(&input, hits);
	if (engine == NULL)
		return NULL;
	if (!selection_apply(search, part, hits))
		return NULL;
	return engine;
}

/* Empties the totals, and gets the parts of the lexicon. */
static bool
begin_solving(struct totals *totals, struct lexicon_parts *parts, const struct search *search,
    const struct lexicon *lexicon)
{
	*totals = (struct totals){ 0 };
	if (search->counts_lengths) {
		totals->by_length = WORK_ZEROED(search->work, uint32_t, WORD_LETTERS_MAX + 1);
		if (totals->by_length == NULL)
			return false;
	}
	return lexicon_parts(lexicon, search->work, parts);
}

bool
solve_totals(const struct search *search, const struct lexicon *lexicon, struct totals *totals)
{
	struct lexicon_parts parts;
	struct hits hits;

	if (!begin_solving(totals, &parts, search, lexicon))
		return false;
	for (size_t i = 0; i < parts.count; i++) {
		if (find_hits(search, &parts.each[i], 0, &hits) == NULL)
			return false;
		if (!totals_add(totals, &hits, &parts.each[i], search))
			return false;
	}
	return score_check(totals->score, search->work);
}

/* Up to so many words, it is quicker to spell and sort them all than to choose those to list. */
static size_t
most_to_sort_whole(const struct listing *listing)
{
	return listing->limit > 0 ? (size_t)MIN(4 * listing->limit + 256, SIZE_MAX / 2) : 0;
}

/* Finds the paths of the listed words, after a search that had too many words to keep paths. */
static bool
find_paths_again(
    const struct engine *engine, const struct search *search, struct found *words, size_t count)
{
	struct given_words given = { .count = 0 };
	bool ok = true;

	for (size_t i = 0; i < count && ok; i++)
		ok = given_words_add(&given, words[i].word, search->work);
	if (ok)
		ok = given_words_search(&given, search, engine);
	for (size_t i = 0; i < count && ok; i++) {
		words[i].path = given_words_find(&given, words[i].word)->cells;
		ok = work_spend(search->work, SPELLING_EFFORT + words[i].length);
	}
	given_words_free(&given);
	return ok;
}

/* Searches one part of a lexicon, and adds its words to the solution. */
static bool
add_part(struct solution *solution, const struct lexicon_part *part, const struct search *search,
    const struct listing *listing)
{
	const size_t before = solution->count, whole_most = most_to_sort_whole(listing);
	const size_t paths_most =
	    listing->with_paths && whole_most > 0 ? whole_most + SPARE_PATHS : 0;
	struct hits hits;
	const struct engine *engine = find_hits(search, part, paths_most, &hits);

	if (engine == NULL)
		return false;
	if (hits_count(&hits) > whole_most) {
		if (!shortlist_add(
		        solution, &hits, part, search, listing->order, (size_t)listing->limit))
			return false;
	} else if (!solution_add(solution, &hits, part, search, listing->order)) {
		return false;
	}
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
	if (!begin_solving(&solution->totals, &parts, search, lexicon))
		return false;
	for (size_t i = 0; i < parts.count; i++)
		if (!add_part(solution, &parts.each[i], search, listing))
			return false;
	for (size_t i = 0; listing->order == ORDER_RANK && i < solution->count; i++)
		solution->words[i].rank = lexicon_rank(lexicon, solution->words[i].number);
	if (!score_check(solution->totals.score, search->work))
		return false;
	if (!solution_sort(solution, listing->order, search->work))
		return false;
	solution->count = (size_t)MIN(solution->count, listing->limit);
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
	for (size_t part = 0; part < parts.count; part++) {
		if (find_hits(search, &parts.each[part], 0, &hits) == NULL)
			return false;
		for (uint32_t i = 0; i < hits_count(&hits); i++) {
			each = work_extend(search->work, each, count, sizeof(*each));
			if (each == NULL)
				return false;
			if (!work_spend(search->work, SKILL_EFFORT))
				return false;
			each[count++] = skill_difficulty(skill, lexicon, hits_numbers(&hits)[i]);
		}
	}
	return skill_set(skill, percent, each, count, search->work);
}
