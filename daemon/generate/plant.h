/* Planting lays given words on a draft, along random paths, and fixes the cells that they use. */
#ifndef GENERATE_PLANT_H
#define GENERATE_PLANT_H

#include "generate/draft.h"
#include "search/search.h"

struct planter {
	struct draft *draft;
	const struct rules *rules;
	const struct grid *grid;
	struct random *random;
	struct work *work;
	uint8_t *states; /* by cell */
};

bool planter_begin(struct planter *planter, struct draft *draft, const struct rules *rules,
    struct scratch *scratch, struct random *random, struct work *work);

/*
 * Shakes the draft, and lays the words along random paths. OUTCOME_DECLINED leaves an honest shake:
 * this attempt found no room, or no dice to show them.
 */
enum outcome planter_plant(struct planter *planter, const struct word *const *words, size_t count);

/* A random word with a length in that range; of no letters, if there is none. */
bool planter_pick(struct planter *planter, const struct lexicon *lexicon, uint32_t least,
    uint32_t most, struct word *word);

#endif
