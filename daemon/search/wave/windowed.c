#include "search/wave/windowed.h"

#include "search/trace/trace.h"
#include "search/wave/kernel_windowed.h"

enum {
	/* Few enough that a level stays in the cache; enough that its loops are long. */
	STARTS_AT_ONCE = 8,
	/* A board this small is here only because it overflowed the wavefront. */
	CROWDED_CELLS = 32,
	/* Far more paths than any language makes mean a repetitive board, which others search
	   better. */
	PATIENCE_AT_FIRST = 60000,
	PATIENCE_IF_CROWDED = 260000, /* a 4x4 has 283,000 paths of up to eight steps */
	PATIENCE_A_CELL = 2000,
	CELL_EFFORT = 4,
};

struct sweep {
	const struct search *search;
	const struct trie *trie;
	struct shore shore;
	struct tide *tide;
	uint8_t *seen;
	struct tracer *tracer;
	uint32_t *found; /* the nodes that are marked as seen */
	size_t count;
	int64_t patience;
};

static uint32_t
lead_of(const struct graph *graph, uint32_t cell, uint32_t cells)
{
	return cell < cells && !graph->vertices[cell].first_only
	    ? vertex_symbols(&graph->vertices[cell])
	    : 0;
}

static bool
survey_shore(struct shore *shore, const struct search *search, const struct trie *trie)
{
	const struct grid *grid = search->grid;
	struct graph graph;

	if (!work_spend(search->work, (size_t)grid->cells * CELL_EFFORT) ||
	    !graph_compile(&graph, search, trie))
		return false;
	uint32_t(*leads)[DIRECTIONS] = work_alloc(search->work, grid->cells, sizeof(*leads));
	uint8_t *symbols = WORK_NEW(search->work, uint8_t, grid->cells);
	if (leads == NULL || symbols == NULL)
		return false;
	for (uint32_t cell = 0; cell < grid->cells; cell++) {
		const struct vertex *vertex = &graph.vertices[cell];
		symbols[cell] = vertex->symbol | (vertex->next != 0 ? TIDE_LONG_TILE : 0);
		for (uint32_t d = 0; d < DIRECTIONS; d++)
			leads[cell][d] = vertex->last_only
			    ? 0
			    : lead_of(&graph, grid->around[cell][d], grid->cells);
	}
	*shore = (struct shore){ trie->nodes, graph.vertices, (const uint32_t(*)[DIRECTIONS])leads,
		.symbols = symbols };
	for (uint32_t move = 0; move < MOVE_NAMES; move++)
		shore->offsets[move] = (move / 8 - 1) * grid->columns + move % 8 - 1;
	return true;
}

static void
start(const struct sweep *sweep, uint32_t from, uint32_t to)
{
	const struct node root = sweep->trie->nodes[TRIE_ROOT];
	struct tide *tide = sweep->tide;

	tide->count = 0;
	for (uint32_t cell = from; cell < to; cell++) {
		const uint32_t symbol = sweep->shore.vertices[cell].symbol;
		uint32_t node = node_child(root, symbol);
		if ((root.children & bit32(symbol)) && tide_finish_tile(&sweep->shore, cell, &node))
			tide->arriving[tide->count++] =
			    (struct tide_arriving){ node, cell, bit(WINDOW_CENTRE) };
	}
}

/* A path can only cross itself where its word has a letter twice, that far apart. */
static bool
could_cross_itself(const struct word *word)
{
	bool could = false;

	for (uint32_t later = TIDE_EXACT_STEPS; later < word->length; later++)
		for (uint32_t earlier = 0; earlier + TIDE_EXACT_STEPS <= later; earlier++)
			could |= word->letters[earlier] == word->letters[later];
	return could;
}

/* A long path may have crossed itself unawares, so the tracer has the last word on it. */
static bool
confirm(const struct sweep *sweep, struct tide_hit hit, bool *real)
{
	const uint16_t end = (uint16_t)hit.cell;
	struct trace trace;
	struct word word;

	trie_spell(sweep->trie, hit.node, &word);
	if (!could_cross_itself(&word))
		return true;
	if (!trace_best(sweep->tracer, &word, &(struct cells){ &end, 1 }, &trace))
		return false;
	*real = trace.steps > 0;
	return true;
}

