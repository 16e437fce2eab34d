/* Follows a word through a small board's sets of vertices, to get its cells or its path. */
#include "search/set_paths.h"

/* ---- The cells of all of a word's paths ---- */

enum { STEPS_MOST = 20000, STEP_EFFORT = 3, SYMBOL_EFFORT = 10 };

struct walker {
	const struct vertex_sets *sets;
	struct symbols word;

	/* By symbol of the word: where it can lie, and the cells where it or a later one can. */
	uint64_t *places, *cells_ahead;
	struct word_cells found;
	uint64_t sought; /* the cells that are worth a search, once a path's start is known */
	int32_t steps_left;
};

/* Which of the word's symbols comes after the vertex. A wildcard takes all those of a letter. */
ALWAYS_INLINE uint32_t
symbol_after(const struct walker *walker, uint32_t vertex, uint32_t at)
{
	const struct alphabet *alphabet = &walker->sets->graph->trie->alphabet;

	if (walker->sets->symbol[vertex] != SYMBOL_ANY || alphabet_is_narrow(alphabet))
		return at + 1;
	if (alphabet_has_short_codes(alphabet))
		return at + 1 + alphabet_is_shared(alphabet, walker->word.each[at]);
	return at +
	    code_length(
	        alphabet_decode(alphabet, walker->word.each + at, walker->word.count - at)->code);
}

/*
 * Working back from the word's end, finds the vertices from which the rest can be spelt. It does
 * not check whether a cell is used twice.
 */
static void
find_places(struct walker *walker)
{
	const struct vertex_sets *sets = walker->sets;
	const uint32_t count = walker->word.count;

	walker->places[count - 1] = sets->showing[walker->word.each[count - 1]] & ~sets->inner;
	for (uint32_t at = count - 1; at-- > 0;) {
		uint64_t places = 0;
		for (uint64_t rest = sets->showing[walker->word.each[at]]; rest != 0;
		     rest &= rest - 1) {
			const uint32_t vertex = bits_lowest(rest);
			const uint32_t after = symbol_after(walker, vertex, at);
			places |= (uint64_t)(after >= count ||
			              (sets->next[vertex] & walker->places[after]) != 0)
			    << vertex;
		}
		walker->places[at] = places;
	}
}

/* Working on from the word's start, keeps only the places that a path can come to. */
static void
narrow_places(struct walker *walker)
{
	const struct vertex_sets *sets = walker->sets;
	const uint32_t count = walker->word.count;
	uint64_t *reached = walker->cells_ahead;

	memset(reached, 0, (count + 1) * sizeof(*reached));
	reached[0] = sets->starts;
	for (uint32_t at = 0; at < count; at++) {
		walker->places[at] &= reached[at];
		for (uint64_t rest = walker->places[at]; rest != 0; rest &= rest - 1)
			reached[symbol_after(walker, bits_lowest(rest), at)] |=
			    sets->next[bits_lowest(rest)];
	}
	walker->cells_ahead[count] = 0;
	for (uint32_t at = count; at-- > 0;)
		walker->cells_ahead[at] =
		    walker->cells_ahead[at + 1] | vertex_sets_cells(sets, walker->places[at]);
}

/* Follows every path that could still add a start or a cell to those that are found. */
static void
explore(struct walker *walker, uint32_t at, uint64_t moves, struct word_cells path)
{
	const struct vertex_sets *sets = walker->sets;
	struct word_cells *found = &walker->found;

	for (moves &= walker->places[at]; moves != 0; moves &= moves - 1) {
		if (walker->steps_left-- <= 0)
			return;
		const uint32_t vertex = bits_lowest(moves);
		const uint32_t after = symbol_after(walker, vertex, at);
		const uint64_t cell = bit(sets->graph->vertices[vertex].cell);
		const struct word_cells longer = { at == 0 ? cell : path.starts, path.uses | cell };
		if (longer.uses == path.uses && (sets->tails & bit(vertex)) == 0)
			continue; /* the path has used the cell already */
		const uint64_t new_starts = longer.starts & ~found->starts;
		const uint64_t new_cells =
		    (longer.uses | walker->cells_ahead[after]) & walker->sought & ~found->uses;
		if ((new_starts | new_cells) == 0)
			continue;

		if (after < walker->word.count)
			explore(walker, after, sets->next[vertex] & ~longer.uses, longer);
		else
			*found = (struct word_cells){ found->starts | longer.starts,
				found->uses | longer.uses };
	}
}

/* One path from each start comes first, as those nearly always have most of the cells too. */
static void
explore_all(struct walker *walker)
{
	explore(walker, 0, walker->sets->starts, (struct word_cells){ 0, 0 });
	walker->sought = UINT64_MAX;
	if (walker->found.uses != walker->cells_ahead[0])
		explore(walker, 0, walker->found.starts | walker->sets->other_faces,
		    (struct word_cells){ 0, 0 });
}

