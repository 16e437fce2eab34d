/*
 * It begins with the family of all boards. While a family has too many terms, one cell's class is
 * split in two. The bounds then rule out nearly all of its boards, and the rest are solved.
 */
#include "prove/prove.h"

#include "base/sort.h"

enum {
	SYMMETRIES_MAX = 8,
	SPLITS_MAX = PROOF_CELLS_MAX * CLASS_DEPTH_MAX,
	SPLIT_EFFORT = 100,
	SAMPLE_SHARE = 31
};

/* One choice between two halves: of the class that a cell has at that depth. */
struct split {
	uint8_t cell, depth;
};

/* Cells are numbered in the order in which they are decided, unless they are called places. */
struct prover {
	struct proof *proof;
	struct evaluator *evaluator;
	struct tileset set;
	struct family family;
	struct term_finder finder;
	struct term_finder sampler; /* of a few words, to see quickly that the terms are too many */
	struct bounder bounder;

	uint8_t place_of[PROOF_CELLS_MAX]; /* in reading order */
	uint32_t symmetries;
	uint8_t turned[SYMMETRIES_MAX][PROOF_CELLS_MAX]; /* the cell that each cell goes to */
	struct split splits[SPLITS_MAX];                 /* in the order in which they are made */
	uint32_t split_count;
};

/* ---- The order of the cells ---- */

enum { DEPTH_LAG = 4 };

/* Of the places that are left, the one with the most neighbours; and then with the most taken. */
static uint32_t
best_place(const struct grid *grid, uint64_t taken)
{
	uint32_t best = 0, best_merit = 0;

	for (uint32_t place = 0; place < grid->cells; place++) {
		const uint64_t touching = grid->touching[place];
		const uint32_t merit =
		    1 + bits_count(touching) * PROOF_CELLS_MAX + bits_count(touching & taken);
		if ((taken & bit(place)) == 0 && merit > best_merit) {
			best = place;
			best_merit = merit;
		}
	}
	return best;
}

static void
order_cells(struct prover *prover, const struct grid *grid)
{
	uint8_t cell_at[PROOF_CELLS_MAX];
	uint64_t taken = 0;

	for (uint32_t cell = 0; cell < grid->cells; cell++) {
		const uint32_t place = best_place(grid, taken);
		taken |= bit(place);
		prover->place_of[cell] = (uint8_t)place;
		cell_at[place] = (uint8_t)cell;
	}
	prover->symmetries = board_symmetries(grid->rows, grid->columns);
	for (uint32_t cell = 0; cell < grid->cells; cell++) {
		const uint32_t place = prover->place_of[cell];
		for (uint64_t rest = grid->touching[place]; rest != 0; rest &= rest - 1)
			prover->family.touching[cell] |= bit32(cell_at[bits_lowest(rest)]);
		for (uint32_t way = 0; way < prover->symmetries; way++)
			prover->turned[way][cell] =
			    cell_at[cell_turned(grid->rows, grid->columns, way, place)];
	}
}

/*
 * A split leaves both halves with all the terms that miss its cell. So cells with many neighbours
 * are split sooner: a cell with DEPTH_LAG fewer is a whole depth behind.
 */
static void
order_splits(struct prover *prover)
{
	const struct family *family = &prover->family;

	for (uint32_t time = 0; time <= CLASS_DEPTH_MAX * DEPTH_LAG + DIRECTIONS; time++)
		for (uint32_t cell = 0; cell < family->cells; cell++) {
			const uint32_t delay = DIRECTIONS - bits_count(family->touching[cell]);
			const uint32_t depth = (time - delay) / DEPTH_LAG;
			if (time >= delay && (time - delay) % DEPTH_LAG == 0 &&
			    depth < CLASS_DEPTH_MAX)
				prover->splits[prover->split_count++] =
				    (struct split){ (uint8_t)cell, (uint8_t)depth };
		}
}

/* Whether each path is still a path when the board is turned. */
static bool
moves_are_symmetric(const struct prover *prover)
{
	const struct family *family = &prover->family;

	for (uint32_t way = 1; way < prover->symmetries; way++)
		for (uint32_t cell = 0; cell < family->cells; cell++)
			for (uint32_t rest = family->touching[cell]; rest != 0; rest &= rest - 1)
				if ((family->touching[prover->turned[way][cell]] &
				        bit32(prover->turned[way][bits_lowest(rest)])) == 0)
					return false;
	return true;
}

