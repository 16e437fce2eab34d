/* No climb finds its way to a long word, so for longest= one is picked, and planted. */
#ifndef GENERATE_PLANT_LONG_WORD_H
#define GENERATE_PLANT_LONG_WORD_H

#include "dict/lexicon.h"
#include "generate/random.h"

/* A random word with a length in that range; of no letters, if there is none. */
bool long_word_pick(const struct lexicon *lexicon, uint32_t least, uint32_t most, struct word *word,
    struct random *random, struct work *work);

#endif
