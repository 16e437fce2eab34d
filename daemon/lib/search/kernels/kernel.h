/*
 * A kernel is the inner loops of the wavefront and windowed engines, for one kind of processor. All
 * kernels find the same words. Each makes two passes over a level. "Arrive" loads each path's node,
 * notes the words, and works out the path's moves. "Move" takes those moves, which gives the next
 * level. This header also has what the kernels share.
 */
#ifndef SEARCH_KERNELS_KERNEL_H
#define SEARCH_KERNELS_KERNEL_H

#include "search/search.h"

/* ---- The wave ---- */

enum {
	WAVE_PATHS_MAX = 1 << 17,            /* of all levels */
	WAVE_CAPACITY = WAVE_PATHS_MAX + 80, /* with slack for whole vectors */
	WAVE_MEMORY = 56 * WAVE_CAPACITY,
};

/* Paths that differ only in their nodes, which are adjacent. A wildcard makes them. */
struct run {
	uint64_t used;
	uint32_t first;
	uint8_t count, vertex;
};

/* The paths that spell words. A word may be here several times. */
struct wave_hits {
	uint32_t nodes[WAVE_CAPACITY];
	uint32_t used[2][WAVE_CAPACITY]; /* the low and the high half of a set, if it is wanted */
};

/* Allocates whatever memory the wave still lacks for a search of this trie. */
bool wave_prepare(struct wave *wave, const struct trie *trie, struct work *work);

/* Changes the wave's stamp to one that no node has in `seen`, and returns it. */
uint8_t wave_new_stamp(struct wave *wave);

/* Begins a search, in which no path has more than so many moves. */
ALWAYS_INLINE void
wave_empty(struct wave *wave, uint32_t moves_most)
{
	wave->open_most = wave->room / moves_most;
	wave->depth = wave->paths = 0;
	wave->run_count = wave->run_paths = wave->lane_runs = 0;
}

/* Has an empty wave start from those paths, which are at that depth. */
ALWAYS_INLINE void
wave_seed(struct wave *wave, const struct run *paths, size_t count, uint32_t depth)
{
	memcpy(wave->runs, paths, count * sizeof(*paths));
	wave->run_count = wave->run_paths = count;
	wave->depth = depth - 1;
	memset(wave->ends, 0, depth * sizeof(*wave->ends));
}

/* Counts the paths of a new level. Returns false if the wave overflows. */
ALWAYS_INLINE bool
wave_begin_level(struct wave *wave, size_t paths)
{
	if (wave->paths + paths > WAVE_PATHS_MAX || wave->depth == WAVE_DEPTH_MAX)
		return false;
	wave->paths += (uint32_t)paths;
	return true;
}

/* Ends a level, in which `open` paths can go on. Returns false if the next might overflow. */
ALWAYS_INLINE bool
wave_end_level(struct wave *wave, size_t hits, size_t open)
{
	wave->ends[++wave->depth] = (uint32_t)hits;
	return open <= wave->open_most;
}

/* ---- Kernels ---- */

struct kernel_input {
	const struct vertex_sets *sets;
	const struct node *nodes;
	uint64_t starts;     /* the vertices to start from, besides the paths in the wave's runs */
	bool keeps_used;     /* each hit is to have its path's set of vertices */
	uint64_t start_unit; /* a path's set also holds its first vertex, multiplied by this */
	bool is_wide;        /* a set needs more than 32 bits */
	const struct worth_table *worths; /* by vertex, for merging the hits; or NULL */
};

/* Fills the wave's hits. Returns false if the wave overflows, which is the same on all kernels. */
typedef bool kernel_function(struct wave *wave, const struct kernel_input *input);

struct windowed_board;
struct windowed_kernel {
	/* The same, from a range of start cells. A hit has its last cell in place of a set. */
	bool (*run)(
	    struct wave *wave, const struct windowed_board *board, uint32_t from, uint32_t to);
	uint32_t exact_steps; /* a path of more steps than this may have used a cell twice */
};

struct kernel {
	const char *name;
	bool (*runs_here)(void);
	kernel_function *narrow, *wide; /* by the input's is_wide */
	const struct windowed_kernel *windowed;
};

/*
 * Plain x86-64 lacks the instructions that count and clear bits. So the portable kernel is built
 * both without them and with them.
 */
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
extern const struct windowed_kernel kernel_portable_windowed, kernel_popcnt_windowed,
    kernel_bmi_windowed, kernel_avx2_windowed;
kernel_function kernel_avx2_32, kernel_avx2_64, kernel_avx512_32;

/* As node_child(), but with the processor's instruction for counting bits. */
ALWAYS_INLINE uint32_t
kernel_child(struct node node, uint32_t symbol)
{
	return node.first + bits_count_natively(node.children & (bit32(symbol) - 1));
}

/* ---- Wildcards and either-or tiles ---- */

/*
 * A move onto an either-or tile depends on the tile's other faces, and one onto a wildcard makes
 * many paths. The kernels' loops know neither; between them, each path is shown to choices_sift().
 */

/*
 * Each adds the paths that move onto a wildcard, or start on one, to the wave's runs. If the runs
 * overflow, `run_paths` becomes too many for any level.
 */
void choices_take_wild(struct wave *wave, const struct kernel_input *input, struct node node,
    uint64_t used, uint64_t moves);
void choices_start_wild(struct wave *wave, const struct kernel_input *input);

ALWAYS_INLINE bool
choices_exist(const struct vertex_sets *sets)
{
	return (sets->wild | sets->other_faces) != 0;
}

/* Takes the path's moves onto wildcards, and returns those that are left for the kernel. */
ALWAYS_INLINE uint64_t
choices_sift(struct wave *wave, const struct kernel_input *input, struct node node, uint64_t used,
    uint64_t moves)
{
	const struct vertex_sets *sets = input->sets;

	moves &= ~vertex_sets_other_faces_used(sets, used);
	if (moves & sets->wild)
		choices_take_wild(wave, input, node, used, moves & sets->wild);
	return moves & ~sets->wild;
}

/* ---- The windowed engine's board ---- */

enum { WINDOWED_LONG_TILE = 0x80 };

struct windowed_board {
	const struct node *nodes;
	const struct vertex *vertices;
	/* By cell: each neighbour's first symbol, as a set. */
	const uint32_t (*entries)[DIRECTIONS];
	const uint8_t *symbols; /* by cell: its first, and perhaps WINDOWED_LONG_TILE */
	uint32_t columns, steps_most;
};

/* Follows the rest of a tile of several symbols. Returns false if no word goes on so. */
static inline bool
windowed_finish_tile(const struct windowed_board *board, uint32_t cell, uint32_t *node)
{
	for (uint32_t v = board->vertices[cell].next; v != 0; v = board->vertices[v].next) {
		if ((board->nodes[*node].children & bit32(board->vertices[v].symbol)) == 0)
			return false;
		*node = node_child(board->nodes[*node], board->vertices[v].symbol);
	}
	return true;
}

/* Finds the node that the cell's tile leads to. Returns false if no word begins so. */
ALWAYS_INLINE bool
windowed_start(const struct windowed_board *board, uint32_t cell, uint32_t *node)
{
	const struct node root = board->nodes[TRIE_ROOT];
	const uint32_t symbol = board->vertices[cell].symbol;

	*node = node_child(root, symbol);
	if ((root.children & bit32(symbol)) == 0)
		return false;
	return windowed_finish_tile(board, cell, node);
}

#endif
