/*
 * The tracer, which finds one given word on a board. A path grows from one tile, its anchor,
 * towards both ends of the word. Plain backtracking settles nearly every word at once. If that
 * takes too many steps, the tracer has stalled. It then works out where each letter can lie, and
 * starts again from the letter with the fewest positions.
 */
#include "search/trace.h"

#include <sys/param.h>

#include "search/positions.h"

/* ---- Growing a path ---- */

enum { STEPS_LEAST = 400, STEP_EFFORT = 6, MIDDLE = WORD_LETTERS_MAX };

enum goal {
	GOAL_ANY,  /* stop at the first path */
	GOAL_BEST, /* prove that none is worth more */
	GOAL_ALL,  /* count the cells of every path */
};

enum state { GOING, FINISHED, STALLED, FAILED };

/* The part of the word that a path spells so far, and where that path lies in tracer.path. */
struct partial_path {
	uint32_t from, to;
	uint32_t left, right;
	struct worth worth;
	uint64_t cells; /* as a set, on a small grid */
};

/*
 * All that decides how a partial path can go on. Through wildcards, countless paths come to the
 * same point, and only the first need be followed.
 */
struct point {
	struct point_key {
		uint64_t cells, product;
		uint32_t word_number;
		uint8_t from, to, left_cell, right_cell;
	} key;
	uint64_t sum; /* of the worth; a path with more must be followed too */
};

enum { POINT_BITS = 15, STEPS_BEFORE_POINTS = 2000 };

struct tracer {
	const struct search *search;
	bool *used; /* by cell; "no cell", which is one past the last, is always used */
	struct letter_positions *positions;
	bool guided;             /* by the positions */
	struct point *exhausted; /* a hash table of those that have nothing more to give; or NULL */
	uint32_t guided_words;

	const struct word *word;
	enum goal goal;
	enum state state;
	uint64_t steps_allowed;
	struct heading heading;
	uint16_t path[2 * WORD_LETTERS_MAX + 1]; /* it grows both ways from MIDDLE */

	struct trace *best;
	struct coverage *coverage;
	uint32_t weight;        /* what the word adds to a count */
	struct coverage stamps; /* the number of the last word that was counted in each cell */
	uint32_t serial;        /* the number of this word */
};

struct tracer *
tracer_new(const struct search *search)
{
	struct tracer *tracer = WORK_NEW(search->work, struct tracer, 1);
	bool *used = WORK_ZEROED(search->work, bool, search->board->cells + 1);

	if (tracer == NULL || used == NULL)
		return NULL;
	used[search->board->cells] = true;
	tracer->search = search;
	tracer->used = used;
	tracer->positions = NULL;
	tracer->exhausted = NULL;
	tracer->guided_words = 0;
	tracer->stamps = (struct coverage){ NULL, NULL };
	tracer->serial = 0;
	return tracer;
}

static void
count_once(const struct tracer *tracer, uint32_t *counts, uint32_t *stamps, uint32_t cell)
{
	counts[cell] += stamps[cell] != tracer->serial ? tracer->weight : 0;
	stamps[cell] = tracer->serial;
}

/* Counts the cells of a whole path, or keeps it if it is the best so far. */
static void
record_path(struct tracer *tracer, const struct partial_path *partial)
{
	const uint16_t *path = &tracer->path[partial->left];
	const uint32_t steps = partial->right - partial->left + 1;
	struct trace *best = tracer->best;

	if (tracer->coverage != NULL) {
		count_once(tracer, tracer->coverage->starts, tracer->stamps.starts, path[0]);
		for (uint32_t i = 0; i < steps; i++)
			count_once(tracer, tracer->coverage->uses, tracer->stamps.uses, path[i]);
	} else if (best->steps == 0 || worth_total(partial->worth) > best->worth) {
		best->steps = steps;
		best->worth = worth_total(partial->worth);
		for (uint32_t i = 0; i < steps; i++)
			best->path[i] = path[i];
	}
	if (tracer->goal == GOAL_ANY)
		tracer->state = FINISHED;
}

