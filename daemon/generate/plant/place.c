#include "generate/plant/place.h"

#include <sys/param.h>

#include "generate/plant/repeats.h"

enum {
	/* What a cell adds to the cost of a path. */
	EMPTY_COST = 1,
	DISPLACING_COST = 3, /* for each unit of weight */
	/* The search from one start; and the starts to try, once some path displaces nothing. */
	STEPS_A_START = 40,
	STEPS_A_TILE = 6,
	STARTS_ENOUGH = 300,
	STARTS_A_HEADING = 100,
};

#define NO_PATH UINT64_MAX

struct seeker {
	struct planting *planting;
	struct planted *planted; /* whose path is the best so far */
	uint64_t best_cost;
	bool best_displaces;
	uint32_t directions;
	int32_t steps_left;
	uint16_t path[WORD_LETTERS_MAX];
};

static bool
must_displace(const struct planting *planting, uint32_t cell, const struct tile *tile)
{
	return planting->load[cell] > 0 &&
	    !tile_spells_same(planting->draft->board.tiles[cell], tile);
}

/* Under reuse=yes a path may come back to a cell, for the same tile. */
static bool
may_enter(const struct seeker *seeker, uint32_t cell, uint32_t step)
{
	const struct tile *const *tiles = seeker->planted->tiles;

	if (seeker->planting->load[cell] == NO_CELL_LOAD)
		return false;
	for (uint32_t i = 0; seeker->planting->on_path[cell] && i < step; i++)
		if (seeker->path[i] == cell)
			return seeker->planting->grid->reuse &&
			    tile_spells_same(tiles[i], tiles[step]);
	return true;
}

static uint64_t
cost_of(const struct seeker *seeker, uint32_t cell, uint32_t step)
{
	const struct planting *planting = seeker->planting;

	if (planting->on_path[cell])
		return 0;
	if (planting->load[cell] == 0)
		return planting->is_tight ? EMPTY_COST : 0;
	return must_displace(planting, cell, seeker->planted->tiles[step])
	    ? EMPTY_COST + (uint64_t)DISPLACING_COST * planting->load[cell]
	    : 0;
}

static void
keep_path(struct seeker *seeker, uint64_t cost)
{
	struct planted *planted = seeker->planted;

	seeker->best_cost = cost;
	seeker->best_displaces = false;
	for (uint32_t i = 0; i < planted->steps; i++) {
		planted->path[i] = seeker->path[i];
		seeker->best_displaces |=
		    must_displace(seeker->planting, seeker->path[i], planted->tiles[i]);
	}
}

/* The moves that are open, the cheapest first, and equals in a random order. Returns their count.
 */
static uint32_t
list_moves(struct seeker *seeker, uint32_t from, uint32_t step, uint32_t *cells, uint64_t *costs)
{
	const uint32_t *around = seeker->planting->grid->around[from];
	const uint32_t shuffle = (seeker->directions & (seeker->directions - 1)) != 0
	    ? random_below(seeker->planting->random, DIRECTIONS * DIRECTIONS)
	    : 0;
	uint32_t count = 0;

	/* Any odd stride visits all eight directions. */
	for (uint32_t turn = 0; turn < DIRECTIONS; turn++) {
		const uint32_t direction =
		    (shuffle + turn * (shuffle / DIRECTIONS | 1)) % DIRECTIONS;
		if ((seeker->directions & bit32(direction)) == 0 ||
		    !may_enter(seeker, around[direction], step))
			continue;
		const uint64_t cost = cost_of(seeker, around[direction], step);
		uint32_t at = count++;
		for (; at > 0 && costs[at - 1] > cost; at--) {
			cells[at] = cells[at - 1];
			costs[at] = costs[at - 1];
		}
		cells[at] = around[direction];
		costs[at] = cost;
	}
	return count;
}

/* The cost includes that of the cell. */
static void
enter(struct seeker *seeker, uint32_t cell, uint32_t step, uint64_t cost)
{
	bool *on_path = &seeker->planting->on_path[cell];
	const bool was_on_path = *on_path;
	uint32_t cells[DIRECTIONS];
	uint64_t costs[DIRECTIONS];

	if (cost >= seeker->best_cost || seeker->steps_left <= 0)
		return;
	seeker->steps_left--;
	seeker->path[step] = (uint16_t)cell;
	if (step + 1 == seeker->planted->steps) {
		keep_path(seeker, cost);
		return;
	}
	*on_path = true;
	for (uint32_t i = 0, count = list_moves(seeker, cell, step + 1, cells, costs); i < count;
	     i++)
		enter(seeker, cells[i], step + 1, cost + costs[i]);
	*on_path = was_on_path;
}

static bool
is_satisfied(const struct seeker *seeker, uint32_t starts)
{
	return seeker->best_cost == 0 ||
	    (seeker->best_cost != NO_PATH &&
	        starts >= (seeker->best_displaces ? 10 : 1) * STARTS_ENOUGH);
}

/*
 * Starts are drawn at random, so that a word that is laid again may lie elsewhere. While there is
 * room, a heading is kept for many starts; or diagonals, which fit in fewer places, would be rare.
 */
static bool
seek(struct seeker *seeker)
{
	struct planting *planting = seeker->planting;
	const struct grid *grid = planting->grid;
	const struct draft *draft = planting->draft;
	const int32_t most = STEPS_A_START + STEPS_A_TILE * (int32_t)seeker->planted->steps;
	const uint32_t step_cost = grid->heading_count > 1 ? 2 : DIRECTIONS;
	const uint32_t run =
	    planting->is_tight ? 1 : MIN(draft->tile_count / 2 + 1, STARTS_A_HEADING);

	for (uint32_t starts = 0;
	     starts < draft->tile_count * grid->heading_count && !is_satisfied(seeker, starts);
	     starts++) {
		const uint32_t cell =
		    draft->cells[random_below(planting->random, draft->tile_count)];
		if (starts % run == 0)
			seeker->directions =
			    grid->headings[random_below(planting->random, grid->heading_count)]
			        .forwards;
		seeker->steps_left = most;
		enter(seeker, cell, 0, cost_of(seeker, cell, 0));
		if (!planting_spend(planting, 2 + step_cost * (size_t)(most - seeker->steps_left)))
			return false;
	}
	return true;
}

bool
place_word(struct planting *planting, struct planted *planted)
{
	struct seeker seeker = { planting, planted, .best_cost = NO_PATH };
	bool repeats = false;

	if (!seek(&seeker))
		return false;
	if (seeker.best_cost == NO_PATH)
		return true;
	planting->is_tight |= seeker.best_displaces;
	for (uint32_t i = 0; i < planted->steps; i++)
		if (must_displace(planting, planted->path[i], planted->tiles[i])) {
			planting_lift_at(planting, planted->path[i]);
			if (!planting_spend(planting, planting->count))
				return false;
		}
	planting_lay(planting, planted);
	if (planting->once && !repeats_after_laying(planting, planted, &repeats))
		return false;
	if (repeats) {
		planting_lift(planting, planted);
		/* Its neighbours may be the cause, and would be so each time. */
		if (planting->is_tight && random_below(planting->random, 4) == 0)
			planting_lift_at(planting,
			    planted->path[random_below(planting->random, planted->steps)]);
	}
	return true;
}
