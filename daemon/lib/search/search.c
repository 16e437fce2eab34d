/* Compiles a board for the engines, and groups the hits that they find. */
#include "search/search.h"

#include <sys/param.h>

#include <stdlib.h>

/* ---- Searches ---- */

bool
search_begin(struct search *search, const struct board *board, const struct rules *rules,
    struct scratch *scratch, struct work *work)
{
	*search = (struct search){ .board = board,
		.grid = &scratch->grid,
		.shortest = rules->min,
		.longest = rules->max,
		.scratch = scratch,
		.work = work,
		.start = ANY_CELL,
		.through = ANY_CELL };
	if (!scoring_begin(&search->scoring, rules, board, work))
		return false;
	if (!grid_prepare(&scratch->grid, board, rules, work))
		return false;
	if (!search->grid->reuse && board->letters < search->longest)
		search->longest = board->letters;
	if (rules->moves == MOVES_LINE && !rules->wrap)
		search->longest =
		    MIN(search->longest, MAX(board->rows, board->columns) * board->longest_tile);
	return true;
}

bool
search_allows(const struct search *search, struct cells path)
{
	bool passes = search->through == ANY_CELL;

	for (uint32_t i = 0; i < path.count && !passes; i++)
		passes = path.each[i] == search->through;
	return passes && (search->start == ANY_CELL || path.each[0] == search->start);
}

bool
cells_keep(struct cells *cells, struct work *work)
{
	uint16_t *copy = WORK_NEW(work, uint16_t, cells->count);

	if (copy == NULL)
		return false;
	cells->each = memcpy(copy, cells->each, cells->count * sizeof(*copy));
	return true;
}

void
scratch_free(struct scratch *scratch)
{
	struct wave *wave = &scratch->wave;

	grid_free(&scratch->grid);
	free(wave->memory);
	free(wave->hits);
	free(wave->runs);
	free(wave->seen);
	*wave = (struct wave){ 0 };
}

/* ---- The board as a graph ---- */

enum { VERTEX_EFFORT = 4 };

/* The symbols of one face. */
struct spelling {
	uint8_t each[TILE_LETTERS_MAX * CODE_SYMBOLS_MAX];
	uint64_t inside_letter; /* a bit for each symbol that is not the last of its letter */
	uint32_t count;
};

/* Turns a face into symbols. Returns false if it has a letter that no word has. */
static bool
spell_face(struct spelling *spelling, const struct face *face, const struct alphabet *alphabet)
{
	spelling->count = 0;
	spelling->inside_letter = 0;
	if (face_is_wild(face)) {
		spelling->each[spelling->count++] = SYMBOL_ANY;
		return true;
	}
	for (uint32_t i = 0; i < face->length; i++) {
		const code_t code = alphabet_code(alphabet, face->letters[i]);
		if (code == 0)
			return false;
		for (uint32_t j = 0; j < code_length(code); j++) {
			spelling->inside_letter |=
			    j + 1 < code_length(code) ? bit(spelling->count) : 0;
			spelling->each[spelling->count++] = code_symbol(code, j);
		}
	}
	return spelling->count > 0;
}

/* The first vertex of a face, with the rules of that face. */
static struct vertex
first_vertex(uint32_t cell, const struct face *face, uint8_t symbol)
{
	struct vertex vertex = { .cell = (uint16_t)cell, .symbol = symbol };

	vertex.entry = face_allows(face, true, false) ? vertex_symbols(&vertex) : 0;
	vertex.traits = face_allows(face, false, true) ? 0 : VERTEX_LAST_ONLY;
	return vertex;
}

/* Adds a chain of vertices, one for each symbol. The first goes in `at`. */
static void
add_face(struct graph *graph, uint32_t at, struct vertex vertex, const struct spelling *spelling)
{
	for (uint32_t i = 0; i < spelling->count; i++) {
		vertex.symbol = spelling->each[i];
		vertex.next = 0;
		if (i + 1 < spelling->count)
			vertex.next = graph->count++;
		graph->symbols |= vertex_symbols(&vertex);
		graph->vertices[at] = vertex;
		if (spelling->inside_letter & bit(i))
			graph->vertices[at].traits |= VERTEX_INSIDE_LETTER;
		if (graph->worths != NULL)
			graph->worths[at] = WORTH_NOTHING;
		at = vertex.next;
	}
}

/* Adds a tile of any kind. */
static void
add_tile(struct graph *graph, const struct search *search, uint32_t cell)
{
	const struct tile *tile = search->board->tiles[cell];
	struct vertex *previous = NULL;
	struct spelling spelling;

	graph->vertices[cell] = (struct vertex){ .cell = (uint16_t)cell, .symbol = SYMBOL_NONE };
	if (graph->worths != NULL)
		graph->worths[cell] = WORTH_NOTHING;
	for (const struct face *face = tile_faces(tile); face != NULL; face = face->other) {
		if (!spell_face(&spelling, face, &graph->trie->alphabet))
			continue;
		uint32_t first = cell;
		if (previous != NULL)
			first = graph->count++;
		add_face(graph, first, first_vertex(cell, face, spelling.each[0]), &spelling);
		if (graph->worths != NULL)
			graph->worths[first] = worth_of_face(&search->scoring, tile, face);
		graph->has_choices |= previous != NULL || face_is_wild(face);
		if (previous != NULL)
			previous->other = first;
		previous = &graph->vertices[first];
	}
}

