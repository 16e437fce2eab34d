#include "search/wave/wavefront.h"

#include <sys/param.h>

#include "search/trace/set_trace.h"

enum { PATH_EFFORT = 1, WORD_EFFORT = 30 };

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
run_kernel(const struct search *search, const struct kernel_input *input)
{
	const struct kernel *kernel = search->scratch->kernel;
	struct wave *wave = &search->scratch->wave;

	if (!wave_prepare(wave, input->sets->graph->trie, search->work))
		return OUTCOME_FAILED;
	const bool fitted = (input->is_wide ? kernel->wide : kernel->narrow)(wave, input);
	if (!work_spend(search->work, (size_t)wave->paths * PATH_EFFORT))
		return OUTCOME_FAILED;
	return fitted ? OUTCOME_DONE : OUTCOME_DECLINED;
}

/* The first of the longest words; or the root, if there is none. */
static uint32_t
first_longest(const struct wave *wave)
{
	const uint32_t end = wave->ends[wave->depth];
	uint32_t depth = wave->depth, first = UINT32_MAX;

	if (end == 0)
		return TRIE_ROOT;
	while (wave->ends[depth] == end)
		depth--;
	for (uint32_t i = wave->ends[depth]; i < end; i++)
		first = MIN(first, wave->hits->nodes[i]);
	return first;
}

/*
 * The longest word will be spelt, which misses the cache once for each letter, one after another.
 * So each level here fetches one of those, and the waiting is hidden.
 */
static void
drop_repeats(struct wave *wave, const struct trie *trie, uint32_t shortest)
{
	const uint8_t stamp = wave_new_stamp(wave);
	uint8_t *seen = wave->seen;
	uint32_t *hits = wave->hits->nodes, ancestor = first_longest(wave);
	size_t kept = wave->ends[MIN(shortest - 1, wave->depth)], i = kept;

	for (size_t depth = shortest, deepest = wave->depth; depth <= deepest; depth++) {
		__builtin_prefetch(&trie->parents[ancestor]);
		for (const size_t end = wave->ends[depth]; i < end; i++) {
			const uint32_t node = hits[i];
			const bool is_new = seen[node] != stamp;
			seen[node] = stamp;
			hits[kept] = node;
			kept += is_new;
		}
		wave->ends[depth] = (uint32_t)kept;
		ancestor = trie_parent(trie, ancestor);
	}
}

static bool
hits_without_sets(const struct engine_input *input, struct hits *hits)
{
	struct wave *wave = &input->search->scratch->wave;

	drop_repeats(wave, input->graph.trie, input->search->shortest);
	/* Where each letter is one symbol, a word's level is its length. */
	if (!alphabet_is_narrow(&input->graph.trie->alphabet))
		return hits_from_nodes(
		    hits, wave->hits->nodes, wave->ends[wave->depth], input->part, input->search);
	hits_from_groups(
	    hits, wave->hits->nodes, wave->ends, wave->depth, input->part, input->search);
	return true;
}

static bool
trace_paths(struct hit_list *list, const struct word_set *words, const struct vertex_sets *sets,
    struct work *work)
{
	uint8_t buffer[WORD_SYMBOLS_MAX];

	for (size_t i = 0; i < list->count; i++) {
		uint16_t *path = WORK_NEW(work, uint16_t, list->each[i].length + 1);
		if (path == NULL || !work_spend(work, WORD_EFFORT))
			return false;
		list->paths[i].cells = (struct cells){ path,
			set_trace_path(sets, trie_symbols(sets->graph->trie, words[i].node, buffer),
			    words[i].vertices, path) };
	}
	return true;
}

static bool
hits_with_sets(
    const struct engine_input *input, const struct kernel_input *kernel_input, struct hits *hits)
{
	const struct search *search = input->search;
	const bool has_paths = input->paths_most > 0 || input->graph.worths != NULL;
	struct word_sets words;

	if (!word_sets_find_best(&words, search, kernel_input))
		return false;
	struct hit_list list = { WORK_NEW(search->work, struct hit, words.count),
		has_paths ? WORK_NEW(search->work, struct best_path, words.count) : NULL,
		words.count, .keeps_worth = input->graph.worths != NULL };
	if (list.each == NULL || (has_paths && list.paths == NULL))
		return false;
	for (size_t i = 0; i < words.count; i++) {
		list.each[i] = (struct hit){ words.each[i].node, words.each[i].length };
		if (has_paths)
			list.paths[i] = (struct best_path){ .worth = words.each[i].worth };
	}
	return (input->paths_most == 0 ||
	           trace_paths(&list, words.each, kernel_input->sets, search->work)) &&
	    hits_from_list(hits, &list, input->part, search);
}

/* Sets are also the quickest way to the values of letters, and to lengths in a large alphabet. */
enum outcome
wavefront_run(const struct engine_input *input, struct hits *hits)
{
	const struct graph *graph = &input->graph;
	struct vertex_sets sets;

	vertex_sets_fill(&sets, graph, input->search);
	const struct kernel_input kernel_input = { &sets, graph->trie->nodes,
		.keeps_used = !sets.reuse &&
		    (needs_sets(input) || graph->worths != NULL ||
		        !alphabet_is_narrow(&graph->trie->alphabet)),
		.is_wide = sets.count > 32 };
	const enum outcome outcome = run_kernel(input->search, &kernel_input);
	if (outcome != OUTCOME_DONE)
		return outcome;
	return (kernel_input.keeps_used ? hits_with_sets(input, &kernel_input, hits)
	                                : hits_without_sets(input, hits))
	    ? OUTCOME_DONE
	    : OUTCOME_FAILED;
}

enum outcome
wavefront_cover(
    const struct search *search, const struct vertex_sets *sets, struct word_sets *words)
{
	const uint32_t bits = sets->count + (sets->count <= 32 ? 5 : 6); /* with the first vertex */

	if (sets->reuse || bits > SET_VERTICES_MAX)
		return OUTCOME_DECLINED;
	const struct kernel_input input = { sets, sets->graph->trie->nodes, true, bit(sets->count),
		bits > 32 };
	const enum outcome outcome = run_kernel(search, &input);
	if (outcome != OUTCOME_DONE)
		return outcome;
	return word_sets_find_all(words, search, &input) ? OUTCOME_DONE : OUTCOME_FAILED;
}
