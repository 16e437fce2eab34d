/* The wavefront's inner loops, once for each kind of processor. All find the same words. */
#ifndef SEARCH_KERNEL_H
#define SEARCH_KERNEL_H

#include "dict/trie.h"
#include "search/wavefront.h"

enum {
	WAVE_OPEN_MAX = 1 << 14, /* the paths of one length that can go on */
	/* Each has at most eight moves; the rest is slack for whole vectors. */
	WAVE_CAPACITY = 8 * WAVE_OPEN_MAX + 80,
	WAVE_STATES_MAX = 1 << 17,
	WAVE_MEMORY = 64 * WAVE_CAPACITY,
};

/* A small board's vertices, as sets. */
struct front {
	uint64_t next[WAVE_VERTICES_MAX]; /* the vertices that may follow each */
	uint8_t symbol[WAVE_VERTICES_MAX];
	uint64_t showing[SYMBOLS + 1]; /* the vertices of each symbol */
	uint64_t starts;               /* where a word may begin */
	uint64_t tails; /* inside a tile: a path that can move to one has spelt no word */
	uint32_t count;
};

/* Fills the wave's hits, repeats and all. Fails if the wave overflows. */
typedef bool kernel_function(
    struct wave *wave, const struct node *nodes, const struct front *front);

struct kernel {
	const char *name;
	bool (*runs_here)(void);
	kernel_function *up_to_32, *up_to_64; /* vertices */
};

/* The fastest first. A name may stand twice, for two builds of one kernel. */
extern const struct kernel kernels[];
extern const size_t kernel_count;

/* "auto" is the fastest that this processor runs. */
const struct kernel *kernel_find(struct text name, struct error *error);

kernel_function kernel_portable_32, kernel_portable_64;
kernel_function kernel_popcnt_32, kernel_popcnt_64, kernel_bmi_32, kernel_bmi_64;
kernel_function kernel_avx512_32;

/* Writes the paths of one vertex, on a board of up to 32, and returns their count. */
ALWAYS_INLINE uint32_t
front_start(const struct front *front, const struct node *nodes, uint32_t *node, uint32_t *used,
    uint32_t *reach)
{
	const struct node root = nodes[TRIE_ROOT];
	uint32_t count = 0;

	for (uint64_t rest = front->starts; rest != 0; rest &= rest - 1) {
		const uint32_t vertex = bits_lowest(rest);
		node[count] = node_child(root, front->symbol[vertex]);
		used[count] = bit32(vertex);
		reach[count] = (uint32_t)front->next[vertex];
		count += root.children >> front->symbol[vertex] & 1;
	}
	return count;
}

/* Ends a level of that many states, and says whether the next one fits. */
ALWAYS_INLINE bool
wave_end_level(struct wave *wave, const uint32_t *hits_end, size_t states, size_t open)
{
	wave->ends[++wave->depth] = (uint32_t)(hits_end - wave->hits);
	wave->states += (uint32_t)states;
	return open <= WAVE_OPEN_MAX && wave->states <= WAVE_STATES_MAX;
}

#endif
