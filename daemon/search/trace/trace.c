/*
 * A path grows from one anchor tile towards both ends of the word. Plain backtracking settles
 * nearly every word at once. When it stalls, the tracer works out where each letter can lie, and
 * starts again from the letter with the fewest positions, among those alone.
 */
#include "search/trace/trace.h"

#include "search/trace/letter_positions.h"

enum { STEPS_LEAST = 400, STEP_EFFORT = 6, MIDDLE = WORD_LETTERS_MAX };

enum goal {
	GOAL_ANY,  /* stop at the first path */
	GOAL_BEST, /* prove that none is worth more */
	GOAL_ALL,
};

enum state { GOING, FINISHED, STALLED, FAILED };

/* The part of the word that a path spells so far, and where that path lies in tracer.path. */
struct partial_path {
	uint32_t from, to;
	uint32_t left, right;
	struct worth worth;
};

struct tracer {
	const struct search *search;
	bool *used; /* by cell; the one past the last, which stands for no cell, always is */
	struct letter_positions *positions;
	bool guided; /* by the positions */

	const struct word *word;
	enum goal goal;
	enum state state;
	uint64_t steps_allowed;
	struct heading heading;
	uint16_t path[2 * WORD_LETTERS_MAX + 1];

	struct trace *best;
	struct coverage *coverage;
	struct coverage stamps; /* the number of the last word that was counted in each cell */
	uint32_t serial;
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
	tracer->stamps = (struct coverage){ NULL, NULL };
	tracer->serial = 0;
	return tracer;
}

static void
count_once(uint32_t *counts, uint32_t *stamps, uint32_t cell, uint32_t serial)
{
	counts[cell] += stamps[cell] != serial;
	stamps[cell] = serial;
}

static void
complete(struct tracer *tracer, const struct partial_path *partial)
{
	const uint16_t *path = &tracer->path[partial->left];
	const uint32_t steps = partial->right - partial->left + 1;
	struct trace *best = tracer->best;

	if (tracer->coverage != NULL) {
		count_once(
		    tracer->coverage->starts, tracer->stamps.starts, path[0], tracer->serial);
		for (uint32_t i = 0; i < steps; i++)
			count_once(
			    tracer->coverage->uses, tracer->stamps.uses, path[i], tracer->serial);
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
	most.sum = most.sum < positions->ceiling.sum ? most.sum : positions->ceiling.sum;
	most.product =
	    most.product < positions->ceiling.product ? most.product : positions->ceiling.product;
	return worth_total(most) > tracer->best->worth;
}

static void grow(struct tracer *tracer, const struct partial_path *partial);

/* Lays a face over the word's letters from that one, if it fits, and grows the longer path. */
ALWAYS_INLINE void
lay(struct tracer *tracer, const struct partial_path *partial, uint32_t cell,
    const struct face *face, uint32_t from)
{
	const struct search *search = tracer->search;

	if (!face_fits(face, tracer->word, from) ||
	    (from == 0 && search->start != ANY_CELL && cell != search->start) ||
	    (tracer->guided &&
	        !letter_positions_allow(tracer->positions, search, from, cell, face)))
		return;
	struct partial_path longer = *partial;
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

/* Whether the tile may show the letter at its start, or its end. No branch needs the answer. */
ALWAYS_INLINE bool
may_show(const struct tile *tile, letter_t letter, bool at_start)
{
	const letter_t shown =
	    tile->face.letters[at_start ? 0 : (tile->face.length - 1U) % TILE_LETTERS_MAX];

	return (shown == letter) | (shown == LETTER_ANY) | (tile->face.other != NULL);
}

/* The directions worth trying, as a set: one misprediction rather than eight. */
ALWAYS_INLINE uint32_t
likely_moves(const struct tracer *tracer, const struct partial_path *partial,
    const uint32_t *around, bool forwards)
{
	const struct board *board = tracer->search->board;
	const letter_t letter = tracer->word->letters[forwards ? partial->to : partial->from - 1];
	uint32_t moves = 0;

	for (uint32_t d = 0; d < DIRECTIONS; d++) {
		const struct tile *tile = board->tiles[around[d] < board->cells ? around[d] : 0];
		moves |= (uint32_t)(may_show(tile, letter, forwards) & !tracer->used[around[d]])
		    << d;
	}
	return moves & (forwards ? tracer->heading.forwards : tracer->heading.backwards);
}

static bool
take_step(struct tracer *tracer)
{
	if (!work_spend(tracer->search->work, STEP_EFFORT))
		tracer->state = FAILED;
	else if (tracer->steps_allowed-- == 0)
		tracer->state = STALLED;
	return tracer->state == GOING;
}

static void
grow(struct tracer *tracer, const struct partial_path *partial)
{
	const struct search *search = tracer->search;

	if (!take_step(tracer) || !could_beat_best(tracer, partial))
		return;
	if (partial->from == 0 && partial->to == tracer->word->length) {
		complete(tracer, partial);
		return;
	}
	const bool forwards = grows_forwards(tracer, partial);
	const uint32_t *around =
	    search->grid->around[tracer->path[forwards ? partial->right : partial->left]];
	for (uint32_t moves = likely_moves(tracer, partial, around, forwards); moves != 0;
	     moves &= moves - 1) {
		const uint32_t cell = around[bits_lowest(moves)];
		for (const struct face *face = tile_faces(search->board->tiles[cell]);
		     face != NULL && tracer->state == GOING; face = face->other)
			if (forwards || face->length <= partial->from)
				lay(tracer, partial, cell, face,
				    forwards ? partial->to : partial->from - face->length);
	}
}

/* Grows every path on which the cell covers that letter. */
static void
anchor(struct tracer *tracer, uint32_t cell, uint32_t letter)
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
					WORTH_NOTHING };
				tracer->heading = grid->headings[i];
				lay(tracer, &empty, cell, face, from);
			}
}

