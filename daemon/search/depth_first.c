/*
 * The search keeps a shadow of the part of the trie that it visits, and closes a branch of it once
 * nothing below is left to find. That makes a large board cheaper with every cell. Where paths
 * score differently a word stays open, as a later path may beat it.
 */
#include "search/depth_first.h"

/* The search is allowed so many steps, and more for each start cell and each word that it finds. */
enum {
	STEPS_MOST = 40000,
	STEPS_A_CELL = 4000,
	STEPS_A_WORD = 1000,
	STEP_EFFORT = 3,
	STEPS_BETWEEN_CHECKS = 2048,
};

struct branch {
	uint32_t open;        /* the children still worth a visit, and NODE_WORD if it is wanted */
	uint32_t children;    /* those that the board can show, and the node's flags */
	struct branch *below; /* one for each of them; NULL until the first is visited */
	uint32_t node;
	uint32_t hit; /* its index plus one, once found, where paths differ */
	uint32_t length;
};

struct depth {
	const struct search *search;
	struct graph graph;
	struct hit_list list;
	bool must_finish;
	enum outcome outcome;
	int32_t steps, steps_allowed;
	uint32_t directions;
	uint32_t *entries; /* by cell: the symbols that may follow another tile; 0 while in use */
	uint16_t path[WORD_LETTERS_MAX];
	uint32_t path_length;
};

static bool arrive(struct depth *, struct branch *, const struct vertex *, struct worth);

static bool
stop(struct depth *depth, enum outcome outcome)
{
	depth->outcome = outcome;
	return false;
}

static void
allow_more_steps(struct depth *depth, int32_t amount)
{
	depth->steps_allowed =
	    depth->steps_allowed < STEPS_MOST - amount ? depth->steps_allowed + amount : STEPS_MOST;
}

static bool
check_steps(struct depth *depth)
{
	const int32_t taken = STEPS_BETWEEN_CHECKS - depth->steps;

	depth->steps = STEPS_BETWEEN_CHECKS;
	depth->steps_allowed -= depth->must_finish ? 0 : taken;
	if (!work_spend(depth->search->work, (size_t)taken * STEP_EFFORT))
		return stop(depth, OUTCOME_FAILED);
	return depth->steps_allowed > 0 || stop(depth, OUTCOME_DECLINED);
}

static struct branch
branch_at(const struct depth *depth, uint32_t node, uint32_t length_before)
{
	const uint32_t all = depth->graph.trie->nodes[node].children;
	const uint32_t length = length_before + (node != TRIE_ROOT && !(all & NODE_INSIDE_LETTER));
	const uint32_t going_on = length < depth->search->longest ? depth->graph.symbols : 0;
	const uint32_t wanted = length >= depth->search->shortest ? NODE_WORD : 0;

	return (struct branch){ .open = all & (going_on | wanted),
		.children = all & (going_on | NODE_INSIDE_LETTER),
		.node = node,
		.length = length };
}

static bool
unfold(struct depth *depth, struct branch *branch)
{
	const struct node node = depth->graph.trie->nodes[branch->node];
	const uint32_t symbols = branch->children & NODE_SYMBOLS;
	struct branch *below = WORK_NEW(depth->search->work, struct branch, bits_count(symbols));

	if (below == NULL)
		return stop(depth, OUTCOME_FAILED);
	branch->below = below;
	for (uint32_t rest = symbols; rest != 0; rest &= rest - 1)
		*below++ = branch_at(depth, node_child(node, bits_lowest(rest)), branch->length);
	return true;
}

/* Follows one symbol, which the branch has open, as shown by the vertex. */
ALWAYS_INLINE bool
descend(struct depth *depth, struct branch *branch, uint32_t symbol, const struct vertex *vertex,
    struct worth worth)
{
	if (branch->below == NULL && !unfold(depth, branch))
		return false;
	struct branch *child = &branch->below[bits_rank(branch->children, symbol)];
	if (child->open != 0 && !arrive(depth, child, vertex, worth))
		return false;
	branch->open &= ~(child->open == 0 ? bit32(symbol) : 0);
	return true;
}

/* Follows each of the symbols that the vertex shows, and that the branch has open. */
ALWAYS_INLINE bool
enter(struct depth *depth, struct branch *branch, const struct vertex *vertex, uint32_t shown,
    struct worth worth)
{
	for (uint32_t rest = shown & branch->open; rest != 0; rest &= rest - 1)
		if (!descend(depth, branch, bits_lowest(rest), vertex, worth))
			return false;
	return true;
}

ALWAYS_INLINE bool
enter_cell(
    struct depth *depth, struct branch *branch, uint32_t cell, bool starts_word, struct worth worth)
{
	const uint32_t entry = depth->entries[cell], before = depth->path_length++;
	uint32_t face = cell;