static bool
could_beat_best(const struct tracer *tracer, const struct partial_path *partial)
{
	if (tracer->goal != GOAL_BEST || !tracer->guided || tracer->best->steps == 0)
		return true;
	const struct letter_positions *positions = tracer->positions;
	struct worth most = worth_join(partial->worth,
	    worth_join(positions->before[partial->from], positions->after[partial->to]));
	most.sum = MIN(most.sum, positions->ceiling.sum);
	most.product = MIN(most.product, positions->ceiling.product);
	return worth_total(most) > tracer->best->worth;
}

static void grow(struct tracer *tracer, const struct partial_path *partial);

/* Lays a face over the word's letters from that one, if it fits, and grows the longer path. */
ALWAYS_INLINE void
lay_face(struct tracer *tracer, const struct partial_path *partial, uint32_t cell,
    const struct face *face, uint32_t from)
{
	const struct search *search = tracer->search;

	if (!face_fits(face, tracer->word, from) ||
	    (from == 0 && search->start != ANY_CELL && cell != search->start) ||
	    (tracer->guided &&
	        !letter_positions_allow(tracer->positions, search, from, cell, face)))
		return;
	struct partial_path longer = *partial;
	longer.cells |= search->grid->reuse ? 0 : bit(cell % GRID_SMALL_CELLS);
	if (from == partial->to) {
		longer.to += face->length;
		tracer->path[++longer.right] = (uint16_t)cell;
	} else {
		longer.from = from;
		tracer->path[--longer.left] = (uint16_t)cell;
	}
	if (tracer->goal == GOAL_BEST)
		longer.worth = worth_join(longer.worth,
		    worth_of_face(&search->scoring, search->board->tiles[cell], face));
	tracer->used[cell] = !search->grid->reuse;
	grow(tracer, &longer);
	tracer->used[cell] = false;
}

/* The side with the fewer choices goes first, so that a dead end shows early. */
static bool
grows_forwards(const struct tracer *tracer, const struct partial_path *partial)
{
	if (partial->from == 0 || partial->to == tracer->word->length)
		return partial->from == 0;
	return !tracer->guided ||
	    tracer->positions->choices[partial->to] <=
	    tracer->positions->choices[partial->from - 1];
}

/* Whether the tile may show the letter at its start, or at its end. It does not branch. */
ALWAYS_INLINE bool
may_show(const struct tile *tile, letter_t letter, bool at_start)
{
	const letter_t shown =
	    tile->face.letters[at_start ? 0 : (tile->face.length - 1U) % TILE_LETTERS_MAX];

	return (shown == letter) | (shown == LETTER_ANY) | (tile->face.other != NULL);
}

/* On most boards a tile may show a letter only if it is that letter. */
ALWAYS_INLINE bool
has_only_letters(const struct board *board)
{
	return !board->has_choices && !board->has_wildcards && board->longest_tile == 1;
}

/* The directions worth trying. A set costs one mispredicted branch rather than eight. */
ALWAYS_INLINE uint32_t
likely_moves(const struct tracer *tracer, const struct partial_path *partial,
    const uint32_t *around, bool forwards)
{
	const struct board *board = tracer->search->board;
	const letter_t letter = tracer->word->letters[forwards ? partial->to : partial->from - 1];
	const bool is_plain = has_only_letters(board);
	uint32_t moves = 0;

	for (uint32_t d = DIRECTIONS; is_plain && d-- > 0;) {
		const struct tile *tile = board->tiles[around[d] < board->cells ? around[d] : 0];
		moves = 2 * moves + ((tile->face.letters[0] == letter) & !tracer->used[around[d]]);
	}
	for (uint32_t d = DIRECTIONS; !is_plain && d-- > 0;) {
		const struct tile *tile = board->tiles[around[d] < board->cells ? around[d] : 0];
		moves = 2 * moves + (may_show(tile, letter, forwards) & !tracer->used[around[d]]);
	}
	return moves & (forwards ? tracer->heading.forwards : tracer->heading.backwards);
}

/* For a second attempt that is long too. A point has no heading, and only a small set of cells. */
static void
begin_noting_points(struct tracer *tracer)
{
	const struct grid *grid = tracer->search->grid;

	if (tracer->exhausted != NULL || grid->cells > GRID_SMALL_CELLS || grid->heading_count > 1)
		return;
	tracer->exhausted = WORK_ZEROED(tracer->search->work, struct point, 1 << POINT_BITS);
	if (tracer->exhausted == NULL)
		tracer->state = FAILED;
}

