/* What plainly cannot be planted is refused before any search, with the reason. */
#ifndef GENERATE_PLANT_REFUSALS_H
#define GENERATE_PLANT_REFUSALS_H

#include "dict/lexicon.h"
#include "generate/plant/planting.h"

/* `avoid` may be NULL. */
bool refusals_check(
    struct planting *planting, const struct lexicon *lexicon, const struct lexicon *avoid);

/* Finds a word of the lexicon among the word's letters, in a row; it has none if there is none. */
bool refusals_find_inside(
    const struct lexicon *lexicon, const struct word *word, struct word *inside, struct work *work);

#endif
