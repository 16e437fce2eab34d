/* Judges players' words: one word, or a whole round. */
#ifndef SEARCH_REFEREE_H
#define SEARCH_REFEREE_H

#include "dict/lexicon.h"
#include "proto/wire.h"
#include "search/solve.h"
#include "search/trace.h"

/* Judges the words that players type on one board. */
struct referee {
	const struct search *search;
	const struct rules *rules;
	const struct lexicon *lexicon;
	struct tracer *tracer;
	/* If set, the board has been searched for every word to come; and no ruling has a path. */
	const struct given_words *searched;
};

/* Whether one word counts, and why not or for how much. */
struct ruling {
	enum verdict verdict; /* VERDICT_UNIQUE for a good word */
	struct word word;     /* of no letters, if it could not be folded */
	word_number_t number; /* of a good word; NO_WORD if only lookup=no lets it count */
	struct trace trace;
	uint64_t points;
};

bool referee_begin(struct referee *referee, const struct search *search, const struct rules *rules,
    const struct lexicon *lexicon);

/*
 * Judges one word. With `own_path`, it checks the path in the ruling's trace, and does not search
 * for the best.
 */
bool referee_judge(
    const struct referee *referee, struct text typed, bool own_path, struct ruling *ruling);

/* One word of one player. */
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

/* Judges every player's words, against the board and against each other. */
bool round_judge(struct round *round, const struct referee *referee);

#endif
