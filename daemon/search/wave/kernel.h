/*
 * A kernel is the inner loops of the wave engines, for one kind of processor; all find the same
 * words. Each makes two passes for a level. "Arrive" loads each
 * path's node, notes the words, and works out its moves. "Move" takes those moves, which gives the
 * next level.
 */
#ifndef SEARCH_WAVE_KERNEL_H
#define SEARCH_WAVE_KERNEL_H

#include "search/vertex_sets.h"

struct kernel_input {
	const struct vertex_sets *sets;
	const struct node *nodes;
	bool keeps_used;     /* each hit is to have its path's set of vertices */
	uint64_t start_unit; /* a set also holds this times its first vertex, above the vertices */
	bool is_wide;        /* a set needs more than 32 bits */
	const struct worth_table *worths; /* by vertex, for those who use the sets; or NULL */
};

/* Fills the wave's hits. Fails if the wave overflows, as it then does on every kernel. */
typedef bool kernel_function(struct wave *wave, const struct kernel_input *input);

struct windowed_board;
struct windowed_kernel {
	/* Likewise from a range of start cells, each hit with its last cell in place of a set. */
	bool (*run)(
	    struct wave *wave, const struct windowed_board *board, uint32_t from, uint32_t to);
	uint32_t exact_steps; /* no path of up to so many crosses itself unawares */
};

/* As node_child(). */
ALWAYS_INLINE uint32_t
kernel_child(struct node node, uint32_t symbol)
{
	return node.first + bits_count_natively(node.children & (bit32(symbol) - 1));
}

struct kernel {
	const char *name;
	bool (*runs_here)(void);
	kernel_function *narrow, *wide; /* by the input's is_wide */
	const struct windowed_kernel *windowed;
};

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
extern const struct windowed_kernel kernel_portable_windowed, kernel_popcnt_windowed,
    kernel_bmi_windowed, kernel_avx2_windowed;
kernel_function kernel_avx2_32, kernel_avx2_64, kernel_avx512_32;

#endif
