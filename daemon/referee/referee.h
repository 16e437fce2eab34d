/*
 * The referee judges one word that a player typed: whether it counts, and why not or for how much.
 * Its answer is a ruling.
 */
#ifndef REFEREE_REFEREE_H
#define REFEREE_REFEREE_H

#include "dict/lexicon.h"
#include "proto/verdict.h"
#include "search/listing/given_words.h"
#include "search/trace/trace.h"

struct referee {
	const struct search *search;
	const struct rules *rules;
	const struct lexicon *lexicon;
	struct tracer *tracer;
	/* If set, the board has been searched for every word to come; and no ruling has a path. */
	const struct given_words *searched;
};

struct ruling {
	enum verdict verdict; /* VERDICT_UNIQUE for a good word */
	struct word word;     /* of no letters, if it could not be folded */
	word_number_t number; /* of a good word; NO_WORD if only lookup=no lets it count */
	struct trace trace;
	uint64_t points;
};

bool referee_begin(struct referee *referee, const struct search *search, const struct rules *rules,
    const struct lexicon *lexicon);

/* Folds the word. The verdict is VERDICT_UNIQUE, unless its letters or its length are at fault. */
enum verdict referee_read(const struct referee *referee, struct text typed, struct word *word);

/* With `own_path`, the path in the ruling's trace is checked, in place of a search for the best. */
bool referee_judge(
    const struct referee *referee, struct text typed, bool own_path, struct ruling *ruling);

#endif
