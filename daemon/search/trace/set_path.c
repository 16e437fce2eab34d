/* It goes from the word's end, as the trie's parents spell it. Nearly always, each step is forced.
 */
#include "search/trace/set_path.h"

void
set_path_begin(struct set_path_finder *finder, const struct vertex_sets *sets,
    const uint32_t *nodes, size_t count)
{
	const struct trie *trie = sets->graph->trie;

	for (size_t i = 0; i < count; i++)
		__builtin_prefetch(&trie->parents[nodes[i]]);
	finder->sets = sets;
	memset(finder->before, 0, sets->count * sizeof(*finder->before));
	for (uint32_t v = 0; v < sets->count; v++) {
		for (uint64_t rest = sets->next[v]; rest != 0; rest &= rest - 1)
			finder->before[bits_lowest(rest)] |= bit(v);
		finder->cell[v] = (uint8_t)sets->graph->vertices[v].cell;
		finder->is_first[v] = (sets->tails & bit(v)) == 0;
	}
	for (size_t i = 0; i < count; i++)
		__builtin_prefetch(&trie->parents[trie_parent(trie, nodes[i])]);
}

/* Whether one of the moves leads back to the root, through all of the vertices that are left. */
static bool
walk(const struct set_path_finder *finder, uint32_t node, uint64_t moves, uint64_t left,
    uint16_t *end)
{
	const struct vertex_sets *sets = finder->sets;
	const struct trie *trie = sets->graph->trie;

	for (;;) {
		moves &= left & sets->showing[trie_symbol(trie, node)];
		if (moves == 0)
			return false;
		if ((moves & (moves - 1)) != 0 &&
		    walk(finder, node, moves & (moves - 1), left, end))
			return true;
		const size_t vertex = bits_lowest(moves);
		moves &= -moves;
		/* A wildcard takes all the symbols of a letter. */
		do
			node = trie_parent(trie, node);
		while ((moves & sets->wild) && (trie->nodes[node].children & NODE_INSIDE_LETTER));
		end[-1] = finder->cell[vertex];
		if (node == TRIE_ROOT)
			return (moves & sets->starts) != 0;
		end -= finder->is_first[vertex];
		left ^= moves;
		moves = finder->before[vertex];
	}
}

void
set_path_find(const struct set_path_finder *finder, uint32_t node, uint64_t vertices, uint16_t *end)
{
	walk(finder, node, ~finder->sets->inner, vertices, end);
}