/* Nearly every tile is a letter from A to Z, which is one symbol with no rules of its own. */
static void
add_tiles(struct graph *graph, const struct search *search)
{
	const struct tile *const *tiles = search->board->tiles;
	const code_t *codes = graph->trie->alphabet.ascii;
	struct vertex *vertices = graph->vertices;
	uint32_t symbols = 0;

	for (uint32_t cell = 0, cells = search->board->cells; cell < cells; cell++) {
		const code_t code =
		    tile_is_a_to_z(tiles[cell]) ? codes[tiles[cell]->face.letters[0]] : 0;
		const uint8_t symbol = code_symbol(code, 0);
		if (code_length(code) != 1) {
			add_tile(graph, search, cell);
			continue;
		}
		vertices[cell] = (struct vertex){ 0, 0, bit32(symbol), (uint16_t)cell, symbol, 0 };
		symbols |= bit32(symbol);
	}
	graph->symbols |= symbols;
}

/* Sets the worths of the tiles from A to Z. add_tile() has set the others. */
static void
add_worths(struct graph *graph, const struct search *search)
{
	for (uint32_t cell = 0; cell < search->board->cells; cell++) {
		const struct tile *tile = search->board->tiles[cell];
		if (tile_is_a_to_z(tile))
			graph->worths[cell] = worth_of_face(&search->scoring, tile, &tile->face);
	}
}

/* The most vertices that the board can need. */
static size_t
count_vertices(const struct board *board, const struct alphabet *alphabet)
{
	size_t count = board->cells;
	struct spelling spelling;

	if (!board->has_choices && alphabet_is_narrow(alphabet))
		return count + board->letters;
	for (uint32_t cell = 0; cell < board->cells; cell++)
		for (const struct face *face = tile_faces(board->tiles[cell]); face;
		     face = face->other)
			count += spell_face(&spelling, face, alphabet) ? spelling.count : 0;
	return count;
}

bool
graph_compile(struct graph *graph, const struct search *search, const struct trie *trie)
{
	const struct board *board = search->board;
	const bool with_worths = search_paths_differ(search) ||
	    (search->scoring.basis == SCORE_BY_LETTERS && board->cells <= GRID_SMALL_CELLS);

	if (!work_spend(search->work, (size_t)board->cells * VERTEX_EFFORT))
		return false;
	const size_t most = count_vertices(board, &trie->alphabet);
	*graph = (struct graph){ trie, WORK_NEW(search->work, struct vertex, most),
		.count = board->cells };
	if (with_worths)
		graph->worths = WORK_NEW(search->work, struct worth, most);
	if (graph->vertices == NULL || (with_worths && graph->worths == NULL))
		return false;
	add_tiles(graph, search);
	if (with_worths)
		add_worths(graph, search);
	return true;
}

/* ---- A small graph as sets ---- */

/* Adds the other faces of either-or tiles to the vertices that may follow, and may start. */
static void
add_other_faces(struct vertex_sets *sets, uint32_t cell)
{
	const uint64_t faces = vertex_sets_faces(sets, cell);

	sets->either[sets->either_count++] = faces;
	sets->other_faces |= faces & ~bit(cell);
	sets->starts |= sets->starts & bit(cell) ? faces : 0;
	for (uint32_t v = 0; v < sets->count; v++)
		sets->next[v] |= sets->next[v] & bit(cell) ? faces : 0;
}

/* Adds the wildcards and the either-or tiles. */
static void
add_choices(struct vertex_sets *sets, uint32_t cells)
{
	sets->wild = sets->showing[SYMBOL_ANY];
	for (uint32_t symbol = 0; symbol < SYMBOLS; symbol++)
		sets->showing[symbol] |= sets->wild;
	for (uint32_t cell = 0; cell < cells; cell++)
		if (sets->graph->vertices[cell].other != 0)
			add_other_faces(sets, cell);
}

/*
 * Adds a vertex that is part of a longer face, or that has a rule of its own. Returns its bit if no
 * path may enter it from another cell, and else 0.
 */
static uint64_t
add_special_vertex(struct vertex_sets *sets, uint32_t index, const struct grid *grid)
{
	const struct vertex *vertex = &sets->graph->vertices[index];

	sets->next[index] = vertex->traits & VERTEX_LAST_ONLY ? 0 : grid->touching[vertex->cell];
	sets->letter_ends &= vertex->traits & VERTEX_INSIDE_LETTER ? ~bit(index) : UINT64_MAX;
	if (vertex->next != 0) {
		sets->next[index] = bit(vertex->next);
		sets->tails |= bit(vertex->next);
		sets->inner |= bit(index);
	}
	return vertex->entry == 0 ? bit(index) : 0;
}