static bool
plan(struct prover *prover)
{
	const struct evaluator *evaluator = prover->evaluator;
	const struct board *board = &prover->proof->draft->board;
	struct grid *grid = &evaluator->scratch->grid;

	if (board->cells > PROOF_CELLS_MAX)
		return WORK_FAIL(evaluator->work, ERROR_LIMIT,
		    "PROVE takes boards of up to %d cells; BEST takes larger ones",
		    PROOF_CELLS_MAX);
	if (!grid_prepare(grid, board, evaluator->rules, evaluator->work))
		return false;
	prover->family.cells = board->cells;
	prover->family.digit_bits = MIN(64 / board->cells, DIGIT_BITS_MAX);
	order_cells(prover, grid);
	order_splits(prover);
	if (grid->reuse || evaluator->rules->moves == MOVES_LINE || !moves_are_symmetric(prover))
		return WORK_FAIL(evaluator->work, ERROR_USAGE,
		    "PROVE cannot bound these rules; it needs moves=8 or moves=4, directions=all and reuse=no");
	return true;
}

/* ---- Each board once, however it is turned ---- */

/* What is known of each cell's tile: the halves that it is in, down to some depth. */
struct halves {
	uint32_t chosen[PROOF_CELLS_MAX];
	uint8_t depth[PROOF_CELLS_MAX];
};

/*
 * Of a board's rotations and reflections, only the one whose halves come first is searched for.
 * This says whether that way of turning is known to come earlier.
 */
static bool
comes_earlier(const struct prover *prover, const struct halves *halves, uint32_t way)
{
	for (const struct split *split = prover->splits;
	     split < prover->splits + prover->split_count; split++) {
		const uint32_t own = split->cell, other = prover->turned[way][own];
		if (own == other)
			continue;
		if (halves->depth[own] <= split->depth || halves->depth[other] <= split->depth)
			return false;
		if ((halves->chosen[own] ^ halves->chosen[other]) & bit32(split->depth))
			return halves->chosen[own] & bit32(split->depth);
	}
	return false;
}

static bool
is_searched_otherwise(const struct prover *prover, const struct halves *halves)
{
	for (uint32_t way = 1; way < prover->symmetries; way++)
		if (comes_earlier(prover, halves, way))
			return true;
	return false;
}

/* Writes the way of turning the board that is first in code point order. */
static void
turn_to_first(const struct prover *prover, const uint8_t *tiles, uint8_t *first)
{
	const uint32_t cells = prover->family.cells;
	uint8_t turned[PROOF_CELLS_MAX];

	for (uint32_t way = 0; way < prover->symmetries; way++) {
		for (uint32_t cell = 0; cell < cells; cell++)
			turned[prover->place_of[prover->turned[way][cell]]] =
			    (uint8_t)prover->set.tiles[tiles[cell]].order;
		if (way == 0 || memcmp(turned, first, cells) < 0)
			memcpy(first, turned, cells);
	}
}

/* ---- The search ---- */

void
proof_lay(const struct proof *proof, const struct proven_board *board)
{
	for (uint32_t place = 0; place < proof->draft->board.cells; place++)
		proof->draft->board.tiles[place] = proof->tiles[board->tiles[place]];
}

/* Solves a board that no bound has ruled out, and keeps it if it is good enough. */
static bool
visit_board(void *context, const uint8_t *tiles)
{
	struct prover *prover = context;
	struct proof *proof = prover->proof;
	struct proven_board board = { 0 };
	struct summary summary;
	struct halves halves;

	for (uint32_t cell = 0; cell < prover->family.cells; cell++) {
		halves.chosen[cell] = prover->set.tiles[tiles[cell]].halves;
		halves.depth[cell] = CLASS_DEPTH_MAX;
	}
	if (is_searched_otherwise(prover, &halves))
		return work_spend(prover->evaluator->work, SPLIT_EFFORT);
	turn_to_first(prover, tiles, board.tiles);
	proof_lay(proof, &board);
	if (!evaluator_summarise(prover->evaluator, &proof->draft->board, &summary))
		return false;
	proof->scored++;
	board.value = summary_value(&summary, proof->goal);
	board.score = summary.score;
	board.count = summary.count;
	if (board.value < proof->least)
		return true;
	proof->boards =
	    work_extend(prover->evaluator->work, proof->boards, proof->count, sizeof(board));
	if (proof->boards == NULL)
		return false;
	proof->boards[proof->count++] = board;
	return true;
}

