/*
 * The reach-set engine, which takes any board. The reach set of a word's beginning is the vertices
 * on which it can end: the neighbours of the last set that show its next symbol. Each trie node is
 * visited once, however many paths spell it. The sets forget a path's heading and the cells that it
 * has used. So they find every word, and under most rules some false ones, which the tracer drops.
 *
 * Where a path may turn freely and reuse cells, nothing is lost by forgetting. A set can then keep
 * the best walks to each vertex, and the tracer is not needed.
 */
#include <sys/param.h>

#include "base/sort.h"
#include "search/search.h"
#include "search/trace.h"

enum { BUCKETS = SYMBOL_ANY + 1, NODE_EFFORT = 20, VERTEX_EFFORT = 6, NODES_OF_TRIAL = 10000 };

/* A path that may meet itself: its last cell, and the walk before that. */
struct walk {
	struct worth worth;
	uint32_t before;
	uint16_t cell;
	bool is_through; /* it has the search's `through` cell, or there is none */
};

enum { EMPTY_WALK = 0 };

/* A member of a reach set. Its walk is EMPTY_WALK unless walks are kept. */
struct end {
	uint32_t vertex, walk;
};

/* A reach set, in two parts: the vertices that have the last symbol, and the wildcards. */
struct set {
	const struct end *parts[2];
	uint32_t counts[2];
};

/* An array that is used again and again, and grows as needed. */
struct room {
	void *each;
	size_t count, capacity;
};

/* How a cell has been entered from the latest set. */
struct entry {
	uint32_t stamp;
	uint64_t sums[2]; /* the best so far, plus one: of any walk, and of one that is through */
};

struct reach {
	const struct search *search;
	struct graph graph;
	reach_visitor *visit;
	void *context;
	struct hit_list *list; /* if walks are kept, the words go here and not to the visitor */
	bool is_trial;
	uint32_t nodes;       /* that have been visited */
	struct room gathered; /* of the ends that may come next */
	struct room walks;    /* a stack */
	struct room sources;
	struct entry *entries; /* by cell */
	uint32_t stamp;
	uint16_t *cells;                            /* room for those that are reported */
	struct room by_depth[WORD_SYMBOLS_MAX + 1]; /* the gathered, in order of symbol */
};

/* Makes room for so many more elements. */
static bool
reserve(struct room *room, size_t more, size_t size, struct work *work)
{
	if (room->count + more <= room->capacity)
		return true;
	room->capacity = 2 * room->count + more + room->capacity;
	room->each = work_resize(work, room->each, room->count, room->capacity, size);
	return room->each != NULL;
}

static struct walk *
walk_at(const struct reach *reach, uint32_t index)
{
	return (struct walk *)reach->walks.each + index;
}

/* ---- Gathering the next set ---- */

/* Gathers the end if its vertex shows one of the wanted symbols. */
static void
gather(struct reach *reach, struct end end, uint32_t shown, uint32_t wanted)
{
	((struct end *)reach->gathered.each)[reach->gathered.count] = end;
	reach->gathered.count += (shown & wanted) != 0;
}

/* Returns a walk that goes on from that one, onto the face. */
static uint32_t
lengthen(struct reach *reach, uint32_t before, uint32_t face)
{
	const uint16_t cell = reach->graph.vertices[face].cell;
	struct walk walk = { walk_at(reach, before)->worth, before, cell,
		walk_at(reach, before)->is_through || cell == reach->search->through };

	if (search_paths_differ(reach->search))
		walk.worth = worth_join(walk.worth, reach->graph.worths[face]);
	*walk_at(reach, (uint32_t)reach->walks.count) = walk;
	return (uint32_t)reach->walks.count++;
}

