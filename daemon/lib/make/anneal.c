/*
 * Temperatures are fractions of the board's value, so they suit any rules and language.
 * Everything is an integer, so a seed gives the same board on every machine.
 */
#include "make/anneal.h"

#include <sys/param.h>

#include "make/roll.h"

enum {
	FINE = 256, /* temperatures, losses and logarithms are in units of 1 / FINE */

	/*
	 * A run's temperatures, in units of 1 / HEAT_ONE of the board's value. Any hotter wastes
	 * tries, and any colder keeps to the first good board. A board that was given starts WARM.
	 */
	HEAT_ONE = 100000,
	HOT = 1900,
	WARM = 1300,
	COLD = 700,
	/*
	 * On a large board one change matters less, and there is less time for each cell. So the
	 * heat is multiplied by this over the square of the cells, where that is less than 1.
	 */
	HEAT_SCALE = 500,

	/* With planted words a run is short. Their places matter most, and only a new run moves
	   them. */
	SWEEPS = 4000,
	SWEEPS_IF_PLANTED = 60,
	SWEEPS_FROZEN = 100, /* a run ends after so many that needed no search */
	SWEEP_MOVES = 700,   /* of each kind, at most; but each cell has one */
	SWEEPS_PER_NEW_TILES = 4,
	MOVE_EFFORT = 2,
};

/* ---- What a run remembers, to save searches ---- */

enum {
	KNOWN_BOARDS = 1 << 14,
	KNOWN_MOVE_BITS = 15,
	TRUSTED = FINE * 35 / 100, /* the part of a loss that is expected again */
	FADING_BITS = 7,           /* each time that a move is passed over, that falls by 1/128 */
};

struct recollection {
	/* A cold run keeps coming back to the same few boards. */
	struct known_board {
		uint64_t hash, value;
	} boards[KNOWN_BOARDS];
	/*
	 * A move that lost much is likely to do so again, while its cells have the same letters. So
	 * a part of its loss is kept here, and it is not tried unless that much can be tolerated.
	 */
	uint32_t losses[1 << KNOWN_MOVE_BITS];
};

/* A move swaps two cells. Or else `other` is the same cell, which gets the tile of that index. */
struct move {
	uint32_t cell, other, tile;
};

static uint32_t *
loss_of(const struct annealer *annealer, struct move move)
{
	const struct tile *const *tiles = annealer->now.draft.board.tiles;
	const uint64_t cells =
	    (uint64_t)move.cell << 48 | (uint64_t)move.other << 32 | move.tile << 24;
	const uint64_t letters =
	    tiles[move.cell]->face.letters[0] << 12 ^ tiles[move.other]->face.letters[0];

	return &annealer->recollection->losses[bits_mix(cells ^ letters) >> (64 - KNOWN_MOVE_BITS)];
}

/* The hash of the draft after the change. */
static uint64_t
hash_after(const struct annealer *annealer, const struct change *change)
{
	const struct tile *const *tiles = annealer->now.draft.board.tiles;
	uint64_t hash = annealer->hash;

	for (size_t i = 0; i < (change->swapped ? 2 : 1); i++) {
		const uint32_t cell = change->cells[i];
		hash += tile_hash(tiles[cell], cell) - tile_hash(change->tiles[i], cell);
	}
	return hash;
}

/* ---- Trying a board ---- */

/* Searches the draft, which leaves its value in `now`. */
static bool
search_draft(struct annealer *annealer)
{
	struct met_board *now = &annealer->now;

	if (!evaluator_summarise(&annealer->evaluator, &now->draft.board, &now->summary))
		return false;
	now->value = summary_value(&now->summary, annealer->annealing->goal);
	now->tries++;
	annealer->best = MAX(annealer->best, now->value);
	return annealer->meet(annealer->context, now);
}

/* Whether the draft has none of the words of avoid=. */
static bool
check_avoided(struct annealer *annealer, bool *is_clean)
{
	uint64_t count;

	if (!planter_count_avoided(&annealer->planter, &count))
		return false;
	*is_clean = count == 0;
	return true;
}

/* Finds the changed draft's value. It declines a change that once= or avoid= forbids. */
static enum outcome
try_change(struct annealer *annealer, const struct change *change, uint64_t hash, uint64_t *value)
{
	struct known_board *known = &annealer->recollection->boards[hash % KNOWN_BOARDS];
	bool is_allowed;

	if (known->hash == hash) {
		*value = known->value;
		return OUTCOME_DONE;
	}
	if (!planter_allows(&annealer->planter, change, &is_allowed))
		return OUTCOME_FAILED;
	if (is_allowed && !check_avoided(annealer, &is_allowed))
		return OUTCOME_FAILED;
	if (!is_allowed) {
		annealer->now.tries++;
		return OUTCOME_DECLINED;
	}
	if (!search_draft(annealer))
		return OUTCOME_FAILED;
	*value = annealer->now.value;
	*known = (struct known_board){ hash, *value };
	return OUTCOME_DONE;
}

