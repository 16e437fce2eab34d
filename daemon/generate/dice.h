/* The sets of dice of the boxed games, and the tiles that each die can show. */
#ifndef GENERATE_DICE_H
#define GENERATE_DICE_H

#include "game/board.h"

enum { DIE_FACES = 6, DICE_MAX = 36 };

struct dice_set {
	const char *name;
	uint32_t side; /* of the square that they fill */
	const char *faces;
};

struct die {
	const struct tile *faces[DIE_FACES];
};

const struct dice_set *dice_find(struct text name, struct error *error);
struct die *dice_make(const struct dice_set *set, struct work *work);

#endif
