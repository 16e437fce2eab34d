/*
 * The reach-set engine, which takes any board. The reach set of a word's beginning is the vertices
 * on which it can end: the neighbours of the last set that show its next symbol. Each trie node is
 * visited once, however many paths spell it. The sets forget a path's heading and the cells that it
 * has used. So they find every word, and under most rules some false ones, which the tracer drops.
 */
#include "search/search.h"
#include "search/trace.h"

/* ---- Following the sets ---- */

enum { BUCKETS = SYMBOL_ANY + 1, NODE_EFFORT = 20, VERTEX_EFFORT = 6 };

/* A reach set, in two parts: the vertices that have the last symbol, and the wildcards. */
struct set {
	const uint32_t *parts[2];
	uint32_t counts[2];
};

struct reach {
	const struct search *search;
	struct graph graph;
	reach_visitor *visit;
	void *context;
	uint32_t *gathered, gathered_count; /* the vertices that may come next */
	uint32_t *stamps, stamp;            /* by cell, so that each is gathered once */
	uint16_t *ends;
	uint32_t *by_depth[WORD_SYMBOLS_MAX + 1]; /* by depth: the gathered, in order of symbol */
};

/* Gathers the vertex if it shows one of the wanted symbols. */
static void
gather(struct reach *reach, uint32_t vertex, uint32_t shown, uint32_t wanted)
{
	reach->gathered[reach->gathered_count] = vertex;
	reach->gathered_count += (shown & wanted) != 0;
}

ALWAYS_INLINE void
gather_cell(struct reach *reach, uint32_t cell, uint32_t wanted, bool starts_word)
{
	uint32_t face = cell;

	do {
		const struct vertex *vertex = &reach->graph.vertices[face];
		gather(reach, face, starts_word ? vertex_symbols(vertex) : vertex->entry, wanted);
		face = vertex->other;
	} while (face != 0);
}

/* Gathers the vertices that may follow that one, and that show one of the node's children. */
static void
gather_after(struct reach *reach, uint32_t index, uint32_t children)
{
	const struct vertex *vertex = &reach->graph.vertices[index];
	const struct grid *grid = reach->search->grid;

	if (vertex->next != 0 || (children & NODE_INSIDE_LETTER)) {
		const uint32_t next = vertex->next != 0 ? vertex->next : index;
		gather(reach, next, vertex_symbols(&reach->graph.vertices[next]), children);
		return;
	}
	for (uint32_t d = 0; d < DIRECTIONS && !(vertex->traits & VERTEX_LAST_ONLY); d++) {
		const uint32_t cell = grid->around[vertex->cell][d];
		if (cell < grid->cells && (grid->directions & bit32(d)) &&
		    reach->stamps[cell] != reach->stamp) {
			reach->stamps[cell] = reach->stamp;
			gather_cell(reach, cell, children, false);
		}
	}
}

/* Shows the visitor a word, with the cells of the set on which a face ends. */
static bool
report(struct reach *reach, uint32_t node, uint32_t length, const struct set *set)
{
	uint32_t count = 0;

	for (uint32_t part = 0; part < 2; part++)
		for (uint32_t i = 0; i < set->counts[part]; i++) {
			const struct vertex *vertex = &reach->graph.vertices[set->parts[part][i]];
			if (vertex->next == 0)
				reach->ends[count++] = vertex->cell;
		}
	if (count == 0)
		return true;
	return reach->visit(
	    reach->context, (struct hit){ node, length }, (struct cells){ reach->ends, count });
}

/* A counting sort: the vertices of symbol s end up in sorted[starts[s]] to [starts[s + 1]]. */
static void
sort_gathered(const struct reach *reach, uint32_t *sorted, uint32_t *starts)
{
	const struct vertex *vertices = reach->graph.vertices;

	for (uint32_t i = 0; i < reach->gathered_count; i++)
		starts[vertices[reach->gathered[i]].symbol]++;
	for (uint32_t symbol = 1; symbol <= BUCKETS; symbol++)
		starts[symbol] += starts[symbol - 1];
	for (uint32_t i = reach->gathered_count; i-- > 0;)
		sorted[--starts[vertices[reach->gathered[i]].symbol]] = reach->gathered[i];
}

static bool arrive(
    struct reach *, uint32_t index, uint32_t depth, uint32_t length, const struct set *);

