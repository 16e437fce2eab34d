#include "search/wave/wavefront.h"

#include "search/trace/set_path.h"

enum { PATH_EFFORT = 1, WORD_EFFORT = 10 };

static bool
needs_sets(const struct engine_input *input)
{
	return engine_needs_paths(input) || input->search->through != ANY_CELL;
}

/* A set cannot say how often a path came back to a cell. */
bool
wavefront_accepts(const struct engine_input *input)
{
	return vertex_sets_hold(&input->graph, input->search) &&
	    !(input->search->grid->reuse && needs_sets(input));
}

static enum outcome
find_words(struct wave_words *words, const struct search *search, const struct kernel_input *input,
    enum merging merging)
{
	const struct kernel *kernel = search->scratch->kernel;
	struct wave *wave = &search->scratch->wave;

	if (!wave_prepare(wave, input->sets->graph->trie, search->work))
		return OUTCOME_FAILED;
	wave_empty(wave, DIRECTIONS + bits_count(input->sets->other_faces));
	const bool fitted = (input->is_wide ? kernel->wide : kernel->narrow)(wave, input);
	if (!work_spend(search->work, (size_t)wave->paths * PATH_EFFORT))
		return OUTCOME_FAILED;
	if (!fitted)
		return OUTCOME_DECLINED;
	return wave_words_find(words, search, input, merging) ? OUTCOME_DONE : OUTCOME_FAILED;
}

static bool
find_cells(struct best_path *paths, const struct wave_words *words, const struct vertex_sets *sets,
    struct work *work)
{
	struct set_path_finder finder;

	set_path_begin(&finder, sets, words->nodes, words->count);
	for (size_t i = 0; i < words->count; i++) {
		const uint64_t vertices = words->sets[i].vertices;
		const uint32_t count = bits_count(vertices & ~sets->tails);
		uint16_t *cells = WORK_NEW(work, uint16_t, count);
		if (cells == NULL || !work_spend(work, WORD_EFFORT))
			return false;
		set_path_find(&finder, words->nodes[i], vertices, cells + count);
		paths[i].cells = (struct cells){ cells, count };
	}
	return true;
}

static bool
hits_with_paths(struct hits *hits, const struct wave_words *words, const struct vertex_sets *sets,
    const struct engine_input *input)
{
	struct work *work = input->search->work;
	struct best_path *paths = WORK_NEW(work, struct best_path, words->count);

	for (size_t i = 0; paths != NULL && i < words->count; i++)
		paths[i] = (struct best_path){ .worth = words->sets[i].worth };
	if (paths == NULL || (input->paths_most > 0 && !find_cells(paths, words, sets, work)))
		return false;
	hits_from_groups(
	    hits, words->nodes, words->ends, words->longest, input->part, input->search);
	hits->paths = paths;
	hits->has_worth = input->graph.worths != NULL;
	return true;
}

/* Sets are the quickest way to the values of letters, even where all of a word's paths agree. */
static enum merging
merging_for(const struct engine_input *input)
{
	if (input->graph.worths != NULL && input->paths_most == 0 && !input->search->grid->reuse)
		return MERGE_WORTH;
	return needs_sets(input) ? MERGE_BEST : MERGE_NOTHING;
}

/* In a large alphabet, the sets also give the lengths. */
enum outcome
wavefront_run(const struct engine_input *input, struct hits *hits)
{
	const struct search *search = input->search;
	const struct graph *graph = &input->graph;
	const bool is_narrow = alphabet_is_narrow(&graph->trie->alphabet),
	           reuse = search->grid->reuse;
	const enum merging merging = merging_for(input);
	const bool merges = merging != MERGE_NOTHING;
	struct vertex_sets sets;
	struct worth_table worths;
	struct wave_words words;

	vertex_sets_fill(&sets, graph, search);
	if (merges && graph->worths != NULL &&
	    !worth_table_fill(&worths, graph->worths, graph->count))
		return OUTCOME_DECLINED;
	const struct kernel_input kernel_input = { &sets, graph->trie->nodes,
		.keeps_used = merges || (!reuse && !is_narrow), .is_wide = sets.count > 32,
		.worths = merges && graph->worths != NULL ? &worths : NULL };
	const enum outcome outcome = find_words(&words, search, &kernel_input, merging);
	if (outcome != OUTCOME_DONE)
		return outcome;
	if (merges)
		return hits_with_paths(hits, &words, &sets, input) ? OUTCOME_DONE : OUTCOME_FAILED;
	if (reuse && !is_narrow)
		return hits_from_nodes(hits, words.nodes, words.count, input->part, search)
		    ? OUTCOME_DONE
		    : OUTCOME_FAILED;
	hits_from_groups(hits, words.nodes, words.ends, words.longest, input->part, search);
	return OUTCOME_DONE;
}

enum outcome
wavefront_cover(
    const struct search *search, const struct vertex_sets *sets, struct wave_words *words)
{
	const uint32_t bits = sets->count + (sets->count <= 32 ? 5 : 6); /* with the first vertex */

	if (sets->reuse || bits > SET_VERTICES_MAX)
		return OUTCOME_DECLINED;
	const struct kernel_input input = { sets, sets->graph->trie->nodes, true, bit(sets->count),
		bits > 32, NULL };
	return find_words(words, search, &input, MERGE_ALL);
}
