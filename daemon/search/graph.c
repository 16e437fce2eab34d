#include "search/graph.h"

enum { VERTEX_EFFORT = 4 };

struct symbols {
	uint8_t each[TILE_LETTERS_MAX * CODE_SYMBOLS_MAX];
	uint32_t count;
};

/* Fails for a face with a letter that no word has. */
static bool
spell_face(struct symbols *symbols, const struct face *face, const struct alphabet *alphabet)
{
	symbols->count = 0;
	if (face_is_wild(face)) {
		symbols->each[symbols->count++] = SYMBOL_ANY;
		return true;
	}
	for (uint32_t i = 0; i < face->length; i++) {
		const code_t code = alphabet_code(alphabet, face->letters[i]);
		if (code == 0)
			return false;
		for (uint32_t j = 0; j < code_length(code); j++)
			symbols->each[symbols->count++] = code_symbol(code, j);
	}
	return true;
}

static void
add_face(struct graph *graph, uint32_t at, struct vertex vertex, const struct symbols *symbols)
{
	for (uint32_t i = 0; i < symbols->count; i++) {
		vertex.symbol = symbols->each[i];
		vertex.next = i + 1 < symbols->count ? graph->count++ : 0;
		graph->symbols |= vertex_symbols(&vertex);
		graph->vertices[at] = vertex;
		at = vertex.next;
	}
}

static void
add_tile(
    struct graph *graph, uint32_t cell, const struct tile *tile, const struct alphabet *alphabet)
{
	struct vertex *previous = NULL;
	struct symbols symbols;

	graph->vertices[cell] = (struct vertex){ .cell = (uint16_t)cell, .symbol = SYMBOL_NONE };
	for (const struct face *face = tile_faces(tile); face != NULL; face = face->other) {
		if (!spell_face(&symbols, face, alphabet))
			continue;
		const uint32_t head = previous != NULL ? graph->count++ : cell;
		add_face(graph, head,
		    (struct vertex){ .cell = (uint16_t)cell,
		        .first_only = face->first_only,
		        .last_only = face->last_only,
		        .face = face },
		    &symbols);
		if (previous != NULL)
			previous->other = head;
		previous = &graph->vertices[head];
	}
}

/* Nearly every tile is one face of one symbol. */
static bool
add_plain_tile(
    struct graph *graph, uint32_t cell, const struct face *face, const struct alphabet *alphabet)
{
	const code_t code = alphabet_code(alphabet, face->letters[0]);

	if (code_length(code) != 1 || face->length != 1 || face->other != NULL)
		return false;
	graph->vertices[cell] = (struct vertex){ 0, 0, (uint16_t)cell, code_symbol(code, 0),
		face->first_only, face->last_only, face };
	graph->symbols |= bit32(code_symbol(code, 0));
	return true;
}

static size_t
count_vertices(const struct board *board, const struct alphabet *alphabet)
{
	size_t count = board->cells;
	struct symbols symbols;

	if (!board->has_choices && alphabet_is_narrow(alphabet))
		return count + board->letters;
	for (uint32_t cell = 0; cell < board->cells; cell++)
		for (const struct face *face = tile_faces(board->tiles[cell]); face;
		     face = face->other)
			count += spell_face(&symbols, face, alphabet) ? symbols.count : 0;
	return count;
}

bool
graph_compile(struct graph *graph, const struct search *search, const struct trie *trie)
{
	const struct board *board = search->board;

	if (!work_spend(search->work, (size_t)board->cells * VERTEX_EFFORT))
		return false;
	*graph = (struct graph){ .count = board->cells,
		.vertices =
		    WORK_NEW(search->work, struct vertex, count_vertices(board, &trie->alphabet)) };
	if (graph->vertices == NULL)
		return false;
	for (uint32_t cell = 0; cell < board->cells; cell++)
		if (!add_plain_tile(graph, cell, &board->tiles[cell]->face, &trie->alphabet))
			add_tile(graph, cell, board->tiles[cell], &trie->alphabet);
	return true;
}

bool
hits_add(struct hits *hits, struct hit hit, struct work *work)
{
	hits->each = work_extend(work, hits->each, hits->count, sizeof(hit));
	if (hits->each == NULL)
		return false;
	hits->each[hits->count++] = hit;
	return true;
}
