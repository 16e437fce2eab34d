/* Changes a draft at random, and solves it. */
#include "make/draft.h"

/* ---- Changing a draft ---- */

bool
draft_begin(struct draft *draft, const struct board *shape, struct work *work)
{
	*draft = (struct draft){ .die_on = WORK_ZEROED(work, uint16_t, shape->cells),
		.cells = WORK_NEW(work, uint16_t, shape->cells),
		.loose = WORK_NEW(work, uint16_t, shape->cells) };
	if (draft->die_on == NULL || draft->cells == NULL || draft->loose == NULL)
		return false;
	if (!board_allocate(&draft->board, shape->rows, shape->columns, work))
		return false;
	for (uint32_t cell = 0; cell < shape->cells; cell++) {
		draft->board.tiles[cell] = shape->tiles[cell];
		if (tile_is_hole(shape->tiles[cell]))
			continue;
		draft->cells[draft->tile_count] = draft->loose[draft->tile_count] = (uint16_t)cell;
		draft->tile_count++;
	}
	draft->loose_count = draft->tile_count;
	return true;
}

uint32_t
draft_count_tiles(const struct draft *draft, uint32_t cell)
{
	return draft->dice.count > 0 ? draft->dice.each[draft->die_on[cell]].count
	                             : draft->bag.count;
}

uint32_t
draft_draw_index(const struct draft *draft, uint32_t cell, struct random *random)
{
	if (draft->dice.count > 0)
		return random_below(random, draft_count_tiles(draft, cell));
	return bag_draw(&draft->bag, random);
}

/* Notes what two cells have, before a change. */
static struct change
begin_change(const struct draft *draft, uint32_t first, uint32_t second, bool swaps)
{
	const struct tile *const *tiles = draft->board.tiles;

	return (struct change){ { first, second }, { tiles[first], tiles[second] }, swaps };
}

struct change
draft_put(struct draft *draft, uint32_t cell, uint32_t index)
{
	const struct change change = begin_change(draft, cell, cell, false);

	draft->board.tiles[cell] = draft->dice.count > 0
	    ? draft->dice.each[draft->die_on[cell]].faces[index]
	    : bag_tile(&draft->bag, index);
	return change;
}

void
draft_redraw(struct draft *draft, uint32_t cell, struct random *random)
{
	draft_put(draft, cell, draft_draw_index(draft, cell, random));
}

void
draft_shake(struct draft *draft, struct random *random)
{
	uint16_t order[DICE_MAX];

	random_shuffle(random, order, draft->dice.count);
	for (uint32_t i = 0; i < draft->dice.count; i++)
		draft->die_on[draft->cells[i]] = order[i];
	draft->loose_count = draft->tile_count;
	for (uint32_t i = 0; i < draft->tile_count; i++) {
		draft->loose[i] = draft->cells[i];
		draft_redraw(draft, draft->cells[i], random);
	}
}

static void
swap_dice(struct draft *draft, const uint32_t *cells)
{
	const uint16_t die = draft->die_on[cells[0]];
	draft->die_on[cells[0]] = draft->die_on[cells[1]];
	draft->die_on[cells[1]] = die;
}

struct change
draft_swap(struct draft *draft, uint32_t first, uint32_t second)
{
	const struct change change = begin_change(draft, first, second, true);

	draft->board.tiles[first] = change.tiles[1];
	draft->board.tiles[second] = change.tiles[0];
	swap_dice(draft, change.cells);
	return change;
}

struct change
draft_change(struct draft *draft, struct random *random)
{
	const uint32_t first = draft->loose[random_below(random, draft->loose_count)];
	const uint32_t second = draft->loose[random_below(random, draft->loose_count)];
	const struct change change = begin_change(draft, first, second, false);

	if (random_below(random, 2) == 0 && change.tiles[0] != change.tiles[1])
		return draft_swap(draft, first, second);
	/* By frequency alone, a rare letter would hardly ever be tried. */
	if (draft->dice.count == 0 && random_below(random, 2) == 0)
		return draft_put(draft, first, random_below(random, draft->bag.count));
	draft_redraw(draft, first, random);
	return change;
}

void
draft_undo(struct draft *draft, const struct change *change)
{
	draft->board.tiles[change->cells[0]] = change->tiles[0];
	draft->board.tiles[change->cells[1]] = change->tiles[1];
	if (change->swapped)
		swap_dice(draft, change->cells);
}

void
draft_copy(struct draft *to, const struct draft *from)
{
	memcpy(
	    (void *)to->board.tiles, from->board.tiles, from->board.cells * sizeof(struct tile *));
	memcpy(to->die_on, from->die_on, from->board.cells * sizeof(*to->die_on));
}

/* ---- Solving it ---- */

enum { BOARD_EFFORT = 100 };

/*
 * Switches to the work's other arena, and begins a search there. The caller must switch back with
 * work_swap_arenas(), even after a failure.
 */
static bool
begin_search(struct evaluator *evaluator, struct board *board, struct search *search)
{
	arena_reset(&evaluator->work->other_arena);
	work_swap_arenas(evaluator->work);
	board_survey(board);
	if (!work_spend(evaluator->work, BOARD_EFFORT + board->cells))
		return false;
	if (!search_begin(search, board, evaluator->rules, evaluator->scratch, evaluator->work))
		return false;
	search->selection = evaluator->selection;
	return true;
}

bool
evaluator_summarise(struct evaluator *evaluator, struct board *board, struct summary *summary)
{
	struct totals totals;
	struct search search;
	bool ok = begin_search(evaluator, board, &search);

	if (ok)
		ok = solve_totals(&search, evaluator->lexicon, &totals);
	work_swap_arenas(evaluator->work);
	if (!ok)
		return false;
	summary->score = totals.score;
	summary->count = totals.count;
	summary->longest_length = totals.longest_length;
	summary->longest_bytes = totals.longest.length;
	if (summary->count > 0)
		memcpy(summary->longest, totals.longest.at, summary->longest_bytes);
	return true;
}

bool
evaluator_cover(struct evaluator *evaluator, struct board *board, struct coverage *coverage)
{
	struct search search;
	bool ok = begin_search(evaluator, board, &search);

	if (ok)
		ok = coverage_find(&search, evaluator->lexicon, coverage);
	work_swap_arenas(evaluator->work);
	return ok;
}
