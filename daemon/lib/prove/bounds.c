#include "prove/bounds.h"

enum { CELL_SLOTS = 1 << DIGIT_BITS_MAX, SLOTS = PROOF_CELLS_MAX * CELL_SLOTS };

struct edge {
	uint32_t bound, weight;
	uint32_t first; /* of the edges below it, which are in the order of their slots */
	uint16_t count;
	uint16_t slot; /* its cell times CELL_SLOTS, plus its tile's place in the cell's class */
};
_Static_assert(sizeof(struct edge) == sizeof(struct term), "terms are sorted in the edges' memory");

/* ---- Sorting the terms ---- */

enum { INSERTED_MAX = 20, WIDE_PASS_MIN = 1000, INSERTION_EFFORT = 4 };

/* Terms whose keys agree above `shift`. They are to end up in `result`, which is one of the two
 * arrays. */
struct pile {
	struct term *terms, *spare, *result;
	uint32_t count, shift;
};

static void
sort_by_insertion(struct pile pile)
{
	for (uint32_t i = 0; i < pile.count; i++) {
		const struct term term = pile.terms[i];
		uint32_t at = i;
		for (; at > 0 && pile.result[at - 1].key > term.key; at--)
			pile.result[at] = pile.result[at - 1];
		pile.result[at] = term;
	}
}

/* Copies the terms to the spare array, in the order of some bits. Sets where each value's end. */
static bool
distribute(struct pile pile, uint32_t values, uint32_t *ends, struct work *work)
{
	memset(ends, 0, values * sizeof(*ends));
	for (uint32_t i = 0; i < pile.count; i++)
		ends[pile.terms[i].key >> pile.shift & (values - 1)]++;
	for (uint32_t value = 0, start = 0; value < values; value++) {
		start += ends[value];
		ends[value] = start - ends[value];
	}
	for (uint32_t i = 0; i < pile.count; i++) {
		pile.spare[ends[pile.terms[i].key >> pile.shift & (values - 1)]++] = pile.terms[i];
		if (!work_spend(work, 1))
			return false;
	}
	return true;
}

/* A radix sort, from the highest digit. It is stable, so a word's equal terms stay together. */
static bool
sort_terms(struct pile pile, const struct family *family, struct work *work)
{
	const uint32_t bits_left = pile.shift - family_shift(family, family->cells - 1);
	uint32_t ends[1 << 2 * DIGIT_BITS_MAX];

	if (pile.count <= INSERTED_MAX || bits_left == 0) {
		sort_by_insertion(pile);
		return work_spend(work, (size_t)pile.count * INSERTION_EFFORT);
	}
	const uint32_t bits =
	    MIN(family->digit_bits * (pile.count < WIDE_PASS_MIN ? 1 : 2), bits_left);
	pile.shift -= bits;
	if (!distribute(pile, bit32(bits), ends, work))
		return false;
	for (uint32_t value = 0, from = 0; value < bit32(bits); from = ends[value++]) {
		const struct pile smaller = { pile.spare + from, pile.terms + from,
			pile.result + from, ends[value] - from, pile.shift };
		if (smaller.count > 0 && !sort_terms(smaller, family, work))
			return false;
	}
	return true;
}

/* ---- Building the tree ---- */

enum { UNFINISHED_MAX = PROOF_CELLS_MAX * SLOTS, TERM_EFFORT = 6 };

/* An edge that may get more edges below it. Those that it has are on a stack, from `below` up. */
struct open_edge {
	struct edge edge;
	struct edge *below;
	uint32_t cells_before; /* its own cell's number, plus one; 0 for the root */
	uint32_t last_cell,
	    best; /* of the edges below: the latest's cell, and that cell's best bound */
};

struct builder {
	struct open_edge open[PROOF_CELLS_MAX + 1], *deepest;
	struct edge *stack_top, *edges;
	uint32_t edge_count;
	uint8_t cell_of_bit[64]; /* by how many bits of a key are above it */
};

/* Finishes the deepest open edge. */
ALWAYS_INLINE struct edge
finish_edge(struct builder *builder)
{
	const struct open_edge *open = builder->deepest;
	struct edge edge = open->edge;

	edge.bound += open->best + edge.weight;
	edge.first = builder->edge_count;
	edge.count = (uint16_t)(builder->stack_top - open->below);
	for (uint32_t i = 0; i < edge.count; i++)
		builder->edges[builder->edge_count++] = open->below[i];
	builder->stack_top = open->below;
	return edge;
}

/* Finishes the open edges of that cell and the later ones. */
ALWAYS_INLINE void
close_edges(struct builder *builder, uint32_t first_cell)
{
	while (builder->deepest->cells_before > first_cell) {
		const struct edge edge = finish_edge(builder);
		struct open_edge *above = --builder->deepest;
		const uint32_t cell = edge.slot / CELL_SLOTS;
		const uint32_t settled = above->best & -(uint32_t)(cell != above->last_cell);
		above->edge.bound += settled;
		above->best = MAX(above->best - settled, edge.bound);
		above->last_cell = cell;
		*builder->stack_top++ = edge;
	}
}

