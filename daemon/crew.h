/* Lends BEST the processors that no worker is using. */
#ifndef CREW_H
#define CREW_H

#include "make/best.h"

/* Its threads and the running workers are together no more than `threads`. */
const struct crew *crew_of(size_t threads);

#endif
