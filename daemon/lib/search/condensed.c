/* Builds a trie in which the letters that only a wildcard can show are one letter. */
#include "search/condensed.h"

enum { UNSHOWN_LEAST = 6, NODE_EFFORT = 4, MEMBER_EFFORT = 2 };

/* What a graph shows. */
struct supply {
	uint32_t symbols;   /* without its wildcards */
	uint32_t wildcards; /* how many there are */
};

static struct supply
supply_of(const struct graph *graph)
{
	struct supply supply = { 0, 0 };

	for (const struct vertex *vertex = graph->vertices; vertex < graph->vertices + graph->count;
	     vertex++) {
		if (vertex->symbol == SYMBOL_ANY)
			supply.wildcards++;
		else
			supply.symbols |= vertex_symbols(vertex);
	}
	return supply;
}

bool
condensed_could_help(const struct graph *graph, const struct search *search)
{
	if (!search->board->has_wildcards)
		return false;
	const struct supply supply = supply_of(graph);
	return supply.wildcards >= (search->grid->reuse ? 2 : 3) &&
	    bits_count(NODE_SYMBOLS & ~supply.symbols) >= UNSHOWN_LEAST;
}

/* ---- Building ---- */

/* What it takes to spell a node. */
struct cost {
	uint8_t letters, wildcards;
};

struct builder {
	struct condensed *condensed;
	struct cost *costs; /* by node */
	struct supply supply;
	uint32_t longest;
};

/* Adds a node for all the children that the parent's members have by any of those symbols. */
static void
add_child(struct builder *builder, uint32_t parent, uint32_t symbols, struct cost cost)
{
	struct condensed *condensed = builder->condensed;
	const uint32_t child = condensed->trie.size++;
	uint32_t count = condensed->starts[child];

	for (uint32_t i = condensed->starts[parent]; i < condensed->starts[parent + 1]; i++) {
		const struct node member = condensed->whole->nodes[condensed->members[i]];
		for (uint32_t rest = member.children & symbols; rest != 0; rest &= rest - 1)
			condensed->members[count++] = node_child(member, bits_lowest(rest));
	}
	condensed->starts[child + 1] = count;
	condensed->trie.parents[child] = parent << SYMBOL_BITS | bits_lowest(symbols);
	condensed->trie.nodes[parent].children |= symbols & -symbols;
	builder->costs[child] = cost;
}

/* The symbols by which a node's children are in the middle of a letter. */
static uint32_t
symbols_inside_letters(const struct trie *trie, struct node node)
{
	uint32_t symbols = 0;

	for (uint32_t rest = node.children & NODE_SYMBOLS; rest != 0; rest &= rest - 1)
		if (trie->nodes[node.first++].children & NODE_INSIDE_LETTER)
			symbols |= rest & -rest;
	return symbols;
}

/* Gives the node its flags and its children. The unshown letters take the lowest of their symbols.
 */
static void
fill_node(struct builder *builder, uint32_t index)
{
	struct condensed *condensed = builder->condensed;
	const struct trie *whole = condensed->whole;
	const struct cost cost = builder->costs[index];
	uint32_t all = 0, inside = 0;

	for (uint32_t i = condensed->starts[index]; i < condensed->starts[index + 1]; i++) {
		all |= whole->nodes[condensed->members[i]].children;
		if (!alphabet_is_narrow(&whole->alphabet))
			inside |=
			    symbols_inside_letters(whole, whole->nodes[condensed->members[i]]);
	}
	condensed->trie.nodes[index] = (struct node){ all & ~NODE_SYMBOLS, condensed->trie.size };
	if (cost.letters >= builder->longest)
		return;
	const uint32_t unshown = all & NODE_SYMBOLS & ~builder->supply.symbols & ~inside;
	uint32_t rest = all & NODE_SYMBOLS & ~unshown;
	if (cost.wildcards < builder->supply.wildcards)
		rest |= unshown & -unshown;
	for (; rest != 0; rest &= rest - 1) {
		const uint32_t symbol = rest & -rest;
		const bool is_unshown = (symbol & unshown) != 0;
		add_child(builder, index, is_unshown ? unshown : symbol,
		    (struct cost){ (uint8_t)(cost.letters + ((symbol & inside) == 0)),
		        (uint8_t)(cost.wildcards + is_unshown) });
	}
}