/* Opens an edge for each digit of the key that is not 0. */
ALWAYS_INLINE void
open_edges(struct builder *builder, uint64_t key, const struct family *family)
{
	while (key != 0) {
		const uint32_t cell = builder->cell_of_bit[__builtin_clzll(key)];
		const uint32_t shift = family_shift(family, cell);
		const uint32_t slot =
		    cell * CELL_SLOTS + family_highest_digit(family) - (uint32_t)(key >> shift);
		*++builder->deepest = (struct open_edge){ { .slot = (uint16_t)slot },
			builder->stack_top, .cells_before = cell + 1 };
		key &= bit(shift) - 1;
	}
}

static bool
reserve_edges(struct bounder *bounder, size_t kept, size_t room)
{
	bounder->edges =
	    work_resize(bounder->work, bounder->edges, kept, room, sizeof(struct edge));
	bounder->edge_room = room;
	return bounder->edges != NULL;
}

/*
 * Takes the sorted terms from the last to the first, which is the order of their slots. A word
 * counts once for the same tiles in the same cells, however many paths it has through them.
 */
static bool
build_tree(struct bounder *bounder, const struct family family, size_t count, struct edge *root)
{
	struct builder builder = { { { .below = bounder->unfinished } }, builder.open,
		bounder->unfinished, .edges = bounder->edges };
	struct term last = { 0 };

	for (uint32_t i = 0; i < COUNT_OF(builder.cell_of_bit); i++)
		builder.cell_of_bit[i] = (uint8_t)(i / family.digit_bits);
	for (size_t i = count; i-- > 0; last = bounder->terms[i]) {
		const struct term term = bounder->terms[i];
		if (term.key != last.key) {
			const uint32_t cell =
			    builder.cell_of_bit[__builtin_clzll(term.key ^ last.key)];
			close_edges(&builder, cell);
			open_edges(
			    &builder, term.key & UINT64_MAX >> family.digit_bits * cell, &family);
		}
		if (term.key != last.key || term.tiling != last.tiling)
			builder.deepest->edge.weight += term.weight;
		if (builder.edge_count + UNFINISHED_MAX > bounder->edge_room) {
			if (!reserve_edges(bounder, builder.edge_count, 2 * bounder->edge_room))
				return false;
			builder.edges = bounder->edges;
		}
		if (!work_spend(bounder->work, TERM_EFFORT))
			return false;
	}
	close_edges(&builder, 0);
	*root = finish_edge(&builder);
	return true;
}

/* ---- Branching ---- */

/*
 * The cells get their tiles in order. An edge is live once the tiles of the edges above it have
 * been chosen. The bounds of each slot's live edges are summed, and then each open cell takes its
 * best slot.
 */

enum { EDGE_EFFORT = 2, BRANCH_EFFORT = 30, NO_LINK = 0 };

/* A live edge, in the list of its slot. It is a copy, as the edges lie far apart. */
struct link {
	uint32_t weight, first;
	uint16_t count, slot;
	uint32_t next;
};

struct brancher {
	struct bounder *bounder;
	const struct family *family;
	uint32_t sums[SLOTS], lists[SLOTS];
	uint32_t link_count;
	uint8_t tiles[PROOF_CELLS_MAX];
};

/* Counts the edges below that one as live. */
ALWAYS_INLINE void
add_below(struct brancher *brancher, struct link edge)
{
	const struct edge *below = brancher->bounder->edges + edge.first;

	for (const struct edge *end = below + edge.count; below < end; below++)
		brancher->sums[below->slot] += below->bound;
}

/* The most that the cell's live edges can add. */
ALWAYS_INLINE uint32_t
best_sum(const struct brancher *brancher, uint32_t cell)
{
	const uint32_t *sums = brancher->sums + (size_t)cell * CELL_SLOTS;
	uint32_t best = 0;

	for (uint32_t i = 0, count = class_size(brancher->family->classes[cell]); i < count; i++)
		best = MAX(best, sums[i]);
	return best;
}

/* Puts the edges below that one in their lists. */
static bool
link_below(struct brancher *brancher, struct link edge)
{
	struct bounder *bounder = brancher->bounder;

	if (brancher->link_count + edge.count > bounder->link_room) {
		bounder->link_room *= 2;
		bounder->links = work_resize(bounder->work, bounder->links, brancher->link_count,
		    bounder->link_room, sizeof(struct link));
		if (bounder->links == NULL)
			return false;
	}
	for (uint32_t i = edge.first; i < edge.first + edge.count; i++) {
		const struct edge below = bounder->edges[i];
		uint32_t *list = &brancher->lists[below.slot];
		bounder->links[brancher->link_count] =
		    (struct link){ below.weight, below.first, below.count, below.slot, *list };
		*list = brancher->link_count++;
	}
	return work_spend(bounder->work, (size_t)edge.count * EDGE_EFFORT);
}

