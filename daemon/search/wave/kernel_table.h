/* The kernels of this build, and the choice among them at run time. */
#ifndef SEARCH_WAVE_KERNEL_TABLE_H
#define SEARCH_WAVE_KERNEL_TABLE_H

#include "search/wave/kernel.h"

/* The fastest first. A name may stand twice, for two builds of one kernel. */
extern const struct kernel kernels[];
extern const size_t kernel_count;

/* "auto" is the fastest that this processor runs. */
const struct kernel *kernel_find(struct text name, struct error *error);

#endif
