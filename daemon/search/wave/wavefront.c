#include "search/wave/wavefront.h"

#include "search/wave/kernel.h"

/*
 * A path in a wave is only its node and its set of used vertices. That cannot say that two faces
 * share a cell, nor the path's heading, its order or its worth.
 */
bool
wavefront_suits(const struct engine_input *input)
{
	const struct grid *grid = input->search->grid;

	return !input->graph.has_choices && !grid->reuse && grid->heading_count == 1 &&
	    !engine_needs_paths(input) && !search_is_anchored(input->search);
}

bool
wavefront_accepts(const struct engine_input *input)
{
	return input->graph.count <= WAVE_VERTICES_MAX && wavefront_suits(input);
}

static void
fill_sets(struct vertex_sets *sets, const struct graph *graph, const struct grid *grid)
{
	const uint32_t count = graph->count;
	uint64_t no_entry = 0, tails = 0;

	memset(sets->showing, 0, sizeof(sets->showing));
	for (uint32_t v = 0; v < count; v++) {
		const struct vertex vertex = graph->vertices[v];
		sets->symbol[v] = vertex.symbol;
		sets->showing[vertex.symbol] |= bit(v);
		sets->next[v] = vertex.exits != 0 ? grid->touching[vertex.cell] : 0;
		if (vertex.next != 0) {
			sets->next[v] = bit(vertex.next);
			tails |= bit(vertex.next);
		}
		if (vertex.entry == 0 && v < grid->cells)
			no_entry |= bit(v);
	}
	for (uint32_t v = 0; v < count && no_entry != 0; v++)
		sets->next[v] &= ~no_entry;
	sets->count = count;
	sets->tails = tails;
	sets->starts = grid->cells < WAVE_VERTICES_MAX ? bit(grid->cells) - 1 : UINT64_MAX;
}

/*
 * The marks are cleared through the hits, so no stamp can wrap, and no board pays for the whole
 * trie. They are bytes, as the bits of siblings would wait for one another's stores.
 */
static void
drop_repeats(struct wave *wave)
{
	uint8_t *seen = wave->seen;
	uint32_t *hits = wave->hits;
	size_t kept = 0, i = 0;

	for (size_t depth = 1, deepest = wave->depth; depth <= deepest; depth++) {
		for (const size_t end = wave->ends[depth]; i < end; i++) {
			const uint32_t node = hits[i];
			hits[kept] = node;
			kept += seen[node] ^ 1U;
			seen[node] = 1;
		}
		wave->ends[depth] = (uint32_t)kept;
	}
	for (i = 0; i < kept; i++)
		seen[hits[i]] = 0;
}

enum outcome
wavefront_run(const struct engine_input *input, struct hits *hits)
{
	const struct search *search = input->search;
	const struct trie *trie = input->part->trie;
	const struct kernel *kernel = search->scratch->kernel;
	struct wave *wave = &search->scratch->wave;
	struct vertex_sets sets;

	if (!wave_prepare(wave, trie, search->work))
		return OUTCOME_FAILED;
	fill_sets(&sets, &input->graph, search->grid);
	const bool fitted =
	    (sets.count <= 32 ? kernel->up_to_32 : kernel->up_to_64)(wave, trie->nodes, &sets);
	if (!work_spend(search->work, 2 * (size_t)wave->states))
		return OUTCOME_FAILED;
	if (!fitted)
		return OUTCOME_DECLINED;
	drop_repeats(wave);
	/* Where each letter is one symbol, a word's depth is its length. */
	if (alphabet_is_narrow(&trie->alphabet))
		hits_from_groups(hits, wave->hits, wave->ends, wave->depth, input->part, search);
	else if (!hits_from_nodes(hits, wave->hits, wave->ends[wave->depth], input->part, search))
		return OUTCOME_FAILED;
	return OUTCOME_DONE;
}