/* ---- Cooling ---- */

/*
 * Returns -ln(u), for a random u between 0 and 1. The leading zeros of u give the whole part of its
 * logarithm to base 2, and the next bits approximate the rest.
 */
static uint64_t
random_log(struct random *random)
{
	const uint64_t uniform = random_next(random) | 1;
	const uint64_t zeros = (uint64_t)__builtin_clzll(uniform);
	const uint64_t base_two = (zeros + 2) * FINE - (uniform << zeros >> 55);

	return base_two * 177 / FINE;
}

static bool
should_go_on(const struct annealer *annealer)
{
	return annealer->now.tries < annealer->tries_max &&
	    annealer->best < annealer->annealing->target;
}

/* Makes the move, and undoes it if it loses more than the tolerance. Notes its loss. */
static bool
try_move(struct annealer *annealer, struct move move, uint64_t tolerance, uint32_t *loss)
{
	struct draft *draft = &annealer->now.draft;

	if (!should_go_on(annealer))
		return true;
	const struct change change = move.other != move.cell
	    ? draft_swap(draft, move.cell, move.other)
	    : draft_put(draft, move.cell, move.tile);
	const uint64_t hash = hash_after(annealer, &change);
	uint64_t value = 0;
	const enum outcome outcome = try_change(annealer, &change, hash, &value);
	const uint64_t lost = annealer->value - MIN(value, annealer->value);

	if (outcome == OUTCOME_DONE && lost * FINE <= tolerance) {
		annealer->hash = hash;
		annealer->value = value;
		*loss = 0;
	} else {
		draft_undo(draft, &change);
		*loss = (uint32_t)MIN(lost * TRUSTED, UINT32_MAX);
	}
	return outcome != OUTCOME_FAILED;
}

/* Tries the move, unless it is likely to lose too much. Most are, so this has to be quick. */
ALWAYS_INLINE bool
offer_move(struct annealer *annealer, struct move move, uint64_t temperature)
{
	const uint64_t tolerance = temperature * random_log(&annealer->random) / FINE;
	uint32_t *loss = loss_of(annealer, move);

	if (*loss <= tolerance)
		return try_move(annealer, move, tolerance, loss);
	*loss -= *loss >> FADING_BITS;
	return true;
}

/* Offers a loose cell its swaps with the half of the others that follow it, or some at random. */
static bool
offer_swaps(struct annealer *annealer, uint32_t index, uint32_t most, uint64_t temperature)
{
	const struct draft *draft = &annealer->now.draft;
	const uint32_t all = draft->loose_count / 2;

	for (uint32_t i = 0; i < MIN(all, most); i++) {
		uint32_t other =
		    index + 1 + (all > most ? random_below(&annealer->random, all) : i);
		other -= other < draft->loose_count ? 0 : draft->loose_count;
		if (!offer_move(annealer,
		        (struct move){ draft->loose[index], draft->loose[other], 0 }, temperature))
			return false;
	}
	return true;
}

/* Offers the cell all of its tiles, or some at random. */
static bool
offer_tiles(struct annealer *annealer, uint32_t cell, uint32_t most, uint64_t temperature)
{
	const struct draft *draft = &annealer->now.draft;
	const uint32_t all = draft_count_tiles(draft, cell);

	for (uint32_t i = 0; i < MIN(all, most); i++) {
		const uint32_t tile =
		    all > most ? draft_draw_index(draft, cell, &annealer->random) : i;
		if (!offer_move(annealer, (struct move){ cell, cell, tile }, temperature))
			return false;
	}
	return true;
}

/* Offers each loose cell some moves. Early on, and on a large board, a few do more for their time.
 */
static bool
sweep(struct annealer *annealer, uint32_t number, uint64_t heat)
{
	const struct draft *draft = &annealer->now.draft;
	const uint32_t most = 1 + MIN(number / 2, SWEEP_MOVES / draft->loose_count);
	const bool with_tiles = most <= 2 || number % SWEEPS_PER_NEW_TILES == 0;

	for (uint32_t i = 0; i < draft->loose_count && should_go_on(annealer); i++) {
		/* A board with no words must not freeze, and a huge value must not overflow. */
		const uint64_t value = MIN(MAX(annealer->value, 16), UINT64_C(1) << 40);
		const uint64_t temperature = value * heat * FINE / HEAT_ONE;
		if (with_tiles && !offer_tiles(annealer, draft->loose[i], most, temperature))
			return false;
		if (!offer_swaps(annealer, i, most, temperature))
			return false;
		if (!work_spend(annealer->evaluator.work, (size_t)most * MOVE_EFFORT))
			return false;
	}
	return true;
}