static bool
take_step(struct tracer *tracer)
{
	if (!work_spend(tracer->search->work, STEP_EFFORT))
		tracer->state = FAILED;
	else if (tracer->steps_allowed-- > 0)
		return tracer->state == GOING;
	else if (tracer->guided)
		begin_noting_points(tracer);
	else
		tracer->state = STALLED;
	return tracer->state == GOING;
}

/* Tries every way to make the path one tile longer. */
ALWAYS_INLINE void
lay_next(struct tracer *tracer, const struct partial_path *partial)
{
	const struct search *search = tracer->search;
	const bool forwards = grows_forwards(tracer, partial);
	const uint32_t *around =
	    search->grid->around[tracer->path[forwards ? partial->right : partial->left]];

	for (uint32_t moves = likely_moves(tracer, partial, around, forwards); moves != 0;
	     moves &= moves - 1) {
		const uint32_t cell = around[bits_lowest(moves)];
		for (const struct face *face = tile_faces(search->board->tiles[cell]);
		     face != NULL && tracer->state == GOING; face = face->other)
			if (forwards || face->length <= partial->from)
				lay_face(tracer, partial, cell, face,
				    forwards ? partial->to : partial->from - face->length);
	}
}

/* As lay_next(), unless a path of no less worth has been at the same point. */
__attribute__((noinline)) static void
lay_next_once(struct tracer *tracer, const struct partial_path *partial)
{
	const uint32_t left = partial->from > 0 ? tracer->path[partial->left] : 0;
	const uint32_t right =
	    partial->to < tracer->word->length ? tracer->path[partial->right] : 0;
	const struct point_key key = { partial->cells, partial->worth.product, tracer->guided_words,
		(uint8_t)partial->from, (uint8_t)partial->to, (uint8_t)left, (uint8_t)right };
	const uint64_t hash = bits_mix(
	    bits_mix(key.cells) + (partial->from << 20 | partial->to << 12 | left << 6 | right));
	struct point *known = &tracer->exhausted[hash >> (64 - POINT_BITS)];

	if (memcmp(&known->key, &key, sizeof(key)) == 0 && known->sum >= partial->worth.sum) {
		tracer->search->scratch->repeated_points++;
		return;
	}
	lay_next(tracer, partial);
	if (tracer->state == GOING)
		*known = (struct point){ key, partial->worth.sum };
}

static void
grow(struct tracer *tracer, const struct partial_path *partial)
{
	if (!take_step(tracer))
		return;
	if (!could_beat_best(tracer, partial))
		return;
	if (partial->from == 0 && partial->to == tracer->word->length)
		record_path(tracer, partial);
	else if (tracer->guided && tracer->exhausted != NULL)
		lay_next_once(tracer, partial);
	else
		lay_next(tracer, partial);
}

/* ---- Choosing where to start ---- */

/* Grows every path on which the cell covers that letter. */
static void
anchor_at(struct tracer *tracer, uint32_t cell, uint32_t letter)
{
	const struct search *search = tracer->search;
	const struct grid *grid = search->grid;

	for (const struct face *face = tile_faces(search->board->tiles[cell]); face;
	     face = face->other)
		for (uint32_t back = 0; back < face->length && back <= letter; back++)
			for (uint32_t i = 0; i < grid->heading_count && tracer->state == GOING;
			     i++) {
				const uint32_t from = letter - back;
				const struct partial_path empty = { from, from, MIDDLE, MIDDLE - 1,
					WORTH_NOTHING, 0 };
				tracer->heading = grid->headings[i];
				lay_face(tracer, &empty, cell, face, from);
			}
}

/* Of up to 64 cells from `first`, the set of those on which the word may begin. */
static uint64_t
likely_starts(const struct tracer *tracer, uint32_t first, uint32_t count)
{
	const struct tile *const *tiles = tracer->search->board->tiles + first;
	const letter_t letter = tracer->word->letters[0];
	const bool is_plain = has_only_letters(tracer->search->board);
	uint64_t starts = 0;

	for (uint32_t i = count; is_plain && i-- > 0;)
		starts = 2 * starts + (tiles[i]->face.letters[0] == letter);
	for (uint32_t i = count; !is_plain && i-- > 0;)
		starts = 2 * starts + may_show(tiles[i], letter, true);
	return starts;
}

