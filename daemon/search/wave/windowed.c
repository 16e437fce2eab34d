#include "search/wave/windowed.h"

#include "search/trace/trace.h"
#include "search/wave/kernel_windowed.h"

enum {
	/* Few enough that a level stays in the cache; enough that its loops are long. */
	STARTS_AT_ONCE = 8,
	/* A board this small is here only because it overflowed the wavefront. */
	CROWDED_CELLS = 32,
	/*
	 * Far more paths than any language makes mean a repetitive board, which others search
	 * better.
	 */
	STEPS_AT_FIRST = 60000,
	STEPS_IF_CROWDED = 260000, /* a 4x4 has 283,000 paths of up to eight steps */
	STEPS_A_CELL = 2000,
	CELL_EFFORT = 4,
};

struct windowed_state {
	const struct search *search;
	const struct trie *trie;
	struct windowed_board board;
	struct windowed_paths *paths;
	uint8_t *seen;
	struct tracer *tracer;
	uint32_t *found; /* the nodes that are marked as seen */
	size_t count;
	int64_t steps_allowed;
};

static bool
prepare_board(struct windowed_board *board, const struct search *search, const struct graph *graph)
{
	const struct grid *grid = search->grid;
	uint32_t(*entries)[DIRECTIONS] = work_spend(search->work, (size_t)grid->cells * CELL_EFFORT)
	    ? work_alloc(search->work, grid->cells, sizeof(*entries))
	    : NULL;
	uint8_t *symbols = entries != NULL ? WORK_NEW(search->work, uint8_t, grid->cells) : NULL;

	if (symbols == NULL)
		return false;
	for (uint32_t cell = 0; cell < grid->cells; cell++) {
		const struct vertex *vertex = &graph->vertices[cell];
		symbols[cell] = vertex->symbol | (vertex->next != 0 ? WINDOWED_LONG_TILE : 0);
		for (uint32_t d = 0; d < DIRECTIONS; d++) {
			const uint32_t next = grid->around[cell][d];
			entries[cell][d] = vertex->may_leave && next < grid->cells
			    ? graph->vertices[next].entry
			    : 0;
		}
	}
	*board = (struct windowed_board){ graph->trie->nodes, graph->vertices,
		(const uint32_t(*)[DIRECTIONS])entries, .symbols = symbols };
	for (uint32_t move = 0; move < MOVE_NAMES; move++)
		board->offsets[move] = (move / 8 - 1) * grid->columns + move % 8 - 1;
	return true;
}

static void
start(const struct windowed_state *state, uint32_t from, uint32_t to)
{
	const struct node root = state->trie->nodes[TRIE_ROOT];
	struct windowed_paths *paths = state->paths;

	paths->count = 0;
	for (uint32_t cell = from; cell < to; cell++) {
		const uint32_t symbol = state->board.vertices[cell].symbol;
		uint32_t node = node_child(root, symbol);
		if ((root.children & bit32(symbol)) &&
		    windowed_finish_tile(&state->board, cell, &node))
			paths->arriving[paths->count++] =
			    (struct windowed_arriving){ node, cell, bit(WINDOW_CENTRE) };
	}
}

/* A path can only cross itself where its word has a letter twice, that far apart. */
static bool
could_cross_itself(const struct word *word)
{
	bool could = false;

	for (uint32_t later = WINDOWED_EXACT_STEPS; later < word->length; later++)
		for (uint32_t earlier = 0; earlier + WINDOWED_EXACT_STEPS <= later; earlier++)
			could |= word->letters[earlier] == word->letters[later];
	return could;
}

/* A long path may have crossed itself unawares, so the tracer has the last word on it. */
static bool
confirm(const struct windowed_state *state, struct windowed_hit hit, bool *real)
{
	const uint16_t end = (uint16_t)hit.cell;
	struct trace trace;
	struct word word;

	trie_spell(state->trie, hit.node, &word);
	if (!could_cross_itself(&word))
		return true;
	if (!trace_best(state->tracer, &word, &(struct cells){ &end, 1 }, &trace))
		return false;
	*real = trace.steps > 0;
	return true;
}

static bool
collect(struct windowed_state *state, uint32_t steps)
{
	struct windowed_hit *hits = state->paths->hits;
	size_t fresh = 0;

	/* Nearly all have been seen, so they are sifted without a branch first. */
	for (size_t i = 0, count = state->paths->hit_count; i < count; i++) {
		const struct windowed_hit hit = hits[i];
		hits[fresh] = hit;
		fresh += state->seen[hit.node] ^ 1U;
	}
	for (size_t i = 0; i < fresh; i++) {
		bool real = !state->seen[hits[i].node];
		if (real && steps > WINDOWED_EXACT_STEPS && !confirm(state, hits[i], &real))
			return false;
		if (!real)
			continue;
		uint32_t *found =
		    work_extend(state->search->work, state->found, state->count, sizeof(*found));
		if (found == NULL)
			return false;
		state->found = found;
		state->found[state->count++] = hits[i].node;
		state->seen[hits[i].node] = 1;
	}
	return true;
}

static enum outcome
advance_to_end(struct windowed_state *state)
{
	const struct search *search = state->search;

	for (uint32_t steps = 1; state->paths->count > 0 && steps <= search->longest; steps++) {
		state->steps_allowed -= (int64_t)state->paths->count;
		if (!work_spend(search->work, 2 * state->paths->count))
			return OUTCOME_FAILED;
		if (state->steps_allowed < 0 ||
		    !search->scratch->kernel->windowed(state->paths, &state->board))
			return OUTCOME_DECLINED;
		if (!collect(state, steps))
			return OUTCOME_FAILED;
	}
	return OUTCOME_DONE;
}

/* A path has no set here. And around a torus, it can meet itself from outside its window. */
bool
windowed_accepts(const struct engine_input *input)
{
	const struct grid *grid = input->search->grid;

	return !input->graph.has_choices && !grid->reuse && !grid->wrap &&
	    grid->heading_count == 1 && !engine_needs_paths(input) &&
	    !search_is_anchored(input->search);
}

enum outcome
windowed_run(const struct engine_input *input, struct hits *hits)
{
	const struct search *search = input->search;
	const struct trie *trie = input->part->trie;
	const uint32_t cells = search->grid->cells;
	const uint32_t starts = cells <= CROWDED_CELLS ? 1 : STARTS_AT_ONCE;
	struct wave *wave = &search->scratch->wave;
	enum outcome outcome = OUTCOME_DONE;

	if (!wave_prepare(wave, trie, search->work))
		return OUTCOME_FAILED;
	struct windowed_state state = { search, trie, .paths = wave->memory, .seen = wave->seen,
		.tracer = tracer_new(search),
		.steps_allowed = starts == 1 ? STEPS_IF_CROWDED : STEPS_AT_FIRST };
	if (state.tracer == NULL || !prepare_board(&state.board, search, &input->graph))
		return OUTCOME_FAILED;
	for (uint32_t cell = 0; cell < cells && outcome == OUTCOME_DONE; cell += starts) {
		start(&state, cell, cell + starts < cells ? cell + starts : cells);
		state.steps_allowed += (int64_t)starts * STEPS_A_CELL;
		outcome = advance_to_end(&state);
	}
	for (size_t i = 0; i < state.count; i++)
		state.seen[state.found[i]] = 0;
	if (outcome != OUTCOME_DONE)
		return outcome;
	return hits_from_nodes(hits, state.found, state.count, input->part, search)
	    ? OUTCOME_DONE
	    : OUTCOME_FAILED;
}
