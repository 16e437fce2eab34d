/*
 * The depth-first engine. It follows one path at a time, so it can take any tiles, and give paths.
 * It declines a repetitive board, where countless paths lead towards words that are not there.
 *
 * It keeps a copy of the part of the trie that it visits, and closes a branch of that once nothing
 * below is left to find. So a large board gets cheaper with every cell. Where paths score
 * differently a word stays open, as a later path may beat it.
 */
#include "search/search.h"

/*
 * The engine may take so many steps. Except in a trial, it earns more for each start cell and each
 * new word; and it never declines straight lines, which are few.
 */
enum {
	STEPS_MOST = 40000,
	STEPS_OF_TRIAL = 100000,
	STEPS_PER_CELL = 4000,
	STEPS_PER_WORD = 1000,
	STEP_EFFORT = 3,
	STEPS_BETWEEN_CHECKS = 2048,
};

/* The copy of one node of the trie. */
struct branch {
	uint32_t open;        /* the children still worth a visit, and NODE_WORD if it is wanted */
	uint32_t children;    /* those that the board can show, and the node's flags */
	struct branch *below; /* one for each of them; NULL until the first is visited */
	uint32_t node;
	uint32_t hit; /* where paths differ: the word's index in the list, plus one; or 0 */
	uint32_t length;
};

struct walker {
	const struct search *search;
	struct graph graph;
	struct hit_list list;
	bool must_finish, is_trial;
	enum outcome outcome;
	int32_t steps; /* until the next check */
	int32_t steps_allowed;
	uint32_t directions;
	uint32_t *entries; /* by cell: the symbols that may follow another tile; 0 while in use */
	uint16_t path[WORD_LETTERS_MAX];
	uint32_t path_length;
};

static bool arrive(struct walker *, struct branch *, const struct vertex *, struct worth);

/* Notes why the search ends. Returns false, which every caller passes up. */
static bool
stop(struct walker *walker, enum outcome outcome)
{
	walker->outcome = outcome;
	return false;
}

static void
allow_more_steps(struct walker *walker, int32_t amount)
{
	if (walker->is_trial)
		return;
	walker->steps_allowed = walker->steps_allowed < STEPS_MOST - amount
	    ? walker->steps_allowed + amount
	    : STEPS_MOST;
}

/* Spends the effort of the steps since the last check, and declines if they were too many. */
static bool
pay_for_steps(struct walker *walker)
{
	const int32_t taken = STEPS_BETWEEN_CHECKS - walker->steps;

	walker->steps = STEPS_BETWEEN_CHECKS;
	walker->steps_allowed -= walker->must_finish ? 0 : taken;
	if (!work_spend(walker->search->work, (size_t)taken * STEP_EFFORT))
		return stop(walker, OUTCOME_FAILED);
	if (walker->steps_allowed <= 0)
		return stop(walker, OUTCOME_DECLINED);
	return true;
}

static struct branch
branch_at(const struct walker *walker, uint32_t node, uint32_t length_before)
{
	const uint32_t all = walker->graph.trie->nodes[node].children;
	const uint32_t length = length_before + (node != TRIE_ROOT && !(all & NODE_INSIDE_LETTER));
	const uint32_t going_on = length < walker->search->longest ? walker->graph.symbols : 0;
	const uint32_t wanted = length >= walker->search->shortest ? NODE_WORD : 0;

	return (struct branch){ .open = all & (going_on | wanted),
		.children = all & (going_on | NODE_INSIDE_LETTER),
		.node = node,
		.length = length };
}

static bool
copy_children(struct walker *walker, struct branch *branch)
{
	const struct node node = walker->graph.trie->nodes[branch->node];
	const uint32_t symbols = branch->children & NODE_SYMBOLS;
	struct branch *below = WORK_NEW(walker->search->work, struct branch, bits_count(symbols));

	if (below == NULL)
		return stop(walker, OUTCOME_FAILED);
	branch->below = below;
	for (uint32_t rest = symbols; rest != 0; rest &= rest - 1)
		*below++ = branch_at(walker, node_child(node, bits_lowest(rest)), branch->length);
	return true;
}

/* Follows one symbol, which the branch has open, as shown by the vertex. */
ALWAYS_INLINE bool
descend(struct walker *walker, struct branch *branch, uint32_t symbol, const struct vertex *vertex,
    struct worth worth)
{
	if (branch->below == NULL) {
		if (!copy_children(walker, branch))
			return false;
	}
	struct branch *child = &branch->below[bits_rank(branch->children, symbol)];
	if (child->open != 0) {
		if (!arrive(walker, child, vertex, worth))
			return false;
	}
	branch->open &= ~(child->open == 0 ? bit32(symbol) : 0);
	return true;
}

/* Follows each of the symbols that the vertex shows, and that the branch has open. */
ALWAYS_INLINE bool
enter(struct walker *walker, struct branch *branch, const struct vertex *vertex, uint32_t shown,
    struct worth worth)
{
	for (uint32_t rest = shown & branch->open; rest != 0; rest &= rest - 1)
		if (!descend(walker, branch, bits_lowest(rest), vertex, worth))
			return false;
	return true;
}

/* Adds the cell to the path, and follows each of its faces. */
ALWAYS_INLINE bool
enter_cell(struct walker *walker, struct branch *branch, uint32_t cell, bool starts_word,
    struct worth worth)
{
	const uint32_t entry = walker->entries[cell], before = walker->path_length++;
	uint32_t face = cell;

