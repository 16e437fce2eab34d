#include "search/vertex_sets.h"

/* Adds the other faces of either-or tiles to the vertices that may follow, and may start. */
static void
add_faces(struct vertex_sets *sets, uint32_t cell)
{
	const uint64_t faces = vertex_sets_faces(sets, cell);

	sets->either[sets->either_count++] = faces;
	sets->other_faces |= faces & ~bit(cell);
	sets->starts |= sets->starts & bit(cell) ? faces : 0;
	for (uint32_t v = 0; v < sets->count; v++)
		sets->next[v] |= sets->next[v] & bit(cell) ? faces : 0;
}

static void
add_choices(struct vertex_sets *sets, uint32_t cells)
{
	sets->wild = sets->showing[SYMBOL_ANY];
	for (uint32_t symbol = 0; symbol < SYMBOLS; symbol++)
		sets->showing[symbol] |= sets->wild;
	for (uint32_t cell = 0; cell < cells; cell++)
		if (sets->graph->vertices[cell].other != 0)
			add_faces(sets, cell);
}

/* For a vertex that is more than a whole tile of one symbol. Returns it, if it has no entry. */
static uint64_t
add_unusual(struct vertex_sets *sets, uint32_t index, const struct grid *grid)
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
			no_entry |= add_unusual(sets, (uint32_t)v, grid);
	}
	if (graph->has_choices)
		add_choices(sets, grid->cells);
	no_entry &= ~sets->tails;
	for (uint32_t v = 0; v < graph->count && no_entry != 0; v++)
		sets->next[v] &= ~no_entry;
}