enum outcome
set_cells_find(const struct vertex_sets *sets, struct symbols word, struct word_cells *cells,
    struct work *work)
{
	uint64_t places[WORD_SYMBOLS_MAX], cells_ahead[WORD_SYMBOLS_MAX + 1];
	struct walker walker = { sets, word, places, cells_ahead, .steps_left = STEPS_MOST };

	find_places(&walker);
	narrow_places(&walker);
	if (sets->reuse)
		walker.found =
		    (struct word_cells){ vertex_sets_cells(sets, places[0]), cells_ahead[0] };
	else
		explore_all(&walker);
	*cells = walker.found;
	if (!work_spend(work,
	        (size_t)word.count * SYMBOL_EFFORT +
	            (size_t)(STEPS_MOST - walker.steps_left) * STEP_EFFORT))
		return OUTCOME_FAILED;
	return walker.steps_left >= 0 ? OUTCOME_DONE : OUTCOME_DECLINED;
}

/* ---- The order of one path ---- */

void
set_path_begin(struct set_path_finder *finder, const struct vertex_sets *sets,
    const uint32_t *nodes, size_t count)
{
	const struct trie *trie = sets->graph->trie;

	for (size_t i = 0; i < count; i++)
		__builtin_prefetch(&trie->parents[nodes[i]]);
	finder->sets = sets;
	memset(finder->before, 0, sets->count * sizeof(*finder->before));
	memset(finder->following, 0, sizeof(finder->following));
	for (uint32_t v = 0; v < sets->count; v++) {
		finder->following[sets->symbol[v]] |= sets->next[v];
		for (uint64_t rest = sets->next[v]; rest != 0; rest &= rest - 1)
			finder->before[bits_lowest(rest)] |= bit(v);
		finder->cell[v] = (uint8_t)sets->graph->vertices[v].cell;
		finder->is_first[v] = (sets->tails & bit(v)) == 0;
	}
	for (size_t i = 0; i < count; i++)
		__builtin_prefetch(&trie->parents[trie_parent(trie, nodes[i])]);
}

/*
 * Writes the path's cells from the last to the first, as the trie's parents spell the word. Returns
 * whether one of the moves leads back to the root. Nearly always, each step has only one move.
 */
static bool
walk_back(const struct set_path_finder *finder, uint32_t node, uint64_t moves, uint64_t left,
    uint16_t *end)
{
	const struct vertex_sets *sets = finder->sets;
	const struct trie *trie = sets->graph->trie;

	for (;;) {
		moves &= left & sets->showing[trie_symbol(trie, node)];
		if (moves == 0)
			return false;
		if ((moves & (moves - 1)) != 0) {
			if (walk_back(finder, node, moves & (moves - 1), left, end))
				return true;
		}
		const size_t vertex = bits_lowest(moves);
		moves &= -moves;
		/* A wildcard takes all the symbols of a letter. */
		do
			node = trie_parent(trie, node);
		while ((moves & sets->wild) && (trie->nodes[node].children & NODE_INSIDE_LETTER));
		end[-1] = finder->cell[vertex];
		if (node == TRIE_ROOT)
			return (moves & sets->starts) != 0;
		end -= finder->is_first[vertex];
		left ^= moves;
		moves = finder->before[vertex];
	}
}

/*
 * Tries only the way that walk_back() would try first, once the letter before has ruled some moves
 * out. That is nearly always the path, and this has no branch that is hard to foresee.
 */
static inline bool
walk_straight_back(
    const struct set_path_finder *finder, uint32_t node, uint64_t left, uint16_t *end)
{
	const struct vertex_sets *sets = finder->sets;
	const struct trie trie = { .parents = sets->graph->trie->parents };
	uint64_t moves = ~sets->inner & left & sets->showing[trie_symbol(&trie, node)];

	for (node = trie_parent(&trie, node); node != TRIE_ROOT; node = trie_parent(&trie, node)) {
		const uint8_t symbol = trie_symbol(&trie, node);
		moves &= finder->following[symbol];
		const uint64_t rest = moves & (moves - 1);
		moves = rest | (moves & -(uint64_t)(rest == 0)); /* the higher of two */
		if (moves == 0 || (moves & (moves - 1)) != 0)
			return false;
		const uint32_t vertex = bits_lowest(moves);
		end[-1] = finder->cell[vertex];
		end -= finder->is_first[vertex];
		left ^= moves;
		moves = finder->before[vertex] & sets->showing[symbol] & left;
	}
	if ((moves & sets->starts) == 0)
		return false;
	end[-1] = finder->cell[bits_lowest(moves)];
	return true;
}

void
set_path_find(const struct set_path_finder *finder, uint32_t node, uint64_t vertices, uint16_t *end)
{
	if (finder->sets->wild != 0 || !walk_straight_back(finder, node, vertices, end))
		walk_back(finder, node, ~finder->sets->inner, vertices, end);
}