bool
condensed_build(struct condensed *condensed, const struct graph *graph, const struct search *search)
{
	const struct trie *whole = graph->trie;
	struct work *work = search->work;
	struct builder builder = { condensed, WORK_NEW(work, struct cost, whole->size),
		supply_of(graph), search->longest };

	*condensed =
	    (struct condensed){ { WORK_NEW(work, struct node, whole->size),
		                    WORK_NEW(work, uint32_t, whole->size), 1, 0, whole->alphabet },
		    whole, WORK_NEW(work, uint32_t, whole->size),
		    WORK_NEW(work, uint32_t, whole->size + 1) };
	if (builder.costs == NULL || condensed->trie.nodes == NULL ||
	    condensed->trie.parents == NULL || condensed->members == NULL ||
	    condensed->starts == NULL)
		return false;
	if (search->grid->reuse)
		builder.supply.wildcards = WORD_LETTERS_MAX;
	search->scratch->condensings++;
	builder.costs[TRIE_ROOT] = (struct cost){ 0, 0 };
	condensed->trie.parents[TRIE_ROOT] = 0;
	condensed->members[0] = TRIE_ROOT;
	condensed->starts[0] = 0;
	condensed->starts[1] = 1;
	for (uint32_t node = TRIE_ROOT; node < condensed->trie.size; node++) {
		const size_t members = condensed->starts[node + 1] - condensed->starts[node];
		if (!work_spend(work, NODE_EFFORT + members * MEMBER_EFFORT))
			return false;
		fill_node(&builder, node);
	}
	return true;
}

/* ---- Expanding ---- */

/* Appends the words of one hit, and returns the new count. */
static uint32_t
add_members(const struct condensed *condensed, struct hit_group group, uint32_t index,
    struct hits *all, uint32_t count)
{
	const uint32_t node = group.numbers[index];

	for (uint32_t i = condensed->starts[node]; i < condensed->starts[node + 1]; i++) {
		all->numbers[count] = condensed->members[i];
		if (group.paths != NULL)
			all->paths[count] = group.paths[index];
		count += condensed_member_is_word(condensed, i);
	}
	return count;
}

bool
condensed_expand(const struct condensed *condensed, struct hits *hits,
    const struct lexicon_part *part, const struct search *search)
{
	const size_t most = condensed->whole->words + 1;
	struct work *work = search->work;
	struct hits all = { WORK_NEW(work, word_number_t, most),
		.paths = WORK_NEW(work, struct best_path, hits->paths != NULL ? most : 1),
		.ends = WORK_ZEROED(work, uint32_t, hits->longest + 1) };
	uint32_t count = 0;

	if (all.numbers == NULL || all.paths == NULL || all.ends == NULL)
		return false;
	for (uint32_t length = hits->shortest; length <= hits->longest; length++) {
		const struct hit_group group = hits_group(hits, length);
		for (uint32_t i = 0; i < group.count; i++) {
			const uint32_t before = count;
			count = add_members(condensed, group, i, &all, count);
			if (!work_spend(work, (size_t)(count - before) * MEMBER_EFFORT))
				return false;
		}
		all.ends[length] = count;
	}
	struct best_path *paths = hits->paths != NULL ? all.paths : NULL;
	const bool has_worth = hits->has_worth;
	hits_from_groups(hits, all.numbers, all.ends, hits->longest, part, search);
	hits->paths = paths;
	hits->has_worth = has_worth;
	return true;
}
