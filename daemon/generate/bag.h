/* A bag has letters to draw where there are no dice, each by its weight. */
#ifndef GENERATE_BAG_H
#define GENERATE_BAG_H

#include "dict/lexicon.h"
#include "game/notation.h"
#include "generate/random.h"

struct bag {
	struct bag_letter *letters;
	uint32_t count;
	bool learns;
};

/* The weights are how often the dictionary has each letter. */
bool bag_fill(struct bag *bag, const struct lexicon *lexicon, struct notation_options notation,
    struct work *work);

/* Reads "E12,T9,[TH]2". A tile with no weight has 1. */
bool bag_read(
    struct bag *bag, struct text list, struct notation_options notation, struct work *work);

/* Writes each letter with its weight, as in A761,B187. */
void bag_write(const struct bag *bag, struct buffer *out);

/* From then on, the dictionary's counts are only a first guess, which each bag_favour() corrects.
 */
void bag_begin_learning(struct bag *bag);
void bag_favour(struct bag *bag, const struct tile *tile);

const struct tile *bag_draw(const struct bag *bag, struct random *random);
const struct tile *bag_draw_evenly(const struct bag *bag, struct random *random);

#endif
