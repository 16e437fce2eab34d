/* The wavefront's inner loops, once for each kind of processor. All find the same words. */
#ifndef SEARCH_WAVE_KERNEL_H
#define SEARCH_WAVE_KERNEL_H

#include "dict/trie.h"
#include "search/wave/wavefront.h"

enum {
	WAVE_OPEN_MAX = 1 << 14, /* the paths of one length that can go on */
	/* Each has at most eight moves; the rest is slack for whole vectors. */
	WAVE_CAPACITY = 8 * WAVE_OPEN_MAX + 80,
	WAVE_STATES_MAX = 1 << 17,
	WAVE_MEMORY = 64 * WAVE_CAPACITY,
};

/* A small board's vertices, as sets. */
struct vertex_sets {
	uint64_t next[WAVE_VERTICES_MAX]; /* the vertices that may follow each */
	uint8_t symbol[WAVE_VERTICES_MAX];
	uint64_t showing[SYMBOLS + 1]; /* the vertices of each symbol */
	uint64_t starts;               /* where a word may begin */
	uint64_t tails; /* inside a tile: a path that can move to one has spelt no word */
	uint32_t count;
};

/* Fills the wave's hits, repeats and all. Fails if the wave overflows. */
typedef bool kernel_function(
    struct wave *wave, const struct node *nodes, const struct vertex_sets *sets);

/* Advances the tide by one level. Fails if it overflows. */
struct windowed_board;
struct windowed_paths;
typedef bool windowed_function(struct windowed_paths *paths, const struct windowed_board *board);

struct kernel {
	const char *name;
	bool (*runs_here)(void);
	kernel_function *up_to_32, *up_to_64; /* vertices */
	windowed_function *windowed;
};

/* The fastest first. A name may stand twice, for two builds of one kernel. */
extern const struct kernel kernels[];
extern const size_t kernel_count;

/* "auto" is the fastest that this processor runs. */
const struct kernel *kernel_find(struct text name, struct error *error);

/* Plain x86-64 lacks the instructions that count and clear bits, so it is also built with them. */
#ifdef __x86_64__
#define EACH_PORTABLE_BUILD(BUILD) \
	BUILD(portable, ) \
	BUILD(popcnt, __attribute__((target("popcnt")))) \
	BUILD(bmi, __attribute__((target("popcnt,bmi,bmi2"))))
#else
#define EACH_PORTABLE_BUILD(BUILD) BUILD(portable, )
#endif

kernel_function kernel_portable_32, kernel_portable_64, kernel_popcnt_32, kernel_popcnt_64,
    kernel_bmi_32, kernel_bmi_64;
windowed_function kernel_portable_windowed, kernel_popcnt_windowed, kernel_bmi_windowed;
kernel_function kernel_avx2_32, kernel_avx512_32;

/* The memory of the vector kernels, for up to 32 vertices. */
struct lanes {
	/* Paths that have just moved. */
	struct {
		uint32_t node[WAVE_CAPACITY], used[WAVE_CAPACITY], reach[WAVE_CAPACITY];
	} arriving;
	/* Paths with moves left to try. */
	struct {
		uint32_t children[WAVE_CAPACITY], first[WAVE_CAPACITY];
		uint32_t used[WAVE_CAPACITY], moves[WAVE_CAPACITY];
	} leaving;
};
_Static_assert(sizeof(struct lanes) <= WAVE_MEMORY, "raise WAVE_MEMORY");

/* Writes the paths of one vertex, and returns their count. */
ALWAYS_INLINE uint32_t
lanes_start(struct lanes *lanes, const struct vertex_sets *sets, const struct node *nodes)
{
	const struct node root = nodes[TRIE_ROOT];
	uint32_t count = 0;

	for (uint64_t rest = sets->starts; rest != 0; rest &= rest - 1) {
		const uint32_t vertex = bits_lowest(rest);
		lanes->arriving.node[count] = node_child(root, sets->symbol[vertex]);
		lanes->arriving.used[count] = bit32(vertex);
		lanes->arriving.reach[count] = (uint32_t)sets->next[vertex];
		count += root.children >> sets->symbol[vertex] & 1;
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
