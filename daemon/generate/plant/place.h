/*
 * Lays words one at a time, each on a random path. Where there is no room for one, it takes the
 * path that displaces the least weight of others, and those are laid again.
 */
#ifndef GENERATE_PLANT_PLACE_H
#define GENERATE_PLANT_PLACE_H

#include "generate/plant/planting.h"

/* Tries to lay the word, which may lift others. It fails only if the request does. */
bool place_word(struct planting *planting, struct planted *planted);

#endif
