/*
 * A kernel is the inner loops of the wave engines, for one kind of processor; all find the same
 * words. Each makes two passes for a level, which is the paths of one length. "Arrive" loads each
 * path's node, notes the words, and works out its moves. "Move" takes those moves, which gives the
 * next level.
 */
#ifndef SEARCH_WAVE_KERNEL_H
#define SEARCH_WAVE_KERNEL_H

#include "search/wave/wave.h"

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

/* Advances the windowed engine by one level. Fails if it overflows. */
struct windowed_board;
struct windowed_paths;
typedef bool windowed_function(struct windowed_paths *paths, const struct windowed_board *board);

struct kernel {
	const char *name;
	bool (*runs_here)(void);
	kernel_function *up_to_32, *up_to_64; /* vertices */
	windowed_function *windowed;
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
windowed_function kernel_portable_windowed, kernel_popcnt_windowed, kernel_bmi_windowed;
kernel_function kernel_avx2_32, kernel_avx512_32;

#endif