ALWAYS_INLINE void
gather_cell(struct reach *reach, uint32_t cell, uint32_t walk, uint32_t wanted, bool starts_word)
{
	uint32_t face = cell;

	do {
		const struct vertex *vertex = &reach->graph.vertices[face];
		const uint32_t shown = starts_word ? vertex_symbols(vertex) : vertex->entry;
		struct end end = { face, EMPTY_WALK };
		if (reach->list != NULL && (shown & wanted) != 0)
			end.walk = lengthen(reach, walk, face);
		gather(reach, end, shown, wanted);
		face = vertex->other;
	} while (face != 0);
}

/*
 * Whether the walk may do better from the cell than all that have entered it. They come in the
 * order of their products, the greatest first, so it needs a greater sum.
 */
ALWAYS_INLINE bool
enter_if_better(struct reach *reach, uint32_t cell, struct walk walk)
{
	struct entry *entry = &reach->entries[cell];
	const uint64_t sum = walk.worth.sum + 1;

	if (entry->stamp != reach->stamp)
		*entry = (struct entry){ .stamp = reach->stamp };
	else if (sum <= entry->sums[walk.is_through])
		return false;
	entry->sums[walk.is_through] = sum;
	entry->sums[false] = MAX(entry->sums[false], sum);
	return true;
}

/* Makes room to gather every face of so many cells. */
static bool
reserve_cells(struct reach *reach, size_t cells)
{
	struct work *work = reach->search->work;

	if (!reserve(&reach->gathered, cells * TILE_FACES_MAX, sizeof(struct end), work))
		return false;
	return reserve(&reach->walks, cells * TILE_FACES_MAX, sizeof(struct walk), work);
}

/* Gathers the vertices that may follow that end, and that show one of the node's children. */
static bool
gather_after(struct reach *reach, struct end end, uint32_t children)
{
	const struct vertex *vertex = &reach->graph.vertices[end.vertex];
	const struct grid *grid = reach->search->grid;
	const struct walk walk = *walk_at(reach, end.walk);

	if (!reserve_cells(reach, DIRECTIONS))
		return false;
	if (vertex->next != 0 || (children & NODE_INSIDE_LETTER)) {
		end.vertex = vertex->next != 0 ? vertex->next : end.vertex;
		gather(reach, end, vertex_symbols(&reach->graph.vertices[end.vertex]), children);
		return true;
	}
	for (uint32_t d = 0; d < DIRECTIONS && !(vertex->traits & VERTEX_LAST_ONLY); d++) {
		const uint32_t cell = grid->around[vertex->cell][d];
		if (cell == grid->cells || (grid->directions & bit32(d)) == 0)
			continue;
		if (enter_if_better(reach, cell, walk))
			gather_cell(reach, cell, end.walk, children, false);
	}
	return true;
}

struct source {
	struct worth worth;
	struct end end;
};

/* The greatest product first, and then the greatest sum. No two are equal. */
static int
compare_sources(const void *a, const void *b)
{
	const struct source *first = a, *second = b;

	if (first->worth.product != second->worth.product)
		return first->worth.product > second->worth.product ? -1 : 1;
	if (first->worth.sum != second->worth.sum)
		return first->worth.sum > second->worth.sum ? -1 : 1;
	return first->end.walk < second->end.walk ? -1 : 1;
}

/* Gathers after each end of the set, in the order that enter_if_better() needs. */
static bool
gather_after_best(struct reach *reach, const struct set *set, uint32_t children)
{
	struct work *work = reach->search->work;
	size_t count = 0;

	if (!reserve(&reach->sources, set->counts[0] + set->counts[1], sizeof(struct source), work))
		return false;
	struct source *sources = reach->sources.each;
	for (uint32_t part = 0; part < 2; part++)
		for (const struct end *end = set->parts[part];
		     end < set->parts[part] + set->counts[part]; end++)
			sources[count++] =
			    (struct source){ walk_at(reach, end->walk)->worth, *end };
	if (!sort_within(work, sources, count, sizeof(*sources), compare_sources))
		return false;
	for (size_t i = 0; i < count; i++)
		if (!gather_after(reach, sources[i].end, children))
			return false;
	return true;
}

