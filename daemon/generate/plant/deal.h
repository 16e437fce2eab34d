/* Gives each planted cell a die that can show its tile, and the other dice to the empty cells. */
#ifndef GENERATE_PLANT_DEAL_H
#define GENERATE_PLANT_DEAL_H

#include "generate/plant/planting.h"

/*
 * Finds a die for each of the tiles that is no hole, and sets `die_of` for all of them; the rest
 * get the spare dice, at random. `lacking` is the index of a tile that got none, or else `count`.
 */
bool deal_dice(struct planting *planting, const struct tile *const *tiles, uint32_t count,
    uint16_t *die_of, uint32_t *lacking);

/* The die's own face for that tile, which may have a value; or NULL. */
const struct tile *deal_face(const struct die *die, const struct tile *tile);

#endif