/* Sweeps the draft again and again, while the heat falls from `hot` to COLD. */
static bool
cool(struct annealer *annealer, uint64_t hot)
{
	const struct draft *draft = &annealer->now.draft;
	const uint32_t sweeps = draft->loose_count < draft->tile_count ? SWEEPS_IF_PLANTED : SWEEPS;
	const uint64_t scale = MAX((uint64_t)draft->tile_count * draft->tile_count, HEAT_SCALE);
	uint32_t idle = 0; /* sweeps since the last try */

	if (draft->loose_count == 0)
		return true;
	for (uint32_t i = 0; i < sweeps && idle < SWEEPS_FROZEN && should_go_on(annealer); i++) {
		const uint64_t heat = hot - (hot - COLD) * i / sweeps;
		const uint64_t tries = annealer->now.tries;
		if (!sweep(annealer, i, heat * HEAT_SCALE / scale))
			return false;
		idle = annealer->now.tries == tries ? idle + 1 : 0;
	}
	return true;
}

/* ---- A whole run ---- */

/* Cools the draft. Declines one that has a word to avoid. */
static enum outcome
run_from_draft(struct annealer *annealer, uint64_t hot)
{
	const struct board *board = &annealer->now.draft.board;
	bool is_clean;

	if (!check_avoided(annealer, &is_clean))
		return OUTCOME_FAILED;
	if (!is_clean)
		return OUTCOME_DECLINED;
	if (!work_spend(annealer->evaluator.work, KNOWN_BOARDS / 4))
		return OUTCOME_FAILED;
	if (!search_draft(annealer))
		return OUTCOME_FAILED;
	memset(annealer->recollection, 0, sizeof(*annealer->recollection));
	annealer->value = annealer->now.value;
	annealer->hash = 0;
	for (uint32_t cell = 0; cell < board->cells; cell++)
		annealer->hash += tile_hash(board->tiles[cell], cell);
	annealer->recollection->boards[annealer->hash % KNOWN_BOARDS] =
	    (struct known_board){ annealer->hash, annealer->value };
	return cool(annealer, hot) ? OUTCOME_DONE : OUTCOME_FAILED;
}

static bool
refuse(const struct annealer *annealer)
{
	const struct contents *contents = &annealer->annealing->contents;
	struct buffer unmet = { 0 };

	if (contents->with_count > 0)
		planter_write_left_out(&annealer->planter, &unmet);
	else
		buffer_printf(&unmet, "avoid=%s", quote_bare(contents->avoid.asked).text);
	error_format(&annealer->evaluator.work->error, ERROR_UNSATISFIED,
	    "no board met %s; ask for less", buffer_string(&unmet));
	buffer_free(&unmet);
	return false;
}

/* One attempt at a new board, and the run from it. */
static enum outcome
run_from_new_board(struct annealer *annealer, uint64_t *patience)
{
	const enum outcome outcome = planter_attempt(&annealer->planter, NULL, patience);

	return outcome == OUTCOME_DONE ? run_from_draft(annealer, HOT) : outcome;
}

/* The first run has as many attempts as ROLL would. A later one has one, which counts as a try. */
bool
annealer_run(struct annealer *annealer, uint64_t number, uint64_t tries_max)
{
	const struct annealing *annealing = annealer->annealing;
	uint64_t patience = roll_default_tries(annealing->draft->board.cells);
	enum outcome outcome = OUTCOME_DECLINED;

	annealer->random = random_branch(annealing->random, number);
	annealer->tries_max = tries_max;
	annealer->now.tries = annealer->best = 0;
	if (number > 0) {
		outcome = run_from_new_board(annealer, &patience);
		annealer->now.tries += outcome == OUTCOME_DECLINED;
		return outcome != OUTCOME_FAILED;
	}
	if (annealing->from_draft)
		outcome = run_from_draft(annealer, WARM);
	while (outcome == OUTCOME_DECLINED && patience > 0)
		outcome = run_from_new_board(annealer, &patience);
	if (outcome == OUTCOME_DECLINED)
		return refuse(annealer);
	return outcome == OUTCOME_DONE;
}

bool
annealer_begin(struct annealer *annealer, const struct evaluator *evaluator)
{
	const struct annealing *annealing = annealer->annealing;
	struct draft *draft = &annealer->now.draft;

	annealer->evaluator = *evaluator;
	annealer->recollection = WORK_NEW(evaluator->work, struct recollection, 1);
	if (annealer->recollection == NULL)
		return false;
	if (!draft_begin(draft, &annealing->draft->board, evaluator->work))
		return false;
	draft->dice = annealing->draft->dice;
	draft->bag = annealing->draft->bag;
	return planter_begin(&annealer->planter, draft, &annealing->contents, &annealer->evaluator,
	    &annealer->random);
}
