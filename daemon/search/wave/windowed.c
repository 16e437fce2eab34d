#include "search/wave/windowed.h"

#include <sys/param.h>

#include "search/trace/trace.h"
#include "search/wave/kernel_windowed.h"

enum {
	/* Few enough that a level stays in the cache; enough that its loops are long. */
	STARTS_AT_ONCE = 32,
	/*
	 * Far more paths than any language makes mean a repetitive board, which others search
	 * better.
	 */
	STEPS_AT_FIRST = 60000,
	STEPS_A_CELL = 2000,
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
			entries[cell][d] = !(vertex->traits & VERTEX_LAST_ONLY) &&
			        next < grid->cells && (grid->directions & bit32(d))
			    ? graph->vertices[next].entry
			    : 0;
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

/* A long path may have crossed itself unawares, so the tracer has the last word on it. */
static bool
confirm(const struct windowed_state *state, uint32_t node, uint16_t end, bool *real)
{
	struct trace trace;
	struct word word;

	trie_spell(state->trie, node, &word);
	if (!could_cross_itself(&word, state->exact_steps))
		return true;
	if (!trace_best(state->tracer, &word, &(struct cells){ &end, 1 }, &trace))
		return false;
	*real = trace.steps > 0;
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

/* `deeper` is the first node of more symbols than steps, which only a long tile leads to. */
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
		bool real = true;
		if (steps > state->exact_steps && seen[node] != stamp &&
		    !confirm(state, node, (uint16_t)wave->hits->used[0][fresh[i]], &real))
			return false;
		if (!real)
			continue;
		*out = (struct hit){ node, node < deeper ? steps : trie_length(state->trie, node) };
		out += seen[node] != stamp;
		seen[node] = stamp;
	}
	state->list.count = (size_t)(out - state->list.each);
	return true;
}

static enum outcome
search_from(struct windowed_state *state, uint32_t from, uint32_t to)
{
	const struct search *search = state->search;
	struct wave *wave = state->wave;

	wave_empty(wave, DIRECTIONS);
	const bool fitted = search->scratch->kernel->windowed->run(wave, &state->board, from, to);
	state->steps_allowed += (int64_t)(to - from) * STEPS_A_CELL - wave->paths;
	if (!work_spend(search->work, (size_t)wave->paths * PATH_EFFORT))
		return OUTCOME_FAILED;
	if (!fitted || state->steps_allowed < 0)
		return OUTCOME_DECLINED;
	uint32_t deeper = state->trie->nodes[TRIE_ROOT].first;
	for (uint32_t steps = 1; steps <= wave->depth && deeper < state->trie->size; steps++) {
		deeper = state->trie->nodes[deeper].first;
		if (wave->ends[steps] > wave->ends[steps - 1] && !collect(state, steps, deeper))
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
	struct wave *wave = &search->scratch->wave;
	enum outcome outcome = OUTCOME_DONE;

	if (!wave_prepare(wave, trie, search->work))
		return OUTCOME_FAILED;
	struct windowed_state state = { search, trie, .wave = wave, .stamp = wave_new_stamp(wave),
		.exact_steps = search->scratch->kernel->windowed->exact_steps,
		.tracer = tracer_new(search), .steps_allowed = STEPS_AT_FIRST };
	if (state.tracer == NULL || !prepare_board(&state.board, search, &input->graph))
		return OUTCOME_FAILED;
	for (uint32_t cell = 0; cell < cells && outcome == OUTCOME_DONE; cell += STARTS_AT_ONCE)
		outcome = search_from(&state, cell, MIN(cell + STARTS_AT_ONCE, cells));
	if (outcome != OUTCOME_DONE)
		return outcome;
	return hits_from_list(hits, &state.list, input->part, search) ? OUTCOME_DONE
	                                                              : OUTCOME_FAILED;
}
