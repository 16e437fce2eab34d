#include "search/strands/candidates.h"

#include "search/graph.h"
#include "search/listing/given_words.h"
#include "search/selection.h"
#include "search/strands/cost.h"

enum { CANDIDATES_MAX = 1 << 16, STEP_COST = 96, STRAND_COST = 40 };

struct walker {
	struct candidates *found;
	struct puzzle *puzzle;
	const struct lexicon_part *part;
	const uint32_t *known_nodes; /* by known word, while it is their trie that is walked */
	struct graph graph;
	uint8_t directions;
	uint16_t path[GRID_SMALL_CELLS];
};

/* The path so far, and where it has led in the trie. */
struct place {
	uint64_t cells, squares;
	uint32_t node;
	uint8_t steps, letters;
};

static bool enter_cell(struct walker *walker, struct place place, uint32_t cell);

static bool
add(struct walker *walker, struct strand_list *list, struct strand strand)
{
	if (list->count == CANDIDATES_MAX) {
		walker->puzzle->steps_left = 0;
		return false;
	}
	list->each =
	    work_extend(walker->puzzle->search->work, list->each, list->count, sizeof(strand));
	if (list->each != NULL)
		list->each[list->count++] = strand;
	return list->each != NULL;
}

static bool
is_word_within(const struct lexicon_part *part, uint32_t node, uint32_t worst_rank)
{
	return (part->trie->nodes[node].children & NODE_WORD) &&
	    lexicon_rank(part->lexicon, part_number(part, node)) <= worst_rank;
}

static uint32_t
rarity_as_word(const struct lexicon_part *part, uint32_t node, uint32_t rank)
{
	const struct node own = part->trie->nodes[node];
	bool has_inflection = false;

	for (uint32_t i = 0; i < bits_count(own.children & NODE_SYMBOLS); i++)
		has_inflection |=
		    is_word_within(part, own.first + i, MAX(rank, part->lexicon->common));
	return cost_as_word(
	    rank, is_word_within(part, trie_parent(part->trie, node), rank), has_inflection);
}

static bool
record(struct walker *walker, struct place place)
{
	const struct search *search = walker->puzzle->search;
	const struct lexicon *lexicon = walker->part->lexicon;
	struct cells path = { walker->path, place.steps };
	struct strand strand = { place.cells, place.squares,
		.number = part_number(walker->part, place.node), .steps = place.steps,
		.letters = place.letters, .directions = walker->directions, .known = NOT_KNOWN };
	/* A single tile is found under each heading, but by itself it is only one strand. */
	const bool is_new =
	    place.steps > 1 || walker->directions == search->grid->headings[0].forwards;

	if (!selection_has(search, walker->part, strand.number))
		return true;
	if (!puzzle_spend(walker->puzzle, STRAND_COST) || !cells_keep(&path, search->work))
		return false;
	strand.path = path.each;
	if (walker->known_nodes != NULL) {
		for (strand.known = 0; walker->known_nodes[strand.known] != place.node;)
			strand.known++;
		return !is_new || add(walker, &walker->found->words, strand);
	}
	const uint32_t rank = lexicon_rank(lexicon, strand.number);
	struct strand part = strand;
	strand.rarity = (uint16_t)rarity_as_word(walker->part, place.node, rank);
	part.rarity = (uint16_t)cost_as_part(rank, place.letters);
	const bool is_word =
	    is_new && place.letters >= search->shortest && place.letters <= search->longest;
	const bool is_part =
	    place.letters == 1 || lexicon_tier(lexicon, strand.number) == TIER_COMMON;
	return (!is_word || add(walker, &walker->found->words, strand)) &&
	    (!is_part || add(walker, &walker->found->parts, part));
}

static bool
leave_cell(struct walker *walker, struct place place, uint32_t cell)
{
	const struct grid *grid = walker->puzzle->search->grid;

	for (uint32_t rest = walker->directions; rest != 0; rest &= rest - 1) {
		const uint32_t next = grid->around[cell][bits_lowest(rest)];
		if (next == grid->cells || (place.cells & bit(next)))
			continue;
		struct place moved = place;
		const uint64_t square = strand_square(grid, cell, next);
		moved.squares |= square;
		if ((place.squares & square) == 0 && !enter_cell(walker, moved, next))
			return false;
	}
	return true;
}