/* Grows every path, from each cell that can cover that letter. */
static void
anchor_everywhere(struct tracer *tracer, uint32_t letter)
{
	const uint32_t cells = tracer->search->board->cells;

	if (!work_spend(tracer->search->work, 2 * (size_t)cells))
		tracer->state = FAILED;
	for (uint32_t first = 0; first < cells && tracer->state == GOING; first += 64) {
		const uint32_t count = MIN(cells - first, 64);
		uint64_t rest =
		    letter == 0 ? likely_starts(tracer, first, count) : UINT64_MAX >> (64 - count);
		for (; rest != 0 && tracer->state == GOING; rest &= rest - 1)
			anchor_at(tracer, first + bits_lowest(rest), letter);
	}
}

/* Grows the paths from the search's `through` or `start` cell. Returns false if it has neither. */
static bool
anchor_as_asked(struct tracer *tracer)
{
	const struct search *search = tracer->search;

	for (uint32_t letter = 0; search->through != ANY_CELL && letter < tracer->word->length;
	     letter++)
		anchor_at(tracer, search->through, letter);
	if (search->through == ANY_CELL && search->start != ANY_CELL)
		anchor_at(tracer, search->start, 0);
	return search_is_anchored(search);
}

static void
allow_steps(struct tracer *tracer, uint64_t steps)
{
	tracer->steps_allowed = tracer->search->scratch->is_impatient ? 0 : steps;
}

/* The first attempt. It may take as many steps as finding the positions would cost. */
static void
backtrack_plainly(struct tracer *tracer, const struct word *word, const struct cells *ends)
{
	const struct grid *grid = tracer->search->grid;

	tracer->word = word;
	tracer->guided = false;
	tracer->state = word->length > tracer->search->longest ? FINISHED : GOING;
	allow_steps(
	    tracer, STEPS_LEAST + (uint64_t)word->length * grid->cells * grid->heading_count / 2);
	if (anchor_as_asked(tracer))
		return;
	if (ends == NULL)
		anchor_everywhere(tracer, 0);
	for (uint32_t i = 0; ends != NULL && i < ends->count && tracer->state == GOING; i++)
		anchor_at(tracer, ends->each[i], word->length - 1);
}

/* If the first attempt stalled, finds the positions. Returns whether a second attempt is needed. */
static bool
find_positions(struct tracer *tracer)
{
	if (tracer->state != STALLED)
		return false;
	if (tracer->positions == NULL)
		tracer->positions = WORK_ZEROED(tracer->search->work, struct letter_positions, 1);
	tracer->state = FAILED; /* unless both checks pass */
	if (tracer->positions == NULL)
		return false;
	if (!letter_positions_find(tracer->positions, tracer->search, tracer->word))
		return false;
	tracer->guided = true;
	tracer->guided_words++;
	allow_steps(tracer, STEPS_BEFORE_POINTS);
	tracer->state = GOING;
	return tracer->positions->possible;
}

static uint32_t
rarest_letter(const struct tracer *tracer)
{
	const uint32_t *choices = tracer->positions->choices;
	uint32_t rarest = 0;

	for (uint32_t letter = 1; letter < tracer->word->length; letter++)
		if (choices[letter] < choices[rarest])
			rarest = letter;
	return rarest;
}

bool
trace_best(
    struct tracer *tracer, const struct word *word, const struct cells *ends, struct trace *trace)
{
	trace->steps = 0;
	trace->worth = 0;
	tracer->best = trace;
	tracer->coverage = NULL;
	tracer->goal = search_paths_differ(tracer->search) ? GOAL_BEST : GOAL_ANY;
	backtrack_plainly(tracer, word, ends);
	if (find_positions(tracer)) {
		if (!anchor_as_asked(tracer))
			anchor_everywhere(tracer, rarest_letter(tracer));
	}
	return tracer->state != FAILED;
}

