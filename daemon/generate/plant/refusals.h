/* Refuses at once the words of with= that plainly cannot be planted, and says why. */
#ifndef GENERATE_PLANT_REFUSALS_H
#define GENERATE_PLANT_REFUSALS_H

#include "generate/plant/avoid.h"
#include "generate/plant/planting.h"

bool refusals_check(
    struct planting *planting, const struct lexicon *lexicon, const struct avoided *avoid);

#endif