static bool
collect(struct sweep *sweep, uint32_t steps)
{
	struct tide_hit *hits = sweep->tide->hits;
	size_t fresh = 0;

	/* Nearly all have been seen, so they are sifted without a branch first. */
	for (size_t i = 0, count = sweep->tide->hit_count; i < count; i++) {
		const struct tide_hit hit = hits[i];
		hits[fresh] = hit;
		fresh += sweep->seen[hit.node] ^ 1U;
	}
	for (size_t i = 0; i < fresh; i++) {
		bool real = !sweep->seen[hits[i].node];
		if (real && steps > TIDE_EXACT_STEPS && !confirm(sweep, hits[i], &real))
			return false;
		if (!real)
			continue;
		uint32_t *found =
		    work_extend(sweep->search->work, sweep->found, sweep->count, sizeof(*found));
		if (found == NULL)
			return false;
		sweep->found = found;
		sweep->found[sweep->count++] = hits[i].node;
		sweep->seen[hits[i].node] = 1;
	}
	return true;
}

static enum outcome
run_out(struct sweep *sweep)
{
	const struct search *search = sweep->search;

	for (uint32_t steps = 1; sweep->tide->count > 0 && steps <= search->longest; steps++) {
		sweep->patience -= (int64_t)sweep->tide->count;
		if (!work_spend(search->work, 2 * sweep->tide->count))
			return OUTCOME_FAILED;
		if (sweep->patience < 0 ||
		    !search->scratch->kernel->tide(sweep->tide, &sweep->shore))
			return OUTCOME_DECLINED;
		if (!collect(sweep, steps))
			return OUTCOME_FAILED;
	}
	return OUTCOME_DONE;
}

static bool
list_hits(const struct sweep *sweep, struct hits *hits)
{
	const struct search *search = sweep->search;

	hits->each = WORK_NEW(search->work, struct hit, sweep->count);
	for (size_t i = 0; i < sweep->count && hits->each != NULL; i++) {
		const uint32_t length = trie_length(sweep->trie, sweep->found[i]);
		hits->each[hits->count] = (struct hit){ .node = sweep->found[i], .length = length };
		hits->count += search_allows(search, length);
	}
	return hits->each != NULL;
}

enum outcome
tide_search(const struct search *search, const struct trie *trie, struct hits *hits)
{
	const uint32_t cells = search->board->cells;
	const uint32_t starts = cells <= CROWDED_CELLS ? 1 : STARTS_AT_ONCE;
	struct wave *wave = &search->scratch->wave;
	enum outcome outcome = OUTCOME_DONE;

	/* Around a torus a path can meet itself from outside its window. */
	if (!wavefront_suits(search) || search->rules->wrap)
		return OUTCOME_DECLINED;
	if (!wave_prepare(wave, trie, search->work))
		return OUTCOME_FAILED;
	struct sweep sweep = { search, trie, .tide = wave->memory, .seen = wave->seen,
		.tracer = tracer_new(search),
		.patience = starts == 1 ? PATIENCE_IF_CROWDED : PATIENCE_AT_FIRST };
	if (sweep.tracer == NULL || !survey_shore(&sweep.shore, search, trie))
		return OUTCOME_FAILED;
	for (uint32_t cell = 0; cell < cells && outcome == OUTCOME_DONE; cell += starts) {
		start(&sweep, cell, cell + starts < cells ? cell + starts : cells);
		sweep.patience += (int64_t)starts * PATIENCE_A_CELL;
		outcome = run_out(&sweep);
	}
	for (size_t i = 0; i < sweep.count; i++)
		sweep.seen[sweep.found[i]] = 0;
	return outcome == OUTCOME_DONE && !list_hits(&sweep, hits) ? OUTCOME_FAILED : outcome;
}
