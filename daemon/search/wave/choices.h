/*
 * A move onto a wildcard makes many paths, and one onto an either-or tile depends on the tile's
 * other faces. The kernels' loops know neither: they set such moves aside, to be taken here.
 */
#ifndef SEARCH_WAVE_CHOICES_H
#define SEARCH_WAVE_CHOICES_H

#include "search/wave/kernel.h"

/* Each adds to the wave's runs. If they overflow, `run_paths` is too many for any level. */
void choices_take(struct wave *wave, const struct kernel_input *input, struct node node,
    uint64_t used, uint64_t moves);
void choices_start(struct wave *wave, const struct kernel_input *input);

#endif
