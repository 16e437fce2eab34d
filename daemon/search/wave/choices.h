/*
 * A move onto an either-or tile depends on the tile's other faces, and one onto a wildcard makes
 * many paths. The kernels' loops know neither; between them, each path is shown to choices_sift().
 */
#ifndef SEARCH_WAVE_CHOICES_H
#define SEARCH_WAVE_CHOICES_H

#include "search/wave/kernel.h"

/* Each adds to the wave's runs. If they overflow, `run_paths` is too many for any level. */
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

	for (size_t i = 0; i < sets->either_count; i++)
		moves &= ~(sets->either[i] & -(uint64_t)((used & sets->either[i]) != 0));
	if (moves & sets->wild)
		choices_take_wild(wave, input, node, used, moves & sets->wild);
	return moves & ~sets->wild;
}

#endif
