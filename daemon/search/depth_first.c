/*
 * The search keeps a shadow of the part of the trie that it visits, and closes a branch of it once
 * nothing below is left to find. That makes a large board cheaper with every cell. Where paths
 * score differently a word stays open, as a later path may beat it.
 */
#include "search/depth_first.h"

/*
 * Patience is spent on each step and earned by progress. It runs out on repetitive boards, where
 * countless paths lead towards a word that is not there.
 */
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
	const struct trie *trie;
	struct graph graph;
	struct hits *hits;
	bool paths;
	enum outcome outcome;
	int32_t steps, steps_allowed;
	uint32_t directions;
	uint32_t *entries; /* by cell: the symbols that may follow another tile; 0 while in use */
	struct worth *worths; /* by vertex, where paths differ */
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
	depth->steps_allowed -= taken;
	if (!work_spend(depth->search->work, (size_t)taken * STEP_EFFORT))
		return stop(depth, OUTCOME_FAILED);
	return depth->steps_allowed > 0 || stop(depth, OUTCOME_DECLINED);
}

static struct branch
branch_at(const struct depth *depth, uint32_t node, uint32_t length_before)
{
	const uint32_t all = depth->trie->nodes[node].children;
	const uint32_t length = length_before + (node != TRIE_ROOT && !(all & NODE_INSIDE_LETTER));
	const uint32_t going_on = length < depth->search->longest ? depth->graph.symbols : 0;
	const uint32_t wanted = length >= depth->search->rules->min ? NODE_WORD : 0;

	return (struct branch){ .open = all & (going_on | wanted),
		.children = all & (going_on | NODE_INSIDE_LETTER),
		.node = node,
		.length = length };
}

static bool
unfold(struct depth *depth, struct branch *branch)
{
	const struct node node = depth->trie->nodes[branch->node];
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

ALWAYS_INLINE bool
enter(struct depth *depth, struct branch *branch, const struct vertex *vertex, struct worth worth)
{
	for (uint32_t rest = vertex_symbols(vertex) & branch->open; rest != 0; rest &= rest - 1)
		if (!descend(depth, branch, bits_lowest(rest), vertex, worth))
			return false;
	return true;
}

ALWAYS_INLINE bool
enter_cell(struct depth *depth, struct branch *branch, uint32_t cell, struct worth worth)
{
	const uint32_t entry = depth->entries[cell], before = depth->path_length++;
	uint32_t head = cell;

	depth->path[before] = (uint16_t)cell;
	depth->entries[cell] = depth->search->rules->reuse ? entry : 0;
	do {
		const struct vertex *vertex = &depth->graph.vertices[head];
		if ((before == 0 || !vertex->first_only) &&
		    !enter(depth, branch, vertex,
		        depth->worths != NULL ? worth_join(worth, depth->worths[head]) : worth))
			return false;
		head = vertex->other;
	} while (head != 0);
	depth->entries[cell] = entry;
	depth->path_length = before;
	return true;
}

static bool
record(struct depth *depth, struct branch *branch, uint64_t worth)
{
	struct hits *hits = depth->hits;
	struct hit hit = { branch->node, branch->length, worth, { NULL, 0 } };

	if (branch->hit != 0 && worth <= hits->each[branch->hit - 1].worth)
		return true;
	if (depth->paths) {
		hit.path = (struct cells){ depth->path, depth->path_length };
		if (!cells_keep(&hit.path, depth->search->work))
			return stop(depth, OUTCOME_FAILED);
	}
	if (branch->hit != 0) {
		hits->each[branch->hit - 1] = hit;
		return true;
	}
	allow_more_steps(depth, STEPS_A_WORD);
	if (!hits_add(hits, hit, depth->search->work))
		return stop(depth, OUTCOME_FAILED);
	if (depth->search->paths_differ)
		branch->hit = (uint32_t)hits->count;
	else
		branch->open &= ~NODE_WORD;
	return true;
}

static bool
leave_cell(struct depth *depth, struct branch *branch, uint32_t cell, struct worth worth)
{
	const uint32_t *around = depth->search->grid->around[cell];
	const uint32_t open = branch->open & NODE_SYMBOLS;
	uint32_t moves = 0;

	/* A set first, and branches after: one misprediction rather than eight. */
	for (uint32_t d = 0; d < DIRECTIONS; d++)
		moves |= (uint32_t)((depth->entries[around[d]] & open) != 0) << d;
	for (moves &= depth->directions; moves != 0; moves &= moves - 1)
		if (!enter_cell(depth, branch, around[bits_lowest(moves)], worth))
			return false;
	return true;
}

/* The vertex has just led to the branch. */
static bool
arrive(struct depth *depth, struct branch *branch, const struct vertex *vertex, struct worth worth)
{
	if (--depth->steps < 0 && !check_steps(depth))
		return false;
	if (vertex->next != 0)
		return enter(depth, branch, &depth->graph.vertices[vertex->next], worth);
	if (branch->children & NODE_INSIDE_LETTER) /* a wildcard takes the whole letter */
		return enter(depth, branch, vertex, worth);
	if ((branch->open & NODE_WORD) && !record(depth, branch, worth_total(worth)))
		return false;
	return vertex->last_only || leave_cell(depth, branch, vertex->cell, worth);
}

static void
prepare_cell(struct depth *depth, uint32_t cell)
{
	const struct search *search = depth->search;
	uint32_t head = cell;

	do {
		const struct vertex *vertex = &depth->graph.vertices[head];
		depth->entries[cell] |= vertex->first_only ? 0 : vertex_symbols(vertex);
		if (depth->worths != NULL)
			depth->worths[head] = vertex->face == NULL
			    ? WORTH_NOTHING
			    : score_of_face(
			          search->rules, search->board->tiles[cell], vertex->face);
		head = vertex->other;
	} while (head != 0);
}

static bool
prepare(struct depth *depth)
{
	const struct search *search = depth->search;

	if (!graph_compile(&depth->graph, search, depth->trie))
		return false;
	depth->entries = WORK_ZEROED(search->work, uint32_t, search->board->cells + 1);
	if (search->paths_differ)
		depth->worths = WORK_NEW(search->work, struct worth, depth->graph.count);
	if (depth->entries == NULL || (search->paths_differ && depth->worths == NULL))
		return false;
	for (uint32_t cell = 0; cell < search->board->cells; cell++)
		prepare_cell(depth, cell);
	return true;
}

static bool
start_everywhere(struct depth *depth, struct branch *root, uint32_t directions)
{
	depth->directions = directions;
	for (uint32_t cell = 0; cell < depth->search->board->cells; cell++) {
		allow_more_steps(depth, STEPS_A_CELL);
		if (!enter_cell(depth, root, cell, WORTH_NOTHING))
			return false;
	}
	return check_steps(depth);
}

enum outcome
depth_first_search(
    const struct search *search, const struct trie *trie, bool paths, struct hits *hits)
{
	struct depth depth = { search, trie, .hits = hits, .paths = paths, .outcome = OUTCOME_DONE,
		.steps = STEPS_BETWEEN_CHECKS, .steps_allowed = STEPS_MOST };

	if (!prepare(&depth))
		return OUTCOME_FAILED;
	struct branch root = branch_at(&depth, TRIE_ROOT, 0);
	if (search->rules->moves != MOVES_LINE)
		start_everywhere(&depth, &root, bit32(DIRECTIONS) - 1);
	else
		for (uint32_t d = 0; d < DIRECTIONS && start_everywhere(&depth, &root, bit32(d));
		     d++)
			continue;
	return depth.outcome;
}
