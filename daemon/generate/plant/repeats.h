/*
 * For once=yes. A repeat is a path of a planted word that is not where the word was laid; but a
 * word that is part of another may lie within that one. Each change of a cell is checked as it is
 * made.
 */
#ifndef GENERATE_PLANT_REPEATS_H
#define GENERATE_PLANT_REPEATS_H

#include "generate/plant/planting.h"

/* Indexes the words by their letters, and gives each that is part of another its host. */
bool repeats_begin(struct planting *planting);

/* Each sets `found` if there is a repeat: through that cell; or made by laying that word. */
bool repeats_through(struct planting *planting, uint32_t cell, bool *found);
bool repeats_after_laying(struct planting *planting, const struct planted *planted, bool *found);

#endif