static bool
gather_after_set(struct reach *reach, const struct set *set, uint32_t children)
{
	reach->gathered.count = 0;
	reach->stamp++;
	if (reach->list != NULL && search_paths_differ(reach->search))
		return gather_after_best(reach, set, children);
	for (uint32_t part = 0; part < 2; part++)
		for (uint32_t i = 0; i < set->counts[part]; i++)
			if (!gather_after(reach, set->parts[part][i], children))
				return false;
	return true;
}

/* ---- Reporting a word ---- */

/* Shows the visitor a word, with the cells of the set on which a face ends. */
static bool
report_ends(struct reach *reach, struct hit hit, const struct set *set)
{
	uint32_t count = 0;

	for (uint32_t part = 0; part < 2; part++)
		for (uint32_t i = 0; i < set->counts[part]; i++) {
			const struct vertex *vertex =
			    &reach->graph.vertices[set->parts[part][i].vertex];
			if (vertex->next == 0)
				reach->cells[count++] = vertex->cell;
		}
	if (count == 0)
		return true;
	return reach->visit(reach->context, hit, (struct cells){ reach->cells, count });
}

/* Adds the word to the list, with the best of the set's walks that count. */
static bool
report_best_walk(struct reach *reach, struct hit hit, const struct set *set)
{
	uint16_t cells[WORD_LETTERS_MAX];
	uint32_t best = EMPTY_WALK, count = 0;
	uint64_t worth = 0;

	for (uint32_t part = 0; part < 2; part++)
		for (const struct end *end = set->parts[part];
		     end < set->parts[part] + set->counts[part]; end++) {
			const struct walk *walk = walk_at(reach, end->walk);
			if (reach->graph.vertices[end->vertex].next != 0 || !walk->is_through)
				continue;
			if (best == EMPTY_WALK || worth_total(walk->worth) > worth) {
				best = end->walk;
				worth = worth_total(walk->worth);
			}
		}
	for (uint32_t at = best; at != EMPTY_WALK; at = walk_at(reach, at)->before)
		cells[WORD_LETTERS_MAX - ++count] = walk_at(reach, at)->cell;
	if (count == 0)
		return true;
	return hit_list_add(reach->list, hit,
	    (struct best_path){ worth, { cells + WORD_LETTERS_MAX - count, count } },
	    reach->search->work);
}

/* ---- Following the trie ---- */

/* A counting sort: the ends of symbol s end up in sorted[starts[s]] to [starts[s + 1]]. */
static void
sort_gathered(const struct reach *reach, struct end *sorted, uint32_t *starts)
{
	const struct vertex *vertices = reach->graph.vertices;
	const struct end *gathered = reach->gathered.each;

	for (size_t i = 0; i < reach->gathered.count; i++)
		starts[vertices[gathered[i].vertex].symbol]++;
	for (uint32_t symbol = 1; symbol <= BUCKETS; symbol++)
		starts[symbol] += starts[symbol - 1];
	for (size_t i = reach->gathered.count; i-- > 0;)
		sorted[--starts[vertices[gathered[i].vertex].symbol]] = gathered[i];
}

static bool arrive(
    struct reach *, uint32_t index, uint32_t depth, uint32_t length, const struct set *);

