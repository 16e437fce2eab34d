/*
 * Lays the words of with= as a Strands puzzle: they use every cell once, the first touches two
 * opposite sides, no two steps cross, and no other choice of cells for them fills the board.
 */
#ifndef MAKE_PLANT_STRANDS_H
#define MAKE_PLANT_STRANDS_H

#include "make/planting.h"

/* Refuses words and rules that can make no such puzzle. */
bool plant_strands_check(const struct planting *planting);

/* One attempt, on a cleared planting. It lays all of the words, or declines. */
enum outcome plant_strands(struct planting *planting);

#endif
