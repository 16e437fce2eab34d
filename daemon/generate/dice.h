/* Dice: those of the boxed games, and those that a request or an operator spells out. */
#ifndef GENERATE_DICE_H
#define GENERATE_DICE_H

#include "base/named.h"
#include "game/notation.h"

enum { DIE_FACES_MAX = 100, DICE_MAX = 400 };

struct die {
	const struct tile **faces;
	uint32_t count;
};

struct dice {
	struct die *each;
	uint32_t count;
};

/*
 * The spelling of some dice, which is the text itself if it has a comma, and else what it names. In
 * a named set, a ; parts the dice for boards of different sizes.
 */
bool dice_find(struct text *spelling, struct text text, struct named_list own, struct error *error);

/* Where the spelling has several sizes, it takes those for so many cells, or else the first. */
bool dice_read(struct dice *dice, struct text spelling, uint32_t cells,
    struct notation_options notation, struct work *work);

bool dice_are_built_in(struct text name);

#endif
