/* The planter makes whole attempts: it lays all of the words on an empty draft, and fills it up. */
#ifndef GENERATE_PLANT_PLANTER_H
#define GENERATE_PLANT_PLANTER_H

#include "generate/plant/avoid.h"
#include "generate/plant/planting.h"

/* What a board must hold, and must not. */
struct contents {
	const struct word *with; /* all different */
	uint32_t with_count;
	bool once;
	struct avoided avoid;
};

struct planter {
	struct planting planting;
	struct contents contents;
	uint32_t
	    planted_count; /* the words of with=, and the words to avoid that lie within them */
	struct evaluator avoiding; /* which finds the words to avoid, of any length */
	struct rules any_length;
	uint32_t *order; /* of the words: the longest first */

	/* The words that were left out when the fewest were. */
	bool *left_out;
	uint32_t left_out_count;
};

/* It refuses what plainly cannot be done. The planter must not move afterwards. */
bool planter_begin(struct planter *planter, struct draft *draft, const struct contents *contents,
    const struct evaluator *evaluator, struct random *random);

/*
 * One attempt, which may plant an extra word too. It takes its effort from `tries`, and at least
 * one. If it is done, the words are there, once if that is asked; what is to be avoided may be too.
 */
enum outcome planter_attempt(struct planter *planter, const struct word *extra, uint64_t *tries);

/* Whether a change of loose cells has left each word there only once, if that is asked. */
bool planter_allows(struct planter *planter, const struct change *change, bool *allowed);

bool planter_count_avoided(struct planter *planter, uint64_t *count);

/* Appends "with=" and the words that were left out, for an error. */
void planter_write_left_out(const struct planter *planter, struct buffer *out);

#endif