static void
unlink_down_to(struct brancher *brancher, uint32_t count)
{
	const struct bounder *bounder = brancher->bounder;

	while (brancher->link_count > count) {
		const struct link link = bounder->links[--brancher->link_count];
		brancher->lists[link.slot] = link.next;
	}
}

static bool branch(struct brancher *, uint32_t cell, uint32_t weight, struct part);

/* Goes on to the next cell, with the edges below the slot's in their lists. */
static bool
descend(struct brancher *brancher, uint32_t slot, uint32_t weight, struct part part)
{
	const struct bounder *bounder = brancher->bounder;
	const uint32_t link_count = brancher->link_count;

	for (uint32_t at = brancher->lists[slot]; at != NO_LINK; at = bounder->links[at].next)
		if (!link_below(brancher, bounder->links[at]))
			return false;
	if (!branch(brancher, slot / CELL_SLOTS + 1, weight, part))
		return false;
	unlink_down_to(brancher, link_count);
	return true;
}

/* The most that the cells from that one on can add. */
static uint32_t
bound_from(const struct brancher *brancher, uint32_t cell)
{
	uint32_t bound = 0;

	for (; cell < brancher->family->cells; cell++)
		bound += best_sum(brancher, cell);
	return bound;
}

/* Gives a cell the tile of that slot. It leaves the sums of the later cells changed. */
static bool
try_slot(struct brancher *brancher, uint32_t slot, uint32_t weight, struct part part)
{
	const struct bounder *bounder = brancher->bounder;
	size_t effort = BRANCH_EFFORT;

	for (uint32_t at = brancher->lists[slot]; at != NO_LINK; at = bounder->links[at].next) {
		const struct link edge = bounder->links[at];
		if (edge.next != NO_LINK)
			__builtin_prefetch(bounder->edges + bounder->links[edge.next].first);
		add_below(brancher, edge);
		weight += edge.weight;
		effort += edge.count + 1U;
	}
	if (!work_spend(bounder->work, effort))
		return false;
	if (weight + bound_from(brancher, slot / CELL_SLOTS + 1) < bounder->least)
		return true;
	return descend(brancher, slot, weight, part);
}

/* Tries each tile in the cell. `weight` is that of the terms that lie wholly on the cells before.
 */
static bool
branch(struct brancher *brancher, uint32_t cell, uint32_t weight, struct part part)
{
	const struct bounder *bounder = brancher->bounder;
	const struct family *family = brancher->family;
	uint32_t saved[SLOTS];

	/* A board's place is the first point of its length of the line. */
	if (cell == family->cells)
		return part.from > 0 || bounder->visit(bounder->context, brancher->tiles);
	const struct tile_class *class = family->classes[cell];
	const uint32_t others = weight + bound_from(brancher, cell + 1);
	uint32_t *later_sums = brancher->sums + (size_t)(cell + 1) * CELL_SLOTS;
	const size_t bytes = (size_t)(family->cells - cell - 1) * CELL_SLOTS * sizeof(*saved);
	memcpy(saved, later_sums, bytes);
	for (uint32_t i = 0; i < class_size(class); i++) {
		const uint32_t slot = cell * CELL_SLOTS + i;
		const struct part inside = part_in_branch(part, i, class_size(class));
		if (others + brancher->sums[slot] < bounder->least || part_is_empty(inside))
			continue;
		brancher->tiles[cell] = (uint8_t)(class->from + i);
		if (!try_slot(brancher, slot, weight, inside))
			return false;
		memcpy(later_sums, saved, bytes);
	}
	return work_spend(bounder->work, BRANCH_EFFORT);
}

/* ---- One family after another ---- */

/* Memory cannot be given back, so it grows in large steps. */
bool
bounder_reserve(struct bounder *bounder, size_t count, size_t most)
{
	bounder->term_room = count > most / 16 ? most : 4 * count;
	bounder->link_room = SLOTS + 1;
	bounder->terms = WORK_NEW(bounder->work, struct term, bounder->term_room + 1);
	bounder->links = WORK_NEW(bounder->work, struct link, bounder->link_room);
	bounder->unfinished = WORK_NEW(bounder->work, struct edge, UNFINISHED_MAX);
	if (bounder->terms == NULL || bounder->links == NULL || bounder->unfinished == NULL)
		return false;
	return reserve_edges(bounder, 0, 2 * (bounder->term_room + UNFINISHED_MAX));
}

bool
bounder_search(struct bounder *bounder, const struct family *family, size_t count, struct part part)
{
	const struct pile all = { bounder->terms, (void *)bounder->edges, bounder->terms,
		(uint32_t)count, 64 };
	struct brancher brancher = { bounder, family, .link_count = NO_LINK + 1 };
	struct edge root;

	if (!sort_terms(all, family, bounder->work))
		return false;
	if (!build_tree(bounder, *family, count, &root))
		return false;
	const struct link top = { .first = root.first, .count = root.count };
	add_below(&brancher, top);
	if (!link_below(&brancher, top))
		return false;
	return branch(&brancher, 0, 0, part);
}
