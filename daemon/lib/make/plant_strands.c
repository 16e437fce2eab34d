/*
 * Makes a Strands puzzle. It lays the words by a random search that backtracks, and then proves
 * that the board has only one solution. game/strand_rules.h defines the terms.
 */
#include "make/plant_strands.h"

#include <sys/param.h>

#include "game/strand_rules.h"

/* ---- Refusing what can make no puzzle ---- */

bool
plant_strands_check(const struct planting *planting)
{
	const struct grid *grid = planting->grid;
	const struct planted *spangram = &planting->words[0];
	const uint32_t shorter_side = MIN(grid->rows, grid->columns);
	struct work *work = planting->work;
	char bytes[WORD_BYTES_MAX];
	uint32_t letters = 0;

	if (planting->draft->dice.count > 0)
		return WORK_FAIL(work, ERROR_USAGE, "fill=yes does not go with dice=; give size=");
	for (uint32_t i = 0; i < planting->count; i++)
		letters += planting->words[i].tile_count;
	if (letters != planting->draft->tile_count)
		return WORK_FAIL(work, ERROR_USAGE,
		    "the words have %u letters, but the board has %u cells; "
		    "change a word, or size=",
		    letters, planting->draft->tile_count);
	if (!strand_check_grid(grid, work))
		return false;
	if (spangram->tile_count < shorter_side)
		return WORK_FAIL(work, ERROR_UNSATISFIED,
		    "the first word, %s, must touch two opposite sides, which takes %u "
		    "letters; put a longer one first",
		    quote_bare(word_to_utf8(spangram->word, bytes)).text, shorter_side);
	return true;
}

/* ---- Proving that there is only one filling ---- */

/* A filling gives each word a set of cells that spells it, and uses every cell once. */

enum { SETS_MAX = 1024, PROOF_STEPS_MAX = 50000, PROOF_STEP_COST = 4 };

