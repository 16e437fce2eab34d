/*
 * The windowed engine: the wavefront for large boards, run from a few start cells at a time. No set
 * can hold all of their cells, so a path remembers only a window: the nearby cells that it has
 * used. The tracer confirms the few long words whose paths could have used a cell twice.
 */
#include <sys/param.h>

#include "search/kernels/kernel.h"
#include "search/search.h"
#include "search/trace.h"

enum {
	/* Few enough that a level stays in the cache; enough that its loops are long. */
	STARTS_AT_ONCE = 32,
	/* More paths than these mean a repetitive board, which other engines search better. */
	STEPS_AT_FIRST = 60000,
	STEPS_PER_CELL = 2000,
	CELL_EFFORT = 4,
	PATH_EFFORT = 1,
};

struct windowed_state {
	const struct search *search;
	const struct trie *trie;
	struct windowed_board board;
	struct wave *wave;
	uint8_t stamp;
	uint32_t exact_steps;
	struct tracer *tracer;
	struct hit_list list;
	size_t room; /* in the list */
	int64_t steps_allowed;
};

static bool
prepare_board(struct windowed_board *board, const struct search *search, const struct graph *graph)
{
	const struct grid *grid = search->grid;

	if (!work_spend(search->work, (size_t)grid->cells * CELL_EFFORT))
		return false;
	uint32_t(*entries)[DIRECTIONS] = work_alloc(search->work, grid->cells, sizeof(*entries));
	if (entries == NULL)
		return false;
	uint8_t *symbols = WORK_NEW(search->work, uint8_t, grid->cells);
	if (symbols == NULL)
		return false;

	for (uint32_t cell = 0; cell < grid->cells; cell++) {
		const struct vertex *vertex = &graph->vertices[cell];
		symbols[cell] = vertex->symbol | (vertex->next != 0 ? WINDOWED_LONG_TILE : 0);
		for (uint32_t d = 0; d < DIRECTIONS; d++) {
			const uint32_t next = grid->around[cell][d];
			const bool can_move = !(vertex->traits & VERTEX_LAST_ONLY) &&
			    next < grid->cells && (grid->directions & bit32(d));
			entries[cell][d] = can_move ? graph->vertices[next].entry : 0;
		}
	}
	*board = (struct windowed_board){ graph->trie->nodes, graph->vertices,
		(const uint32_t(*)[DIRECTIONS])entries, symbols, grid->columns, search->longest };
	return true;
}

/* A path can only cross itself where its word has a letter twice, that far apart. */
static bool
could_cross_itself(const struct word *word, uint32_t apart)
{
	bool could = false;

	for (uint32_t later = apart; later < word->length; later++)
		for (uint32_t earlier = 0; earlier + apart <= later; earlier++)
			could |= word->letters[earlier] == word->letters[later];
	return could;
}

/* Clears `is_real` if the word's only paths to that cell use some cell twice. */
static bool
confirm(const struct windowed_state *state, uint32_t node, uint16_t end, bool *is_real)
{
	struct trace trace;
	struct word word;

	trie_spell(state->trie, node, &word);
	if (!could_cross_itself(&word, state->exact_steps))
		return true;
	if (!trace_best(state->tracer, &word, &(struct cells){ &end, 1 }, &trace))
		return false;
	*is_real = trace.steps > 0;
	return true;
}

static bool
make_room(struct windowed_state *state, size_t more)
{
	struct hit_list *list = &state->list;

	if (list->count + more <= state->room)
		return true;
	state->room = 2 * (list->count + more);
	list->each = work_resize(
	    state->search->work, list->each, list->count, state->room, sizeof(struct hit));
	return list->each != NULL;
}

/*
 * Adds the new words of one level to the list. A node below `deeper` has one letter for each step.
 * Only a long tile leads to the others.
 */
static bool
collect(struct windowed_state *state, uint32_t steps, uint32_t deeper)
{
	const struct wave *wave = state->wave;
	const uint32_t *nodes = wave->hits->nodes;
	const uint8_t stamp = state->stamp;
	uint8_t *seen = wave->seen;
	uint32_t *fresh = wave->memory;
	size_t count = 0;

	/* Nearly all have been seen, so they are sifted without a branch first. */
	for (uint32_t i = wave->ends[steps - 1], end = wave->ends[steps]; i < end; i++) {
		fresh[count] = i;
		count += seen[nodes[i]] != stamp;
	}
	if (!make_room(state, count))
		return false;
	struct hit *out = state->list.each + state->list.count;
	for (size_t i = 0; i < count; i++) {
		const uint32_t node = nodes[fresh[i]];
		bool is_real = true;
		if (steps > state->exact_steps && seen[node] != stamp) {
			const uint16_t end = (uint16_t)wave->hits->used[0][fresh[i]];
			if (!confirm(state, node, end, &is_real))
				return false;
		}
		if (!is_real)
			continue;
		*out = (struct hit){ node, node < deeper ? steps : trie_length(state->trie, node) };
		out += seen[node] != stamp;
		seen[node] = stamp;
	}
	state->list.count = (size_t)(out - state->list.each);
	return true;
}

/* Finds the words that start on a range of cells. */
static enum outcome
search_from(struct windowed_state *state, uint32_t from, uint32_t to)
{
	const struct search *search = state->search;
	struct wave *wave = state->wave;

	wave_empty(wave, DIRECTIONS);
	const bool fitted = search->scratch->kernel->windowed->run(wave, &state->board, from, to);
	state->steps_allowed += (int64_t)(to - from) * STEPS_PER_CELL - wave->paths;
	if (!work_spend(search->work, (size_t)wave->paths * PATH_EFFORT))
		return OUTCOME_FAILED;
	if (!fitted || state->steps_allowed < 0)
		return OUTCOME_DECLINED;
	uint32_t deeper = state->trie->nodes[TRIE_ROOT].first;
	for (uint32_t steps = 1; steps <= wave->depth && deeper < state->trie->size; steps++) {
		deeper = state->trie->nodes[deeper].first;
		if (wave->ends[steps] == wave->ends[steps - 1])
			continue;
		if (!collect(state, steps, deeper))
			return OUTCOME_FAILED;
	}
	return OUTCOME_DONE;
}

/*
 * A path has no set here, so nothing that needs one is accepted. Nor is a board that wraps, where a
 * path can come back to a cell from outside its window.
 */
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
	struct wave *wave = &search->scratch->wave;
	enum outcome outcome = OUTCOME_DONE;

	if (!wave_prepare(wave, trie, search->work))
		return OUTCOME_FAILED;
	struct windowed_state state = { search, trie, .wave = wave, .stamp = wave_new_stamp(wave),
		.exact_steps = search->scratch->kernel->windowed->exact_steps,
		.tracer = tracer_new(search), .steps_allowed = STEPS_AT_FIRST };
	if (state.tracer == NULL)
		return OUTCOME_FAILED;
	if (!prepare_board(&state.board, search, &input->graph))
		return OUTCOME_FAILED;
	for (uint32_t cell = 0; cell < cells && outcome == OUTCOME_DONE; cell += STARTS_AT_ONCE)
		outcome = search_from(&state, cell, MIN(cell + STARTS_AT_ONCE, cells));
	if (outcome != OUTCOME_DONE)
		return outcome;
	if (!hits_from_list(hits, &state.list, input->part, search))
		return OUTCOME_FAILED;
	return OUTCOME_DONE;
}
