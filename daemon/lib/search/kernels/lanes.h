/*
 * What the vector kernels share. They have an array for each field of a path, so that a lane of a
 * vector is a path. A set of vertices is two fields, its low and high halves; the second is used
 * only for a wide input.
 */
#ifndef SEARCH_KERNELS_LANES_H
#define SEARCH_KERNELS_LANES_H

#include "search/kernels/kernel.h"

struct lanes {
	/* Paths that have just moved. */
	struct {
		uint32_t node[WAVE_CAPACITY], vertex[WAVE_CAPACITY], used[2][WAVE_CAPACITY];
	} arriving;
	/* Paths with moves left to try. */
	struct {
		uint32_t children[WAVE_CAPACITY], first[WAVE_CAPACITY];
		uint32_t used[2][WAVE_CAPACITY], moves[2][WAVE_CAPACITY];
	} leaving;
};
_Static_assert(sizeof(struct lanes) <= WAVE_MEMORY, "raise WAVE_MEMORY");

/*
 * Sets children[i] and first[i] to those of nodes[indexes[i]], in whole vectors of eight. It is in
 * avx2.c, and uses plain loads. Gather instructions are slower on AMD's processors, and on Intel's
 * that have the fix for the Downfall flaw.
 */
void lanes_load_nodes(const struct node *nodes, const uint32_t *indexes, size_t count,
    uint32_t *children, uint32_t *first);

/*
 * These two are in avx2.c too. They do in vectors what choices_sift() and the wave's runs do, for
 * the commonest choices: wildcards alone, on a narrow input, with a symbol for each letter. The
 * first returns how many leaving paths still have a move, and the second how many are arriving.
 */
size_t lanes_sift_wildcards(struct wave *wave, const struct kernel_input *input, size_t open);
size_t lanes_add_runs(struct wave *wave, size_t count);

ALWAYS_INLINE uint64_t
lanes_get_set(uint32_t (*halves)[WAVE_CAPACITY], size_t index, bool wide)
{
	return halves[0][index] | (wide ? (uint64_t)halves[1][index] << 32 : 0);
}

ALWAYS_INLINE void
lanes_put_set(uint32_t (*halves)[WAVE_CAPACITY], size_t index, uint64_t set, bool wide)
{
	halves[0][index] = (uint32_t)set;
	if (wide)
		halves[1][index] = (uint32_t)(set >> 32);
}

/* Applies choices_sift() to the leaving paths. Returns how many still have a move. */
ALWAYS_INLINE size_t
lanes_sift_each(struct wave *wave, const struct kernel_input *input, size_t open, bool wide)
{
	struct lanes *lanes = wave->memory;
	size_t kept = 0;

	for (size_t i = 0; i < open; i++) {
		const struct node node = { lanes->leaving.children[i], lanes->leaving.first[i] };
		const uint64_t used = lanes_get_set(lanes->leaving.used, i, wide);
		const uint64_t moves = choices_sift(
		    wave, input, node, used, lanes_get_set(lanes->leaving.moves, i, wide));
		lanes->leaving.children[kept] = node.children;
		lanes->leaving.first[kept] = node.first;
		lanes_put_set(lanes->leaving.used, kept, used, wide);
		lanes_put_set(lanes->leaving.moves, kept, moves, wide);
		kept += moves != 0;
	}
	return kept;
}

ALWAYS_INLINE size_t
lanes_sift_choices(struct wave *wave, const struct kernel_input *input, size_t open, bool wide)
{
	const struct vertex_sets *sets = input->sets;

	if (!choices_exist(sets))
		return open;
	if (!wide && sets->other_faces == 0 && alphabet_is_narrow(&sets->graph->trie->alphabet))
		return lanes_sift_wildcards(wave, input, open);
	return lanes_sift_each(wave, input, open, wide);
}

/* Writes the run's first eight paths, whether or not it has so many. */
ALWAYS_INLINE void
lanes_put_eight(struct lanes *lanes, size_t at, struct run run, bool wide)
{
	typedef uint32_t eight __attribute__((vector_size(32), aligned(4), may_alias));
	const eight none = { 0 }, steps = { 0, 1, 2, 3, 4, 5, 6, 7 };

	*(eight *)&lanes->arriving.node[at] = steps + run.first;
	*(eight *)&lanes->arriving.vertex[at] = none + run.vertex;
	*(eight *)&lanes->arriving.used[0][at] = none + (uint32_t)run.used;
	if (wide)
		*(eight *)&lanes->arriving.used[1][at] = none + (uint32_t)(run.used >> 32);
}

/* Adds the wave's runs to the `count` arriving paths, and returns the size of the level. */
ALWAYS_INLINE size_t
lanes_complete(struct wave *wave, const struct kernel_input *input, size_t count, bool wide)
{
	struct lanes *lanes = wave->memory;

	if (wave->lane_runs > 0)
		count = lanes_add_runs(wave, count);
	if (count + wave->run_paths > WAVE_PATHS_MAX)
		return count + wave->run_paths;
	for (size_t i = 0; i < wave->run_count; i++) {
		struct run run = wave->runs[i];
		for (size_t done = 0; done < run.count; done += 8, run.first += 8)
			lanes_put_eight(lanes, count + done, run, wide);
		count += run.count;
	}
	wave->run_count = wave->run_paths = 0;
	for (size_t half = 0; input->sets->reuse && half <= wide; half++)
		memset(lanes->arriving.used[half], 0, count * sizeof(uint32_t));
	return count;
}

/* Writes the first level, and returns its size. */
ALWAYS_INLINE size_t
lanes_start(struct wave *wave, const struct kernel_input *input, bool wide)
{
	struct lanes *lanes = wave->memory;
	const struct vertex_sets *sets = input->sets;
	const struct node root = input->nodes[TRIE_ROOT];
	const uint64_t start_unit = input->start_unit;
	size_t count = 0;

	for (uint64_t rest = input->starts & ~sets->wild; rest != 0; rest &= rest - 1) {
		const uint32_t vertex = bits_lowest(rest), symbol = sets->symbol[vertex];
		lanes->arriving.node[count] = kernel_child(root, symbol);
		lanes->arriving.vertex[count] = vertex;
		lanes_put_set(lanes->arriving.used, count, bit(vertex) | vertex * start_unit, wide);
		count += root.children >> symbol & 1;
	}
	if (sets->wild != 0)
		choices_start_wild(wave, input);
	return lanes_complete(wave, input, count, wide);
}

#endif
