/*
 * Lays the words as a Strands puzzle: they use every cell once, the first touches two opposite
 * sides, no two steps cross, and no other choice of cells for them fills the board.
 */
#ifndef GENERATE_PLANT_STRANDS_H
#define GENERATE_PLANT_STRANDS_H

#include "generate/plant/planting.h"

/* Refuses words and rules that can make no such puzzle. */
bool strands_check(const struct planting *planting);

/* One attempt, on a cleared planting. It lays all of the words, or declines. */
enum outcome strands_lay(struct planting *planting);

#endif