/* Hands the gathered vertices out to the node's children. */
static bool
spread(struct reach *reach, struct node node, uint32_t depth, uint32_t length)
{
	uint32_t starts[BUCKETS + 1] = { 0 };

	if (reach->gathered_count == 0)
		return true;
	if (reach->by_depth[depth] == NULL)
		reach->by_depth[depth] =
		    WORK_NEW(reach->search->work, uint32_t, reach->graph.count);
	const uint32_t *sorted = reach->by_depth[depth];
	if (sorted == NULL)
		return false;
	sort_gathered(reach, reach->by_depth[depth], starts);
	for (uint32_t rest = node.children & NODE_SYMBOLS; rest != 0; rest &= rest - 1) {
		const uint32_t symbol = bits_lowest(rest);
		const struct set set = { { sorted + starts[symbol], sorted + starts[SYMBOL_ANY] },
			{ starts[symbol + 1] - starts[symbol],
			    starts[BUCKETS] - starts[SYMBOL_ANY] } };
		if (set.counts[0] + set.counts[1] == 0)
			continue;
		if (!arrive(reach, node_child(node, symbol), depth + 1, length, &set))
			return false;
	}
	return true;
}

/* Visits a node whose reach set is not empty, and then its children. */
static bool
arrive(struct reach *reach, uint32_t index, uint32_t depth, uint32_t length, const struct set *set)
{
	const struct search *search = reach->search;
	const struct node node = reach->graph.trie->nodes[index];

	length += (node.children & NODE_INSIDE_LETTER) == 0;
	if (!work_spend(search->work,
	        NODE_EFFORT + (size_t)(set->counts[0] + set->counts[1]) * VERTEX_EFFORT))
		return false;
	if ((node.children & NODE_WORD) && length >= search->shortest) {
		if (!report(reach, index, length, set))
			return false;
	}
	if (length >= search->longest || (node.children & NODE_SYMBOLS) == 0)
		return true;
	reach->gathered_count = 0;
	reach->stamp++;
	for (uint32_t part = 0; part < 2; part++)
		for (uint32_t i = 0; i < set->counts[part]; i++)
			gather_after(reach, set->parts[part][i], node.children);
	return spread(reach, node, depth, length);
}

bool
reach_visit(
    const struct search *search, const struct graph *graph, reach_visitor *visit, void *context)
{
	struct reach reach = { search, *graph, .visit = visit, .context = context };
	const struct node root = graph->trie->nodes[TRIE_ROOT];

	reach.gathered = WORK_NEW(search->work, uint32_t, reach.graph.count + 1);
	reach.ends = WORK_NEW(search->work, uint16_t, reach.graph.count);
	reach.stamps = WORK_ZEROED(search->work, uint32_t, search->board->cells);
	if (reach.gathered == NULL || reach.ends == NULL || reach.stamps == NULL)
		return false;
	for (uint32_t cell = 0; cell < search->board->cells; cell++)
		if (search->start == ANY_CELL || search->start == cell)
			gather_cell(&reach, cell, root.children, true);
	return spread(&reach, root, 0, 0);
}

/* ---- Confirming the words ---- */

struct confirmer {
	const struct engine_input *input;
	struct tracer *tracer;
	struct hit_list list;
};

/* The sets prove a word only where a path may go back over itself. They never give its path. */
static bool
needs_tracer(const struct confirmer *confirmer)
{
	return hit_list_needs_path(&confirmer->list) ||
	    !grid_forgets_paths(confirmer->input->search->grid) ||
	    confirmer->input->search->through != ANY_CELL;
}

static bool
confirm(void *context, struct hit hit, struct cells ends)
{
	struct confirmer *confirmer = context;
	const struct engine_input *input = confirmer->input;
	struct work *work = input->search->work;
	struct trace trace;
	struct word word;

	if (!needs_tracer(confirmer))
		return hit_list_add(&confirmer->list, hit, (struct best_path){ 0 }, work);
	trie_spell(input->part->trie, hit.node, &word);
	if (!trace_best(confirmer->tracer, &word, &ends, &trace))
		return false;
	if (trace.steps == 0)
		return true;
	return hit_list_add(&confirmer->list, hit,
	    (struct best_path){ trace.worth, { trace.path, trace.steps } }, work);
}

bool
reach_accepts(const struct engine_input *input)
{
	(void)input;
	return true;
}

enum outcome
reach_run(const struct engine_input *input, struct hits *hits)
{
	const struct search *search = input->search;
	struct confirmer confirmer = { input, .list = engine_empty_list(input) };

	if (needs_tracer(&confirmer)) {
		confirmer.tracer = tracer_new(search);
		if (confirmer.tracer == NULL)
			return OUTCOME_FAILED;
	}
	if (!reach_visit(search, &input->graph, confirm, &confirmer))
		return OUTCOME_FAILED;
	if (!hits_from_list(hits, &confirmer.list, input->part, search))
		return OUTCOME_FAILED;
	return OUTCOME_DONE;
}