	depth->path[before] = (uint16_t)cell;
	depth->entries[cell] = depth->search->grid->reuse ? entry : 0;
	do {
		const struct vertex *vertex = &depth->graph.vertices[face];
		if (!enter(depth, branch, vertex,
		        starts_word ? vertex_symbols(vertex) : vertex->entry,
		        depth->graph.worths != NULL ? worth_join(worth, depth->graph.worths[face])
		                                    : worth))
			return false;
		face = vertex->other;
	} while (face != 0);
	depth->entries[cell] = entry;
	depth->path_length = before;
	return true;
}

static bool
record(struct depth *depth, struct branch *branch, uint64_t worth)
{
	struct hit_list *list = &depth->list;
	struct work *work = depth->search->work;
	const struct best_path path = { worth, { depth->path, depth->path_length } };

	if (!search_allows(depth->search, path.cells))
		return true;
	if (branch->hit != 0)
		return worth <= list->paths[branch->hit - 1].worth ||
		    hit_list_set_path(list, branch->hit - 1, path, work) ||
		    stop(depth, OUTCOME_FAILED);
	allow_more_steps(depth, STEPS_A_WORD);
	if (!hit_list_add(list, (struct hit){ branch->node, branch->length }, path, work))
		return stop(depth, OUTCOME_FAILED);
	if (search_paths_differ(depth->search))
		branch->hit = (uint32_t)list->count;
	else
		branch->open &= ~NODE_WORD;
	return true;
}

static bool
leave_cell(
    struct depth *depth, struct branch *branch, const struct vertex *vertex, struct worth worth)
{
	const uint32_t *around = depth->search->grid->around[vertex->cell];
	const uint32_t open = branch->open & NODE_SYMBOLS;
	uint32_t moves = 0;

	/* A set first, and branches after: one misprediction rather than eight. */
	for (uint32_t d = 0; d < DIRECTIONS; d++)
		moves |= (uint32_t)((depth->entries[around[d]] & open) != 0) << d;
	for (moves &= vertex->traits & VERTEX_LAST_ONLY ? 0 : depth->directions; moves != 0;
	     moves &= moves - 1)
		if (!enter_cell(depth, branch, around[bits_lowest(moves)], false, worth))
			return false;
	return true;
}

/* The vertex has just led to the branch. */
static bool
arrive(struct depth *depth, struct branch *branch, const struct vertex *vertex, struct worth worth)
{
	if (--depth->steps < 0 && !check_steps(depth))
		return false;
	/* A face goes on to its next symbol; a wildcard takes all the symbols of a letter. */
	if (vertex->next != 0 || (branch->children & NODE_INSIDE_LETTER)) {
		vertex = vertex->next != 0 ? &depth->graph.vertices[vertex->next] : vertex;
		return enter(depth, branch, vertex, vertex_symbols(vertex), worth);
	}
	if ((branch->open & NODE_WORD) && !record(depth, branch, worth_total(worth)))
		return false;
	return leave_cell(depth, branch, vertex, worth);
}

static bool
find_entries(struct depth *depth)
{
	const struct vertex *vertices = depth->graph.vertices;
	const uint32_t cells = depth->search->grid->cells;

	depth->entries = WORK_ZEROED(depth->search->work, uint32_t, cells + 1);
	for (uint32_t cell = 0; cell < cells && depth->entries != NULL; cell++) {
		uint32_t face = cell;
		do
			depth->entries[cell] |= vertices[face].entry;
		while ((face = vertices[face].other) != 0);
	}
	return depth->entries != NULL;
}

static bool
start_everywhere(struct depth *depth, struct branch *root, uint32_t directions)
{
	depth->directions = directions;
	for (uint32_t cell = 0; cell < depth->search->grid->cells; cell++) {
		allow_more_steps(depth, STEPS_A_CELL);
		if ((depth->search->start == ANY_CELL || depth->search->start == cell) &&
		    !enter_cell(depth, root, cell, true, WORTH_NOTHING))
			return false;
	}
	return check_steps(depth);
}

/* Where paths may wander over the same cells for ever, their number is hopeless from the start. */
bool
depth_first_accepts(const struct engine_input *input)
{
	return !grid_forgets_paths(input->search->grid);
}

enum outcome
depth_first_run(const struct engine_input *input, struct hits *hits)
{
	const struct grid *grid = input->search->grid;
	struct depth depth = { input->search, input->graph, engine_empty_list(input),
		input->must_finish, .steps = STEPS_BETWEEN_CHECKS, .steps_allowed = STEPS_MOST };

	if (!find_entries(&depth))
		return OUTCOME_FAILED;
	struct branch root = branch_at(&depth, TRIE_ROOT, 0);
	for (uint32_t i = 0; i < grid->heading_count; i++)
		if (!start_everywhere(&depth, &root, grid->headings[i].forwards))
			return depth.outcome;
	return hits_from_list(hits, &depth.list, input->part, input->search) ? OUTCOME_DONE
	                                                                     : OUTCOME_FAILED;
}