/* Leaves the family's terms with the bounder. It declines if they are too many. */
static enum outcome
find_terms(struct prover *prover)
{
	struct term_finder *finder = &prover->finder;
	struct bounder *bounder = &prover->bounder;
	enum outcome outcome = terms_find(&prover->sampler);

	if (outcome == OUTCOME_DONE)
		outcome = terms_find(finder);
	if (outcome != OUTCOME_DONE || (finder->terms != NULL && finder->count <= finder->room))
		return outcome;
	if (!bounder_reserve(bounder, finder->count, finder->most))
		return OUTCOME_FAILED;
	finder->terms = bounder->terms;
	finder->room = bounder->term_room;
	return terms_find(finder);
}

static bool
visit_only_board(struct prover *prover, struct part part)
{
	uint8_t tiles[PROOF_CELLS_MAX];

	for (uint32_t cell = 0; cell < prover->family.cells; cell++)
		tiles[cell] = (uint8_t)prover->family.classes[cell]->from;
	return part.from > 0 || visit_board(prover, tiles);
}

static bool search_family(
    struct prover *prover, uint32_t next, struct halves halves, struct part part);

/* Makes the next split that finds a class of several tiles. */
static bool
split_family(struct prover *prover, uint32_t next, struct halves halves, struct part part)
{
	const struct tile_class **classes = prover->family.classes;

	while (next < prover->split_count && classes[prover->splits[next].cell]->halves == NULL)
		next++;
	if (next == prover->split_count)
		return visit_only_board(prover, part);
	const struct split split = prover->splits[next];
	const struct tile_class *class = classes[split.cell];
	for (uint32_t half = 0; half < 2; half++) {
		classes[split.cell] = &class->halves[half];
		halves.chosen[split.cell] |= half << split.depth;
		halves.depth[split.cell] =
		    class->halves[half].halves != NULL ? split.depth + 1 : CLASS_DEPTH_MAX;
		if (!search_family(prover, next + 1, halves, part_in_branch(part, half, 2)))
			return false;
	}
	classes[split.cell] = class;
	return true;
}

static bool
search_family(struct prover *prover, uint32_t next, struct halves halves, struct part part)
{
	if (!work_spend(prover->evaluator->work, SPLIT_EFFORT))
		return false;
	if (part_is_empty(part) || is_searched_otherwise(prover, &halves))
		return true;
	const enum outcome outcome = find_terms(prover);
	if (outcome == OUTCOME_DECLINED)
		return split_family(prover, next, halves, part);
	if (outcome == OUTCOME_FAILED)
		return false;
	prover->proof->families++;
	return bounder_search(&prover->bounder, &prover->family, prover->finder.count, part);
}

static bool
begin_finders(struct prover *prover, struct work *work)
{
	const size_t most = prover->proof->terms_most;

	prover->finder = prover->sampler =
	    (struct term_finder){ &prover->family, &prover->set, work, .most = most };
	prover->sampler.most = most / (SAMPLE_SHARE + 1);
	if (!terms_begin(&prover->finder, 1))
		return false;
	return terms_begin(&prover->sampler, SAMPLE_SHARE);
}

static int
compare_boards(const void *a, const void *b)
{
	const struct proven_board *first = a, *second = b;

	if (first->value != second->value)
		return first->value > second->value ? -1 : 1;
	return memcmp(first->tiles, second->tiles, sizeof(first->tiles));
}

bool
prove(struct proof *proof, struct evaluator *evaluator)
{
	struct work *work = evaluator->work;
	struct prover prover = { proof, .evaluator = evaluator };

	if (!plan(&prover))
		return false;
	if (!tileset_fill(&prover.set, proof->draft, proof->goal, evaluator))
		return false;
	if (!begin_finders(&prover, work))
		return false;
	const uint64_t least = howmany(proof->least, prover.set.unit);
	prover.bounder = (struct bounder){ work, (uint32_t)MIN(least, UINT32_MAX), visit_board,
		.context = &prover };
	for (uint32_t i = 0; i < prover.set.all.to; i++)
		proof->tiles[prover.set.tiles[i].order] = prover.set.tiles[i].tile;
	for (uint32_t cell = 0; cell < prover.family.cells; cell++)
		prover.family.classes[cell] = &prover.set.all;
	if (!search_family(&prover, 0, (struct halves){ .depth = { 0 } }, proof->part))
		return false;
	return sort_within(
	    work, proof->boards, proof->count, sizeof(*proof->boards), compare_boards);
}