	walker->path[before] = (uint16_t)cell;
	walker->entries[cell] = walker->search->grid->reuse ? entry : 0;
	do {
		const struct vertex *vertex = &walker->graph.vertices[face];
		const uint32_t shown = starts_word ? vertex_symbols(vertex) : vertex->entry;
		const struct worth *worths = walker->graph.worths;
		if (!enter(walker, branch, vertex, shown,
		        worths != NULL ? worth_join(worth, worths[face]) : worth))
			return false;
		face = vertex->other;
	} while (face != 0);
	walker->entries[cell] = entry;
	walker->path_length = before;
	return true;
}

/* Adds the branch's word to the hits, or gives its hit this path if that is better. */
static bool
record(struct walker *walker, struct branch *branch, uint64_t worth)
{
	struct hit_list *list = &walker->list;
	struct work *work = walker->search->work;
	const struct best_path path = { worth, { walker->path, walker->path_length } };

	if (!search_allows(walker->search, path.cells))
		return true;
	if (branch->hit != 0) {
		if (worth <= list->paths[branch->hit - 1].worth)
			return true;
		if (!hit_list_set_path(list, branch->hit - 1, path, work))
			return stop(walker, OUTCOME_FAILED);
		return true;
	}
	allow_more_steps(walker, STEPS_PER_WORD);
	if (!hit_list_add(list, (struct hit){ branch->node, branch->length }, path, work))
		return stop(walker, OUTCOME_FAILED);
	if (search_paths_differ(walker->search))
		branch->hit = (uint32_t)list->count;
	else
		branch->open &= ~NODE_WORD;
	return true;
}

/* Moves on to each neighbour that shows a symbol that the branch has open. */
static bool
leave_cell(
    struct walker *walker, struct branch *branch, const struct vertex *vertex, struct worth worth)
{
	const uint32_t *around = walker->search->grid->around[vertex->cell];
	const uint32_t open = branch->open & NODE_SYMBOLS;
	uint32_t moves = 0;

	/* Collecting the moves in a set first costs one mispredicted branch rather than eight. */
	for (uint32_t d = 0; d < DIRECTIONS; d++)
		moves |= (uint32_t)((walker->entries[around[d]] & open) != 0) << d;
	for (moves &= vertex->traits & VERTEX_LAST_ONLY ? 0 : walker->directions; moves != 0;
	     moves &= moves - 1)
		if (!enter_cell(walker, branch, around[bits_lowest(moves)], false, worth))
			return false;
	return true;
}

/* Goes on from a branch to which the vertex has just led. */
static bool
arrive(
    struct walker *walker, struct branch *branch, const struct vertex *vertex, struct worth worth)
{
	if (--walker->steps < 0) {
		if (!pay_for_steps(walker))
			return false;
	}
	/* A face goes on to its next symbol; a wildcard takes all the symbols of a letter. */
	if (vertex->next != 0 || (branch->children & NODE_INSIDE_LETTER)) {
		vertex = vertex->next != 0 ? &walker->graph.vertices[vertex->next] : vertex;
		return enter(walker, branch, vertex, vertex_symbols(vertex), worth);
	}
	if (branch->open & NODE_WORD) {
		if (!record(walker, branch, worth_total(worth)))
			return false;
	}
	return leave_cell(walker, branch, vertex, worth);
}

static bool
find_entries(struct walker *walker)
{
	const struct vertex *vertices = walker->graph.vertices;
	const uint32_t cells = walker->search->grid->cells;

	walker->entries = WORK_ZEROED(walker->search->work, uint32_t, cells + 1);
	if (walker->entries == NULL)
		return false;
	for (uint32_t cell = 0; cell < cells; cell++) {
		uint32_t face = cell;
		do
			walker->entries[cell] |= vertices[face].entry;
		while ((face = vertices[face].other) != 0);
	}
	return true;
}

static bool
start_everywhere(struct walker *walker, struct branch *root, uint32_t directions)
{
	walker->directions = directions;
	for (uint32_t cell = 0; cell < walker->search->grid->cells; cell++) {
		allow_more_steps(walker, STEPS_PER_CELL);
		if (walker->search->start != ANY_CELL && walker->search->start != cell)
			continue;
		if (!enter_cell(walker, root, cell, true, WORTH_NOTHING))
			return false;
	}
	return pay_for_steps(walker);
}

/* Where paths may turn freely and reuse cells, they are too many to follow one by one. */
bool
depth_first_accepts(const struct engine_input *input)
{
	return !grid_forgets_paths(input->search->grid);
}

enum outcome
depth_first_run(const struct engine_input *input, struct hits *hits)
{
	const struct grid *grid = input->search->grid;
	struct walker walker = { input->search, input->graph, engine_empty_list(input),
		input->must_finish || (grid->heading_count > 1 && !input->is_trial),
		input->is_trial, .steps = STEPS_BETWEEN_CHECKS,
		.steps_allowed = input->is_trial ? STEPS_OF_TRIAL : STEPS_MOST };

	if (!find_entries(&walker))
		return OUTCOME_FAILED;
	struct branch root = branch_at(&walker, TRIE_ROOT, 0);
	for (uint32_t i = 0; i < grid->heading_count; i++)
		if (!start_everywhere(&walker, &root, grid->headings[i].forwards))
			return walker.outcome;
	if (!hits_from_list(hits, &walker.list, input->part, input->search))
		return OUTCOME_FAILED;
	return OUTCOME_DONE;
}