/* Hands the gathered ends out to the node's children. */
static bool
spread(struct reach *reach, struct node node, uint32_t depth, uint32_t length)
{
	uint32_t starts[BUCKETS + 1] = { 0 };

	if (reach->gathered.count == 0)
		return true;
	if (!reserve(&reach->by_depth[depth], reach->gathered.count, sizeof(struct end),
	        reach->search->work))
		return false;
	struct end *sorted = reach->by_depth[depth].each;
	sort_gathered(reach, sorted, starts);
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

static bool
has_lost_trial(const struct reach *reach)
{
	return reach->is_trial && reach->nodes > NODES_OF_TRIAL;
}

/* Visits a node whose reach set is not empty, and then its children. */
static bool
arrive(struct reach *reach, uint32_t index, uint32_t depth, uint32_t length, const struct set *set)
{
	const struct search *search = reach->search;
	const struct node node = reach->graph.trie->nodes[index];
	const size_t walks = reach->walks.count;

	length += (node.children & NODE_INSIDE_LETTER) == 0;
	reach->nodes++;
	if (has_lost_trial(reach))
		return false;
	if (!work_spend(search->work,
	        NODE_EFFORT + (size_t)(set->counts[0] + set->counts[1]) * VERTEX_EFFORT))
		return false;
	if ((node.children & NODE_WORD) && length >= search->shortest) {
		const struct hit hit = { index, length };
		if (!(reach->list != NULL ? report_best_walk : report_ends)(reach, hit, set))
			return false;
	}
	if (length >= search->longest || (node.children & NODE_SYMBOLS) == 0)
		return true;
	if (!gather_after_set(reach, set, node.children))
		return false;
	if (!spread(reach, node, depth, length))
		return false;
	reach->walks.count = walks;
	return true;
}

/* The caller has set the members up to `is_trial`. */
static bool
follow_trie(struct reach *reach)
{
	const struct search *search = reach->search;
	const struct node root = reach->graph.trie->nodes[TRIE_ROOT];

	reach->cells = WORK_NEW(search->work, uint16_t, reach->graph.count);
	reach->entries = WORK_ZEROED(search->work, struct entry, search->board->cells);
	if (reach->cells == NULL || reach->entries == NULL || !reserve_cells(reach, 1))
		return false;
	*walk_at(reach, EMPTY_WALK) =
	    (struct walk){ WORTH_NOTHING, .is_through = search->through == ANY_CELL };
	reach->walks.count = 1;
	for (uint32_t cell = 0; cell < search->board->cells; cell++) {
		if (!reserve_cells(reach, 1))
			return false;
		if (search->start == ANY_CELL || search->start == cell)
			gather_cell(reach, cell, EMPTY_WALK, root.children, true);
	}
	return spread(reach, root, 0, 0);
}

bool
reach_visit(
    const struct search *search, const struct graph *graph, reach_visitor *visit, void *context)
{
	return follow_trie(&(struct reach){ search, *graph, .visit = visit, .context = context });
}

/* ---- The engine ---- */

struct confirmer {
	const struct engine_input *input;
	struct tracer *tracer;
	struct hit_list list;
};

static bool
confirm(void *context, struct hit hit, struct cells ends)
{
	struct confirmer *confirmer = context;
	const struct engine_input *input = confirmer->input;
	struct trace trace;
	struct word word;

	trie_spell(input->graph.trie, hit.node, &word);
	if (!trace_best(confirmer->tracer, &word, &ends, &trace))
		return false;
	if (trace.steps == 0)
		return true;
	return hit_list_add(&confirmer->list, hit,
	    (struct best_path){ trace.worth, { trace.path, trace.steps } }, input->search->work);
}

/* The tracer may take any time for one word, so a trial cannot have it. */
bool
reach_accepts(const struct engine_input *input)
{
	return !input->is_trial || grid_forgets_paths(input->search->grid);
}

enum outcome
reach_run(const struct engine_input *input, struct hits *hits)
{
	const struct search *search = input->search;
	struct confirmer confirmer = { input, .list = engine_empty_list(input) };
	struct reach reach = { search, input->graph, confirm, .context = &confirmer,
		.is_trial = input->is_trial };

	if (grid_forgets_paths(search->grid)) {
		reach.list = &confirmer.list;
	} else {
		confirmer.tracer = tracer_new(search);
		if (confirmer.tracer == NULL)
			return OUTCOME_FAILED;
	}
	if (!follow_trie(&reach))
		return has_lost_trial(&reach) ? OUTCOME_DECLINED : OUTCOME_FAILED;
	if (!hits_from_list(hits, &confirmer.list, input->part, search))
		return OUTCOME_FAILED;
	return OUTCOME_DONE;
}