/* For a word with too many paths to list: looks for one path through each cell not yet counted. */
static void
settle_each_cell(struct tracer *tracer)
{
	const uint32_t cells = tracer->search->board->cells;

	tracer->goal = GOAL_ANY;
	for (uint32_t letter = 0; letter < tracer->word->length; letter++) {
		const uint32_t *stamps = letter == 0 ? tracer->stamps.starts : tracer->stamps.uses;
		for (uint32_t cell = 0; cell < cells && tracer->state != FAILED; cell++) {
			tracer->state = GOING;
			if (stamps[cell] != tracer->serial)
				anchor_at(tracer, cell, letter);
		}
	}
}

bool
trace_all(struct tracer *tracer, const struct word *word, const struct cells *ends,
    struct coverage *coverage, uint32_t weight)
{
	if (tracer->serial++ == 0) {
		if (!coverage_allot(&tracer->stamps, tracer->search))
			return false;
	}
	tracer->coverage = coverage;
	tracer->weight = weight;
	tracer->goal = GOAL_ALL;
	backtrack_plainly(tracer, word, ends);
	if (find_positions(tracer))
		settle_each_cell(tracer);
	return tracer->state != FAILED;
}

bool
coverage_allot(struct coverage *coverage, const struct search *search)
{
	coverage->starts = WORK_ZEROED(search->work, uint32_t, search->board->cells);
	coverage->uses = WORK_ZEROED(search->work, uint32_t, search->board->cells);
	return coverage->starts != NULL && coverage->uses != NULL;
}

/* ---- Checking a player's path ---- */

/* The directions in which one cell is the other's neighbour. */
static uint32_t
directions_between(const struct grid *grid, uint32_t from, uint32_t to)
{
	uint32_t directions = 0;

	for (uint32_t d = 0; d < DIRECTIONS; d++)
		directions |= grid->around[from][d] == to ? bit32(d) : 0;
	return directions;
}

static bool
keeps_heading(const struct grid *grid, const struct trace *trace, struct heading heading)
{
	for (uint32_t i = 1; i < trace->steps; i++)
		if ((directions_between(grid, trace->path[i - 1], trace->path[i]) &
		        heading.forwards) == 0)
			return false;
	return true;
}

/* Whether the path keeps to the rules for moves and for reuse. */
static bool
is_legal_path(const struct grid *grid, const struct trace *trace)
{
	for (uint32_t i = 1; i < trace->steps && !grid->reuse; i++)
		for (uint32_t earlier = 0; earlier < i; earlier++)
			if (trace->path[earlier] == trace->path[i])
				return false;
	for (uint32_t i = 0; i < grid->heading_count; i++)
		if (keeps_heading(grid, trace, grid->headings[i]))
			return true;
	return false;
}

/*
 * Either-or tiles let a path spell a word in several ways. spelt[n] is the best worth with which
 * the tiles so far spell n letters; its product is 0 if they cannot.
 */
static void
spell_with_tile(const struct search *search, const struct word *word, const struct tile *tile,
    struct worth *spelt)
{
	spelt[word->length] = (struct worth){ 0, 0 };
	for (uint32_t from = word->length; from-- > 0;) {
		for (const struct face *face = tile_faces(tile); face && spelt[from].product > 0;
		     face = face->other) {
			if (!face_fits(face, word, from))
				continue;
			const struct worth worth =
			    worth_join(spelt[from], worth_of_face(&search->scoring, tile, face));
			if (worth.sum >= spelt[from + face->length].sum)
				spelt[from + face->length] = worth;
		}
		spelt[from] = (struct worth){ 0, 0 };
	}
}

void
trace_check_path(const struct search *search, const struct word *word, struct trace *trace)
{
	struct worth spelt[WORD_LETTERS_MAX + 1] = { WORTH_NOTHING };

	if (!is_legal_path(search->grid, trace))
		trace->steps = 0;
	for (uint32_t i = 0; i < trace->steps; i++)
		spell_with_tile(search, word, search->board->tiles[trace->path[i]], spelt);
	trace->worth = worth_total(spelt[word->length]);
	if (spelt[word->length].product == 0)
		trace->steps = 0;
}
