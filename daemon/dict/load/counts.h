/*
 * The numbers beside a list's words. How they are written is told from all of them: 1,204 is over a
 * thousand among 987 and 12,000, but not among 0,5 and 12,75.
 */
#ifndef DICT_LOAD_COUNTS_H
#define DICT_LOAD_COUNTS_H

#include "proto/util/text.h"

/* All zero is none so far. */
struct counts {
	bool are_ranks; /* so the smallest is the commonest */
	bool are_ids;
	size_t seen;
	uint64_t first;
	bool skip_or_repeat; /* they do not merely run 1, 2, 3 */
	bool comma_is_decimal, dot_is_decimal;
};

void counts_note(struct counts *counts, struct text count);

/* Whether they say how common the words are. */
bool counts_tell(const struct counts *counts);

/* More is commoner. Ask only when all have been noted. */
double counts_commonness(const struct counts *counts, struct text count);

#endif
