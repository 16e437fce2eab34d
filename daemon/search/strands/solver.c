#include "search/strands/solver.h"

#include "base/key_sort.h"
#include "search/strands/candidates.h"
#include "search/strands/cost.h"
#include "search/strands/cover.h"

enum { STEPS_MOST = 500000000, JOIN_COST = 1 };

struct solver {
	struct puzzle *puzzle;
	struct cover cover;
	uint64_t tiles;
	struct strand_list parts[GRID_SMALL_CELLS]; /* by their first cell; the likeliest first */
	uint32_t words;                             /* that each spangram now has */
};

static bool
sort_by_rarity(struct strand_list *list, bool by_first_cell, struct work *work)
{
	struct strand *sorted = WORK_NEW(work, struct strand, list->count);
	uint32_t *keys = WORK_NEW(work, uint32_t, list->count);

	if (sorted == NULL || keys == NULL)
		return false;
	for (uint32_t i = 0; i < list->count; i++)
		keys[i] = (by_first_cell ? (uint32_t)list->each[i].path[0] << 16 : 0) |
		    list->each[i].rarity;
	const uint32_t *order = key_sort(work, keys, list->count);
	for (uint32_t i = 0; order != NULL && i < list->count; i++)
		sorted[i] = list->each[order[i]];
	list->each = sorted;
	return order != NULL;
}

static void
group_parts(struct solver *solver, struct strand_list parts)
{
	for (struct strand *part = parts.each; part < parts.each + parts.count; part++) {
		struct strand_list *group = &solver->parts[part->path[0]];
		group->each = group->count++ == 0 ? part : group->each;
	}
}

static bool
may_be_kept(const struct solver *solver, uint32_t spangram_cost)
{
	const struct puzzle *puzzle = solver->puzzle;
	const uint32_t others = puzzle->strand_count > 0 ? puzzle->strand_count - 1 : 0;

	return spangram_cost + others * COST_OF_WORD <
	    fillings_bound(solver->cover.fillings, puzzle);
}

static bool
try_spangram(struct solver *solver, struct progress progress)
{
	struct layout *layout = &solver->cover.layout;
	uint32_t letters = 0;

	layout->count = layout->spangram_words = solver->words;
	for (uint32_t i = 0; i < layout->count; i++)
		letters += layout->strands[i]->letters;
	progress.cost += cost_of_spangram_steps(bits_count(solver->tiles & ~progress.rest.cells));
	return (solver->words > 1 && letters < solver->puzzle->search->shortest) ||
	    cover_rest(&solver->cover, progress);
}

static bool join_next(struct solver *solver, struct progress progress, uint32_t index);

/* Tries each of the choices as that word of the spangram. They are the likeliest first. */
static bool
join_each(struct solver *solver, struct strand_list choices, struct progress before, uint32_t index)
{
	const struct strand **strands = solver->cover.layout.strands;
	const uint64_t taken = solver->tiles & ~before.rest.cells;
	const bool is_last = index + 1 == solver->words;

	for (uint32_t i = 0; i < choices.count; i++) {
		const struct strand *part = &choices.each[i];
		if (!strand_fits(part, before.rest) ||
		    (is_last && !strand_spans(&solver->cover.islands.sides, taken | part->cells)) ||
		    (index > 0 && part->directions != strands[0]->directions))
			continue;
		const struct progress progress = progress_with(before, part);
		if (!may_be_kept(solver, progress.cost))
			break;
		if (!cover_has_room(&solver->cover, progress))
			continue;
		strands[index] = part;
		if (!(is_last ? try_spangram(solver, progress)
		              : join_next(solver, progress, index + 1)))
			return false;
	}
	return puzzle_spend(solver->puzzle, (size_t)(choices.count + 4) * JOIN_COST);
}

static bool
join_next(struct solver *solver, struct progress progress, uint32_t index)
{
	const struct grid *grid = solver->puzzle->search->grid;
	const struct strand *before = solver->cover.layout.strands[index - 1];
	const uint32_t cell = before->path[before->steps - 1];

	for (uint32_t rest = before->directions; rest != 0; rest &= rest - 1) {
		const uint32_t next = grid->around[cell][bits_lowest(rest)];
		if (next == grid->cells || (progress.rest.cells & bit(next)) == 0)
			continue;
		struct progress joined = progress;
		const uint64_t square = strand_square(grid, cell, next);
		joined.rest.squares |= square;
		if ((progress.rest.squares & square) == 0 &&
		    !join_each(solver, solver->parts[next], joined, index))
			return false;
	}
	return true;
}

static bool
begin(struct solver *solver, struct candidates *candidates, struct fillings *fillings)
{
	const struct board *board = solver->puzzle->search->board;
	struct work *work = solver->puzzle->search->work;

	for (uint32_t cell = 0; cell < board->cells; cell++)
		solver->tiles |= tile_is_hole(board->tiles[cell]) ? 0 : bit(cell);
	if (!candidates_find(candidates, solver->puzzle) ||
	    !sort_by_rarity(&candidates->parts, true, work))
		return false;
	group_parts(solver, candidates->parts);
	return sort_by_rarity(&candidates->parts, false, work) &&
	    sort_by_rarity(&candidates->words, false, work) &&
	    cover_begin(&solver->cover, candidates->words, fillings, solver->puzzle);
}

static bool
search(struct puzzle *puzzle, struct fillings *fillings)
{
	struct solver solver = { .puzzle = puzzle };
	struct candidates candidates;

	if (!begin(&solver, &candidates, fillings))
		return false;
	for (solver.words = 1; solver.words <= SPANGRAM_WORDS_MAX; solver.words++) {
		const struct progress start = { { solver.tiles, 0 },
			puzzle->known_count > 0 ? bits_first(puzzle->known_count) : 0,
			COST_OF_WORD + (solver.words - 1) * COST_OF_JOIN, .strands = 1 };
		if (!join_each(
		        &solver, solver.words == 1 ? candidates.words : candidates.parts, start, 0))
			return false;
	}
	return true;
}

bool
strands_solve(struct puzzle *puzzle, struct fillings *fillings, bool *is_complete)
{
	const struct grid *grid = puzzle->search->grid;

	*fillings = (struct fillings){ .count = 0 };
	puzzle->steps_left = STEPS_MOST;
	if (!strand_check_grid(grid, puzzle->search->work))
		return false;
	*is_complete = puzzle->known_count > grid->cells || search(puzzle, fillings);
	return *is_complete || puzzle->steps_left <= 0;
}
