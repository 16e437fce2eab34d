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

/* For a vertex that is more than a whole tile of one symbol. */
static void
add_unusual(struct vertex_sets *sets, uint32_t index, const struct grid *grid)
{
	const struct vertex *vertex = &sets->graph->vertices[index];

	sets->next[index] = vertex->may_leave ? grid->touching[vertex->cell] : 0;
	sets->letter_ends &= vertex->inside_letter ? ~bit(index) : UINT64_MAX;
	if (vertex->next != 0) {
		sets->next[index] = bit(vertex->next);
		sets->tails |= bit(vertex->next);
		sets->inner |= bit(index);
	}
}

void
vertex_sets_fill(struct vertex_sets *sets, const struct graph *graph, const struct search *search)
{
	const struct grid *grid = search->grid;
	uint64_t no_entry = 0;

	memset(sets->showing, 0, sizeof(sets->showing));
	sets->starts = search->start != ANY_CELL ? bit(search->start) : bits_first(grid->cells);
	sets->tails = sets->inner = sets->wild = sets->other_faces = 0;
	sets->either_count = 0;
	sets->letter_ends = bits_first(graph->count);
	sets->count = graph->count;
	sets->reuse = grid->reuse;
	sets->graph = graph;
	for (uint32_t v = 0; v < graph->count; v++) {
		const struct vertex *vertex = &graph->vertices[v];
		sets->symbol[v] = vertex->symbol;
		sets->showing[vertex->symbol] |= bit(v);
		sets->next[v] = grid->touching[vertex->cell];
		if (vertex->next != 0 || !vertex->may_leave)
			add_unusual(sets, v, grid);
		if (vertex->entry == 0)
			no_entry |= bit(v);
	}
	if (graph->has_choices)
		add_choices(sets, grid->cells);
	no_entry &= ~sets->tails;
	for (uint32_t v = 0; v < graph->count && no_entry != 0; v++)
		sets->next[v] &= ~no_entry;
}
