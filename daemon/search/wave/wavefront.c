#include "search/wave/wavefront.h"

#include <stdlib.h>

#include "search/graph.h"
#include "search/wave/kernel.h"

enum { HITS_MAX = WAVE_STATES_MAX + WAVE_CAPACITY, CACHE_LINE = 64 };

/* A set of used vertices cannot say that two faces share a cell, nor which way a line runs. */
bool
wavefront_suits(const struct search *search)
{
	return !search->board->has_wildcards && !search->board->has_choices &&
	    !search->rules->reuse && search->rules->moves != MOVES_LINE;
}

static void
fill_sets(struct vertex_sets *sets, const struct graph *graph, const struct grid *grid)
{
	const uint32_t count = graph->count;
	uint64_t followers = UINT64_MAX, tails = 0;

	memset(sets->showing, 0, sizeof(sets->showing));
	for (uint32_t v = 0; v < count; v++) {
		const struct vertex vertex = graph->vertices[v];
		sets->symbol[v] = vertex.symbol;
		sets->showing[vertex.symbol] |= bit(v);
		sets->next[v] = vertex.last_only ? 0 : grid->touching[vertex.cell];
		if (vertex.next != 0) {
			sets->next[v] = bit(vertex.next);
			tails |= bit(vertex.next);
		}
		if (vertex.first_only && v < grid->cells)
			followers &= ~bit(v);
	}
	for (uint32_t v = 0; v < count && followers != UINT64_MAX; v++)
		sets->next[v] &= followers;
	sets->count = count;
	sets->tails = tails;
	sets->starts = grid->cells < WAVE_VERTICES_MAX ? bit(grid->cells) - 1 : UINT64_MAX;
}

bool
wave_prepare(struct wave *wave, const struct trie *trie, struct work *work)
{
	if (wave->memory == NULL)
		wave->memory = aligned_alloc(CACHE_LINE, WAVE_MEMORY);
	if (wave->hits == NULL)
		wave->hits = reallocarray(NULL, HITS_MAX, sizeof(*wave->hits));
	if (wave->seen_nodes < trie->size) {
		free(wave->seen);
		wave->seen = calloc(trie->size, sizeof(*wave->seen));
		wave->seen_nodes = wave->seen != NULL ? trie->size : 0;
	}
	wave->depth = wave->states = 0;
	return (wave->memory != NULL && wave->hits != NULL && wave->seen != NULL) ||
	    FAIL_NO_MEMORY(&work->error);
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

	for (size_t depth = 1, levels = wave->depth; depth <= levels; depth++) {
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
wavefront_search(const struct search *search, const struct trie *trie)
{
	const struct kernel *kernel = search->scratch->kernel;
	struct wave *wave = &search->scratch->wave;
	struct graph graph;
	struct vertex_sets sets;

	if (search->board->cells > WAVE_VERTICES_MAX || !wavefront_suits(search))
		return OUTCOME_DECLINED;
	if (!graph_compile(&graph, search, trie) || !wave_prepare(wave, trie, search->work))
		return OUTCOME_FAILED;
	if (graph.count > WAVE_VERTICES_MAX)
		return OUTCOME_DECLINED;
	fill_sets(&sets, &graph, search->grid);
	const bool fitted =
	    (graph.count <= 32 ? kernel->up_to_32 : kernel->up_to_64)(wave, trie->nodes, &sets);
	if (!work_spend(search->work, 2 * (size_t)wave->states))
		return OUTCOME_FAILED;
	if (!fitted)
		return OUTCOME_DECLINED;
	drop_repeats(wave);
	return OUTCOME_DONE;
}

void
wave_free(struct wave *wave)
{
	free(wave->memory);
	free(wave->hits);
	free(wave->seen);
	*wave = (struct wave){ 0 };
}