void
vertex_sets_fill(struct vertex_sets *sets, const struct graph *graph, const struct search *search)
{
	const struct grid *grid = search->grid;
	const struct vertex *vertices = graph->vertices;
	uint64_t no_entry = 0;

	memset(sets->showing, 0, sizeof(sets->showing));
	sets->starts = search->start != ANY_CELL ? bit(search->start) : bits_first(grid->cells);
	sets->tails = sets->inner = sets->wild = sets->other_faces = 0;
	sets->either_count = 0;
	sets->letter_ends = bits_first(graph->count);
	sets->count = graph->count;
	sets->reuse = grid->reuse;
	sets->graph = graph;
	for (size_t v = 0, count = graph->count; v < count; v++) {
		const struct vertex vertex = vertices[v];
		sets->symbol[v] = vertex.symbol;
		sets->showing[vertex.symbol] |= bit((uint32_t)v);
		sets->next[v] = grid->touching[vertex.cell];
		if ((vertex.next | vertex.traits) != 0 || vertex.entry == 0)
			no_entry |= add_special_vertex(sets, (uint32_t)v, grid);
	}
	if (graph->has_choices)
		add_choices(sets, grid->cells);
	no_entry &= ~sets->tails;
	for (uint32_t v = 0; v < graph->count && no_entry != 0; v++)
		sets->next[v] &= ~no_entry;
}

/* ---- Hits ---- */

enum { HIT_EFFORT = 1 };

bool
hit_list_set_path(struct hit_list *list, size_t index, struct best_path path, struct work *work)
{
	if (index >= list->cells_most)
		path.cells = (struct cells){ NULL, 0 };
	else if (!cells_keep(&path.cells, work))
		return false;
	list->paths[index] = path;
	return true;
}

bool
hit_list_add(struct hit_list *list, struct hit hit, struct best_path path, struct work *work)
{
	list->each = work_extend(work, list->each, list->count, sizeof(hit));
	if (list->each == NULL)
		return false;
	if (hit_list_needs_path(list)) {
		list->paths = work_extend(work, list->paths, list->count, sizeof(path));
		if (list->paths == NULL)
			return false;
		if (!hit_list_set_path(list, list->count, path, work))
			return false;
	} else {
		list->paths = NULL;
	}
	list->each[list->count++] = hit;
	return true;
}

void
hits_from_groups(struct hits *hits, uint32_t *nodes, uint32_t *ends, uint32_t longest,
    const struct lexicon_part *part, const struct search *search)
{
	*hits = (struct hits){ nodes, NULL, search->shortest, MIN(longest, search->longest), ends,
		false };
	/* The dictionary's own nodes are their numbers already. */
	if (part->offsets == NULL || hits->longest < hits->shortest)
		return;
	for (uint32_t i = ends[hits->shortest - 1], end = ends[hits->longest]; i < end; i++)
		nodes[i] = lexicon_part_number(part, nodes[i]);
}

/* The first half of a counting sort. Returns where the group of each length begins. */
static uint32_t *
find_starts(const struct hit_list *list, uint32_t *longest, struct work *work)
{
	*longest = 0;
	for (size_t i = 0; i < list->count; i++)
		*longest = MAX(*longest, list->each[i].length);
	uint32_t *starts = WORK_ZEROED(work, uint32_t, *longest + 2);
	if (starts == NULL)
		return NULL;
	for (size_t i = 0; i < list->count; i++)
		starts[list->each[i].length + 1]++;
	for (uint32_t length = 1; length <= *longest; length++)
		starts[length] += starts[length - 1];
	return starts;
}

bool
hits_from_list(struct hits *hits, const struct hit_list *list, const struct lexicon_part *part,
    const struct search *search)
{
	uint32_t longest, *next = find_starts(list, &longest, search->work);
	uint32_t *nodes = WORK_NEW(search->work, uint32_t, list->count);
	struct best_path *paths = NULL;

	if (list->paths != NULL)
		paths = WORK_NEW(search->work, struct best_path, list->count);
	if (next == NULL || nodes == NULL || (list->paths != NULL && paths == NULL))
		return false;
	/* This moves each group's start to its end. */
	for (size_t i = 0; i < list->count; i++) {
		const uint32_t at = next[list->each[i].length]++;
		nodes[at] = list->each[i].node;
		if (paths != NULL)
			paths[at] = list->paths[i];
		if (!work_spend(search->work, HIT_EFFORT))
			return false;
	}
	hits_from_groups(hits, nodes, next, longest, part, search);
	hits->paths = paths;
	hits->has_worth = list->keeps_worth;
	return true;
}

bool
hits_from_nodes(struct hits *hits, const uint32_t *nodes, size_t count,
    const struct lexicon_part *part, const struct search *search)
{
	const struct hit_list list = { WORK_NEW(search->work, struct hit, count), .count = count };

	if (list.each == NULL)
		return false;
	for (size_t i = 0; i < count; i++) {
		list.each[i] = (struct hit){ nodes[i], trie_length(part->trie, nodes[i]) };
		if (!work_spend(search->work, HIT_EFFORT))
			return false;
	}
	return hits_from_list(hits, &list, part, search);
}
