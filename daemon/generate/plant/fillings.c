#include "generate/plant/fillings.h"

enum { SETS_MAX = 1024, STEPS_MOST = 50000, STEP_COST = 4 };

struct counter {
	const struct planting *planting;
	uint64_t sets[SETS_MAX];
	uint32_t
	    ends[GRID_SMALL_CELLS + 1]; /* those of word n are from ends[n] up to ends[n + 1] */
	int32_t steps_left;
};

static void
add_set(struct counter *counter, uint32_t word, uint64_t cells)
{
	uint32_t *end = &counter->ends[word + 1];

	for (uint32_t i = counter->ends[word]; i < *end; i++)
		if (counter->sets[i] == cells)
			return;
	if (*end == SETS_MAX)
		counter->steps_left = 0;
	else
		counter->sets[(*end)++] = cells;
}

static void
find_sets(struct counter *counter, uint32_t word, uint32_t step, uint64_t moves, uint64_t used)
{
	const struct planting *planting = counter->planting;
	const struct planted *planted = &planting->words[word];

	if (step == planted->steps)
		add_set(counter, word, used);
	for (moves &= ~used; step < planted->steps && moves != 0 && counter->steps_left > 0;
	     moves &= moves - 1) {
		const uint32_t cell = bits_lowest(moves);
		if (!tile_spells_same(planting->draft->board.tiles[cell], planted->tiles[step]))
			continue;
		counter->steps_left--;
		find_sets(
		    counter, word, step + 1, planting->grid->touching[cell], used | bit(cell));
	}
}

/* It stops at two. The letters add up to the cells, so sets that do not meet fill the board. */
static uint32_t
count_fillings(struct counter *counter, uint32_t word, uint64_t used)
{
	uint32_t count = 0;

	if (word == counter->planting->count)
		return 1;
	for (uint32_t i = counter->ends[word];
	     i < counter->ends[word + 1] && count < 2 && counter->steps_left > 0; i++) {
		counter->steps_left--;
		if ((counter->sets[i] & used) == 0)
			count += count_fillings(counter, word + 1, used | counter->sets[i]);
	}
	return count;
}

enum outcome
fillings_is_only(struct planting *planting)
{
	struct counter counter = { planting, .steps_left = STEPS_MOST };

	for (uint32_t word = 0; word < planting->count; word++) {
		counter.ends[word + 1] = counter.ends[word];
		find_sets(&counter, word, 0, bits_first(planting->grid->cells), 0);
	}
	const bool is_only = count_fillings(&counter, 0, 0) == 1 && counter.steps_left > 0;
	if (!planting_spend(planting, STEP_COST * (size_t)(STEPS_MOST - counter.steps_left)))
		return OUTCOME_FAILED;
	return is_only ? OUTCOME_DONE : OUTCOME_DECLINED;
}
