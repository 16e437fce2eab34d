/*
 * Judges a round: every player's words, against the board and against each other. A claim is one
 * word of one player.
 */
#ifndef REFEREE_ROUND_H
#define REFEREE_ROUND_H

#include "referee/referee.h"

struct claim {
	struct text word; /* as typed; afterwards folded, or empty if it could not be */
	uint64_t points;
	uint32_t player;
	enum verdict verdict;
	word_number_t number; /* as in its ruling */
};

struct round {
	struct claim *claims; /* by player, and in the order typed */
	size_t count;
	size_t missed;     /* the board's words that nobody found */
	bool was_searched; /* for all of the claims at once; else each was traced */
};

bool round_judge(struct round *round, const struct referee *referee);

#endif