static void
anchor_everywhere(struct tracer *tracer, uint32_t letter)
{
	const uint32_t cells = tracer->search->board->cells;

	if (!work_spend(tracer->search->work, 2 * (size_t)cells))
		tracer->state = FAILED;
	for (uint32_t cell = 0; cell < cells && tracer->state == GOING; cell++)
		if (letter > 0 ||
		    may_show(tracer->search->board->tiles[cell], tracer->word->letters[0], true))
			anchor(tracer, cell, letter);
}

/* Fails if the search names no cell that every path must have. */
static bool
anchor_as_asked(struct tracer *tracer)
{
	const struct search *search = tracer->search;

	for (uint32_t letter = 0; search->through != ANY_CELL && letter < tracer->word->length;
	     letter++)
		anchor(tracer, search->through, letter);
	if (search->through == ANY_CELL && search->start != ANY_CELL)
		anchor(tracer, search->start, 0);
	return search_is_anchored(search);
}

/* It may take as many steps as finding the positions would cost. */
static void
backtrack_plainly(struct tracer *tracer, const struct word *word, const struct cells *ends)
{
	tracer->word = word;
	tracer->guided = false;
	tracer->state = word->length > tracer->search->longest ? FINISHED : GOING;
	tracer->steps_allowed =
	    STEPS_LEAST + (uint64_t)word->length * tracer->search->board->cells / 2;
	if (anchor_as_asked(tracer))
		return;
	if (ends == NULL)
		anchor_everywhere(tracer, 0);
	for (uint32_t i = 0; ends != NULL && i < ends->count && tracer->state == GOING; i++)
		anchor(tracer, ends->each[i], word->length - 1);
}

/* Whether there is more to do, after a stall. */
static bool
find_positions(struct tracer *tracer)
{
	if (tracer->state != STALLED)
		return false;
	if (tracer->positions == NULL)
		tracer->positions = WORK_ZEROED(tracer->search->work, struct letter_positions, 1);
	if (tracer->positions == NULL ||
	    !letter_positions_find(tracer->positions, tracer->search, tracer->word)) {
		tracer->state = FAILED;
		return false;
	}
	tracer->guided = true;
	tracer->steps_allowed = UINT64_MAX;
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
	if (find_positions(tracer) && !anchor_as_asked(tracer))
		anchor_everywhere(tracer, rarest_letter(tracer));
	return tracer->state != FAILED;
}

/* Where the paths are too many to list, one for each cell that is still in doubt will do. */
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
				anchor(tracer, cell, letter);
		}
	}
}

bool
trace_all(struct tracer *tracer, const struct word *word, const struct cells *ends,
    struct coverage *coverage)
{
	if (tracer->serial++ == 0 && !coverage_allot(&tracer->stamps, tracer->search))
		return false;
	tracer->coverage = coverage;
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
