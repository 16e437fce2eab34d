#include "search/reach.h"

#include "search/trace/trace.h"

enum { BUCKETS = SYMBOL_ANY + 1, NODE_EFFORT = 20, VERTEX_EFFORT = 6 };

/* The vertices that show a prefix's last symbol: those that have it, and the wildcards. */
struct set {
	const uint32_t *parts[2];
	uint32_t counts[2];
};

struct reach {
	const struct search *search;
	const struct trie *trie;
	struct graph graph;
	reach_visitor *visit;
	void *context;
	uint32_t *gathered, gathered_count; /* the vertices that may come next */
	uint32_t *stamps, stamp;            /* by cell, so that each is gathered once */
	uint16_t *ends;
	uint32_t *by_depth[WORD_SYMBOLS_MAX + 1]; /* by depth: the gathered, in order of symbol */
};

static void
gather(struct reach *reach, uint32_t vertex, uint32_t wanted)
{
	reach->gathered[reach->gathered_count] = vertex;
	reach->gathered_count += (vertex_symbols(&reach->graph.vertices[vertex]) & wanted) != 0;
}

static void
gather_cell(struct reach *reach, uint32_t cell, uint32_t wanted, bool first)
{
	uint32_t head = cell;

	do {
		if (first || !reach->graph.vertices[head].first_only)
			gather(reach, head, wanted);
		head = reach->graph.vertices[head].other;
	} while (head != 0);
}

static void
gather_after(struct reach *reach, uint32_t index, uint32_t children)
{
	const struct vertex *vertex = &reach->graph.vertices[index];
	const struct grid *grid = reach->search->grid;

	if (vertex->next != 0 || (children & NODE_INSIDE_LETTER)) {
		gather(reach, vertex->next != 0 ? vertex->next : index, children);
		return;
	}
	for (uint32_t d = 0; d < DIRECTIONS && !vertex->last_only; d++) {
		const uint32_t cell = grid->around[vertex->cell][d];
		if (cell < grid->cells && reach->stamps[cell] != reach->stamp) {
			reach->stamps[cell] = reach->stamp;
			gather_cell(reach, cell, children, false);
		}
	}
}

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
	return count == 0 ||
	    reach->visit(reach->context, node, length, (struct cells){ reach->ends, count });
}

/* A counting sort: afterwards, the vertices of symbol s are sorted[starts[s]] to [starts[s + 1]].
 */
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
		if (set.counts[0] + set.counts[1] > 0 &&
		    !arrive(reach, node_child(node, symbol), depth + 1, length, &set))
			return false;
	}
	return true;
}

static bool
arrive(struct reach *reach, uint32_t index, uint32_t depth, uint32_t length, const struct set *set)
{
	const struct search *search = reach->search;
	const struct node node = reach->trie->nodes[index];

	length += (node.children & NODE_INSIDE_LETTER) == 0;
	if (!work_spend(search->work,
	        NODE_EFFORT + (size_t)(set->counts[0] + set->counts[1]) * VERTEX_EFFORT))
		return false;
	if ((node.children & NODE_WORD) && length >= search->rules->min &&
	    !report(reach, index, length, set))
		return false;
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
    const struct search *search, const struct trie *trie, reach_visitor *visit, void *context)
{
	struct reach reach = { search, trie, .visit = visit, .context = context };
	const struct node root = trie->nodes[TRIE_ROOT];

	if (!graph_compile(&reach.graph, search, trie))
		return false;
	reach.gathered = WORK_NEW(search->work, uint32_t, reach.graph.count + 1);
	reach.ends = WORK_NEW(search->work, uint16_t, reach.graph.count);
	reach.stamps = WORK_ZEROED(search->work, uint32_t, search->board->cells);
	if (reach.gathered == NULL || reach.ends == NULL || reach.stamps == NULL)
		return false;
	for (uint32_t cell = 0; cell < search->board->cells; cell++)
		gather_cell(&reach, cell, root.children, true);
	return spread(&reach, root, 0, 0);
}

struct confirmer {
	const struct trie *trie;
	struct tracer *tracer; /* NULL where the sets are proof enough */
	struct hits *hits;
	struct work *work;
	bool paths;
};

static bool
confirm(void *context, uint32_t node, uint32_t length, struct cells ends)
{
	const struct confirmer *confirmer = context;
	struct hit hit = { .node = node, .length = length };
	struct trace trace;
	struct word word;

	if (confirmer->tracer != NULL) {
		trie_spell(confirmer->trie, node, &word);
		if (!trace_best(confirmer->tracer, &word, &ends, &trace))
			return false;
		if (trace.steps == 0)
			return true;
		hit.worth = trace.worth;
		hit.path = (struct cells){ trace.path, confirmer->paths ? trace.steps : 0 };
		if (!cells_keep(&hit.path, confirmer->work))
			return false;
	}
	return hits_add(confirmer->hits, hit, confirmer->work);
}

bool
reach_search(const struct search *search, const struct trie *trie, bool paths, struct hits *hits)
{
	struct confirmer confirmer = { trie, NULL, hits, search->work, paths };

	if (paths || search->paths_differ || !search->rules->reuse ||
	    search->rules->moves == MOVES_LINE) {
		confirmer.tracer = tracer_new(search);
		if (confirmer.tracer == NULL)
			return false;
	}
	return reach_visit(search, trie, confirm, &confirmer);
}