/* Follows each of the symbols that the vertex shows; and a face, or a wildcard's letter, to its
 * end. */
static bool
enter(struct walker *walker, struct place from, const struct vertex *vertex, uint32_t shown)
{
	const struct node *nodes = walker->graph.trie->nodes;

	for (shown &= nodes[from.node].children; shown != 0; shown &= shown - 1) {
		struct place place = from;
		place.node = node_child(nodes[from.node], bits_lowest(shown));
		const uint32_t flags = nodes[place.node].children;
		const struct vertex *next =
		    vertex->next != 0 ? &walker->graph.vertices[vertex->next] : vertex;
		place.letters = (uint8_t)(place.letters + ((flags & NODE_INSIDE_LETTER) == 0));
		if (!puzzle_spend(walker->puzzle, STEP_COST))
			return false;
		if (next != vertex || (flags & NODE_INSIDE_LETTER)) {
			if (!enter(walker, place, next, vertex_symbols(next)))
				return false;
		} else if (((flags & NODE_WORD) && !record(walker, place)) ||
		    (!(vertex->traits & VERTEX_LAST_ONLY) &&
		        !leave_cell(walker, place, vertex->cell))) {
			return false;
		}
	}
	return true;
}

static bool
enter_cell(struct walker *walker, struct place place, uint32_t cell)
{
	uint32_t face = cell;

	walker->path[place.steps++] = (uint16_t)cell;
	place.cells |= bit(cell);
	do {
		const struct vertex *vertex = &walker->graph.vertices[face];
		if (!enter(walker, place, vertex,
		        place.steps == 1 ? vertex_symbols(vertex) : vertex->entry))
			return false;
		face = vertex->other;
	} while (face != 0);
	return true;
}

static bool
walk(struct walker walker)
{
	const struct search *search = walker.puzzle->search;

	if (!graph_compile(&walker.graph, search, walker.part->trie))
		return false;
	for (uint32_t i = 0; i < search->grid->heading_count; i++) {
		walker.directions = search->grid->headings[i].forwards;
		for (uint32_t cell = 0; cell < search->grid->cells; cell++)
			if (!enter_cell(&walker, (struct place){ .node = TRIE_ROOT }, cell))
				return false;
	}
	return true;
}

static bool
walk_known(struct candidates *candidates, struct puzzle *puzzle)
{
	struct work *work = puzzle->search->work;
	struct given_words given = { .count = 0 };
	const struct lexicon lexicon = { .dict = &given.dict };
	const struct lexicon_part part = { &lexicon, .trie = &given.dict.trie };
	uint32_t nodes[GRID_SMALL_CELLS] = { 0 };
	char bytes[WORD_BYTES_MAX];
	bool ok = true;

	for (uint32_t i = 0; i < puzzle->known_count && ok; i++)
		ok = given_words_add(&given, word_spell(&puzzle->known[i], bytes), work);
	ok = ok && given_words_build(&given, work);
	for (uint32_t i = 0; i < puzzle->known_count && ok; i++)
		nodes[i] = trie_find(part.trie, &puzzle->known[i]);
	ok = ok && walk((struct walker){ candidates, puzzle, &part, .known_nodes = nodes });
	given_words_free(&given);
	return ok;
}

bool
candidates_find(struct candidates *candidates, struct puzzle *puzzle)
{
	struct lexicon_parts parts;

	*candidates = (struct candidates){ .words.count = 0 };
	if ((puzzle->known_count > 0 && !walk_known(candidates, puzzle)) ||
	    !lexicon_parts(puzzle->lexicon, puzzle->search->work, &parts))
		return false;
	for (size_t i = 0; i < parts.count; i++)
		if (!walk((struct walker){ candidates, puzzle, .part = &parts.each[i] }))
			return false;
	return true;
}
