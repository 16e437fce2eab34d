/*
 * The planter makes a whole board that has the words of with=, and none of those of avoid=. In each
 * attempt it lays all the words on an empty draft, and then fills the other cells.
 */
#ifndef MAKE_PLANTER_H
#define MAKE_PLANTER_H

#include "make/avoided.h"
#include "make/draft.h"
#include "make/planting.h"

/* What a board must hold, and must not. */
struct contents {
	const struct word *with; /* all different */
	uint32_t with_count;
	bool once;                  /* each word of with= may lie in only one place */
	bool apart;                 /* they share no cell */
	const struct word *message; /* for the first cells that they leave; or NULL */
	struct avoided avoid;
};

struct planter {
	struct planting planting;
	struct contents contents;
	uint32_t planted_count; /* the words of with=, and any avoided words that lie within them */
	struct evaluator avoiding; /* finds the avoided words */
	struct rules any_length;   /* its rules */
	uint32_t *order;           /* indexes of the words, the longest first */
	struct planted message;    /* it has no tiles if there is none */

	/* For an error: which words of with= were not laid, at the moment when the most were. */
	bool *left_out;
	uint32_t left_out_count; /* UINT32_MAX until a word has been left out */
	bool message_failed;     /* the words were all laid, and then the message could not be */
};

/* Refuses what plainly cannot be done. The planter points into itself, so do not copy it. */
bool planter_begin(struct planter *planter, struct draft *draft, const struct contents *contents,
    const struct evaluator *evaluator, struct random *random);

/*
 * Makes one attempt, which also plants `extra` unless that is NULL. It takes its cost from `tries`,
 * at least 1. After OUTCOME_DONE the board has the words, and meets once=. It may still have
 * avoided words: ask planter_count_avoided().
 */
enum outcome planter_attempt(struct planter *planter, const struct word *extra, uint64_t *tries);

/* Sets `allowed` to whether the draft still meets once= after the change. */
bool planter_allows(struct planter *planter, const struct change *change, bool *allowed);

/* Counts the avoided words on the draft. */
bool planter_count_avoided(struct planter *planter, uint64_t *count);

/* Appends "with=" and the words that were left out, or "message=", for an error. */
void planter_write_left_out(const struct planter *planter, struct buffer *out);

#endif