struct counter {
	const struct planting *planting;
	/* The sets of cells that spell each word: for word n, from ends[n] to ends[n + 1]. */
	uint64_t sets[SETS_MAX];
	uint32_t ends[GRID_SMALL_CELLS + 1];
	int32_t steps_left; /* at 0 the proof has given up */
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

/* Adds the sets of a word whose path so far has the cells `used`, and may go on to `moves`. */
static void
find_sets(struct counter *counter, uint32_t word, uint32_t step, uint64_t moves, uint64_t used)
{
	const struct planting *planting = counter->planting;
	const struct planted *planted = &planting->words[word];

	if (step == planted->tile_count) {
		add_set(counter, word, used);
		return;
	}
	for (moves &= ~used; moves != 0 && counter->steps_left > 0; moves &= moves - 1) {
		const uint32_t cell = bits_lowest(moves);
		if (!tile_spells_same(planting->draft->board.tiles[cell], planted->tiles[step]))
			continue;
		counter->steps_left--;
		find_sets(
		    counter, word, step + 1, planting->grid->touching[cell], used | bit(cell));
	}
}

/*
 * Counts the ways to place this word and the later ones, but stops at two. The words have as many
 * tiles as the board, so any sets that do not overlap fill it.
 */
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

/*
 * Declines a board that has a second filling, or for which the proof gave up. Fillings whose paths
 * cross count too, to leave a player in no doubt.
 */
static enum outcome
prove_only_filling(struct planting *planting)
{
	struct counter counter = { planting, .steps_left = PROOF_STEPS_MAX };

	for (uint32_t word = 0; word < planting->count; word++) {
		counter.ends[word + 1] = counter.ends[word];
		find_sets(&counter, word, 0, bits_first(planting->grid->cells), 0);
	}
	const uint32_t fillings = count_fillings(&counter, 0, 0);
	if (!planting_spend(
	        planting, PROOF_STEP_COST * (size_t)(PROOF_STEPS_MAX - counter.steps_left)))
		return OUTCOME_FAILED;
	return fillings == 1 && counter.steps_left > 0 ? OUTCOME_DONE : OUTCOME_DECLINED;
}

/* ---- Laying the strands ---- */

/*
 * The spangram is laid first. Each later strand starts on the free cell with the fewest free
 * neighbours. An island is a group of free cells that touch. Every strand must leave only islands
 * whose sizes the remaining words can add up to.
 */

enum { STEPS_AN_ATTEMPT = 3000, STEPS_PER_STRAND = 60, LAYING_STEP_COST = 10 };

struct attempt {
	struct planting *planting;
	const struct grid *grid;
	uint64_t free;    /* the cells that no strand has */
	uint64_t unlaid;  /* the words that have no strand */
	uint64_t crossed; /* the squares that have a diagonal step */
	struct sides sides;
	int32_t steps_left;
};

/* The strand that is being laid. */
struct strand {
	struct planted *planted;
	uint32_t directions;
	uint64_t cells;
	int32_t steps_left;
};

static uint64_t
free_around(const struct attempt *attempt, uint32_t cell)
{
	uint64_t cells = 0;

	for (uint32_t d = 0; d < DIRECTIONS; d++)
		if (attempt->grid->around[cell][d] < attempt->grid->cells)
			cells |= bit(attempt->grid->around[cell][d]);
	return cells & attempt->free;
}

static uint64_t
island_of(const struct attempt *attempt, uint32_t cell)
{
	uint64_t island = bit(cell);

	for (uint64_t visited = 0; visited != island; visited |= bit(cell)) {
		cell = bits_lowest(island & ~visited);
		island |= free_around(attempt, cell);
	}
	return island;
}

static bool
islands_can_be_filled(const struct attempt *attempt)
{
	uint64_t sums = 1; /* bit n is set if some of the unlaid words have n tiles in all */
	uint64_t island;

	for (uint64_t rest = attempt->unlaid; rest != 0; rest &= rest - 1)
		sums |= sums << attempt->planting->words[bits_lowest(rest)].tile_count;
	for (uint64_t rest = attempt->free; rest != 0; rest &= ~island) {
		island = island_of(attempt, bits_lowest(rest));
		if ((sums & bit(bits_count(island))) == 0)
			return false;
	}
	return true;
}

/*
 * Whether the spangram can still touch two opposite sides. It has `cells` so far, the last of them
 * is `cell`, and it has `steps` to go.
 */
static bool
may_span(const struct attempt *attempt, uint64_t cells, uint32_t cell, uint32_t steps)
{
	const struct grid *grid = attempt->grid;
	const uint32_t row = cell / grid->columns, column = cell % grid->columns;
	const uint32_t away[4] = { row, grid->rows - 1 - row, column, grid->columns - 1 - column };

	for (size_t side = 0; side < 4; side++) {
		const uint32_t back =
		    cells & attempt->sides.each[side ^ 1] ? 0 : away[side] + away[side ^ 1];
		if (away[side] + back <= steps)
			return true;
	}
	return strand_touches_opposite_sides(&attempt->sides, cells);
}

static bool lay_next(struct attempt *attempt);

/*
 * Puts this step of the strand on the cell, and then lays the rest of it and all other words.
 * Returns whether that worked.
 */
static bool
lay_from(struct attempt *attempt, struct strand *strand, uint32_t cell, uint32_t step)
{
	const uint32_t to_go = strand->planted->tile_count - 1 - step;
	const uint32_t shuffle = random_below(attempt->planting->random, DIRECTIONS * DIRECTIONS);
	const bool is_spangram = strand->planted == &attempt->planting->words[0];
	bool laid = false;

	if (attempt->steps_left-- <= 0)
		return false;
	if (strand->steps_left-- <= 0)
		return false;
	if (is_spangram && !may_span(attempt, strand->cells | bit(cell), cell, to_go))
		return false;
	strand->planted->path[step] = (uint16_t)cell;
	strand->cells ^= bit(cell);
	attempt->free ^= bit(cell);
	if (to_go == 0 && islands_can_be_filled(attempt))
		laid = lay_next(attempt);
	for (uint32_t turn = 0; to_go > 0 && !laid && turn < DIRECTIONS; turn++) {
		const uint32_t direction = shuffled_direction(shuffle, turn);
		const uint32_t next = attempt->grid->around[cell][direction];
		if ((strand->directions & bit32(direction)) == 0 || next == attempt->grid->cells ||
		    (attempt->free & bit(next)) == 0 ||
		    (attempt->crossed & strand_square(attempt->grid, cell, next)))
			continue;
		attempt->crossed ^= strand_square(attempt->grid, cell, next);
		laid = lay_from(attempt, strand, next, step + 1);
		attempt->crossed ^= strand_square(attempt->grid, cell, next);
	}
	strand->cells ^= bit(cell);
	attempt->free ^= bit(cell);
	return laid;
}

/* Lays a word with its first or its last letter on the cell, and then all other words. */
static bool
lay_word(struct attempt *attempt, uint32_t index, uint32_t cell)
{
	struct random *random = attempt->planting->random;
	struct planted *planted = &attempt->planting->words[index];
	const struct heading heading =
	    attempt->grid->headings[random_below(random, attempt->grid->heading_count)];
	const bool backwards = random_below(random, 2) == 0;
	struct strand strand = { planted, backwards ? heading.backwards : heading.forwards, 0,
		STEPS_PER_STRAND + (int32_t)planted->tile_count };

	attempt->unlaid ^= bit(index);
	const bool laid = lay_from(attempt, &strand, cell, 0);
	attempt->unlaid ^= bit(index);
	for (uint32_t i = 0, j = planted->tile_count - 1; laid && backwards && i < j; i++, j--) {
		const uint16_t first = planted->path[i];
		planted->path[i] = planted->path[j];
		planted->path[j] = first;
	}
	return laid;
}

/* Tries each unlaid word on the free cell with the fewest free neighbours. Ties fall at random. */
static bool
lay_next(struct attempt *attempt)
{
	const uint32_t count = attempt->planting->count;
	const uint32_t first = random_below(attempt->planting->random, count);
	uint32_t tightest = 0, fewest = UINT32_MAX;

	for (uint64_t rest = attempt->free; rest != 0; rest &= rest - 1) {
		const uint32_t rank = bits_count(free_around(attempt, bits_lowest(rest))) * 8 +
		    random_below(attempt->planting->random, 8);
		tightest = rank < fewest ? bits_lowest(rest) : tightest;
		fewest = MIN(fewest, rank);
	}
	for (uint32_t i = 0; i < count; i++) {
		const uint32_t word = (first + i) % count;
		if ((attempt->unlaid & bit(word)) && lay_word(attempt, word, tightest))
			return true;
	}
	return attempt->unlaid == 0;
}

enum outcome
plant_strands(struct planting *planting)
{
	const struct draft *draft = planting->draft;
	const struct grid *grid = planting->grid;
	struct attempt attempt = { planting, grid, .unlaid = bits_first(planting->count),
		.sides = strand_sides(grid), .steps_left = STEPS_AN_ATTEMPT };
	const uint32_t start = draft->cells[random_below(planting->random, draft->tile_count)];

	for (uint32_t i = 0; i < draft->tile_count; i++)
		attempt.free |= bit(draft->cells[i]);
	const bool laid = lay_word(&attempt, 0, start);
	if (!planting_spend(planting,
	        draft->tile_count +
	            LAYING_STEP_COST * (size_t)(STEPS_AN_ATTEMPT - MAX(attempt.steps_left, 0))))
		return OUTCOME_FAILED;
	if (!laid)
		return OUTCOME_DECLINED;
	for (uint32_t i = 0; i < planting->count; i++)
		planting_lay(planting, &planting->words[i]);
	return prove_only_filling(planting);
}
