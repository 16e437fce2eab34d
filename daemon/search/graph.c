#include "search/graph.h"

enum { VERTEX_EFFORT = 4 };

struct spelling {
	uint8_t each[TILE_LETTERS_MAX * CODE_SYMBOLS_MAX];
	uint64_t inside_letter; /* a bit for each */
	uint32_t count;
};

/* Fails for a face with a letter that no word has. */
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

static void
add_face(struct graph *graph, uint32_t at, struct vertex vertex, const struct spelling *spelling)
{
	for (uint32_t i = 0; i < spelling->count; i++) {
		vertex.symbol = spelling->each[i];
		vertex.next = i + 1 < spelling->count ? graph->count++ : 0;
		graph->symbols |= vertex_symbols(&vertex);
		graph->vertices[at] = vertex;
		if (spelling->inside_letter & bit(i))
			graph->vertices[at].traits |= VERTEX_INSIDE_LETTER;
		if (graph->worths != NULL)
			graph->worths[at] = WORTH_NOTHING;
		at = vertex.next;
	}
}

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
		const uint32_t first = previous != NULL ? graph->count++ : cell;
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

/* Of those letters; any other tile has its worth already. */
static void
add_worths(struct graph *graph, const struct search *search)
{
	for (uint32_t cell = 0; cell < search->board->cells; cell++) {
		const struct tile *tile = search->board->tiles[cell];
		if (tile_is_a_to_z(tile))
			graph->worths[cell] = worth_of_face(&search->scoring, tile, &tile->face);
	}
}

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
		with_worths ? WORK_NEW(search->work, struct worth, most) : NULL,
		.count = board->cells };
	if (graph->vertices == NULL || (with_worths && graph->worths == NULL))
		return false;
	add_tiles(graph, search);
	if (with_worths)
		add_worths(graph, search);
	return true;
}
