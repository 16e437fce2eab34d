/* A filling of a Strands board is a set of cells for each word, such that they use every cell once.
 */
#ifndef GENERATE_PLANT_FILLINGS_H
#define GENERATE_PLANT_FILLINGS_H

#include "generate/plant/planting.h"

/* Declines a board that has another, or may have. Paths that cross count too, to leave no doubt. */
enum outcome fillings_is_only(struct planting *planting);

#endif
