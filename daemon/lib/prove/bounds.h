/*
 * Finds the boards of a family that may reach a value, by branch and bound. The terms are put in a
 * tree, each with its cells in order. An edge is one tile in one cell. Its bound is the weight of
 * the terms that end there, plus, for each later cell, the best bound among its edges for that
 * cell.
 */
#ifndef PROVE_BOUNDS_H
#define PROVE_BOUNDS_H

#include <sys/param.h>

#include "prove/terms.h"

/*
 * Some of the boards that a choice leads to. Every board has a place on a line, and each branch of
 * a choice has an equal length of it. The part is the places from `from` up to `to`, out of
 * `whole`.
 */
struct part {
	int64_t from, to, whole;
};

/* What falls in one of so many branches, as a part of that. */
static inline struct part
part_in_branch(struct part part, uint32_t branch, uint32_t branches)
{
	const int64_t before = branch * part.whole;

	return (struct part){ MAX(part.from * branches - before, 0),
		MIN(part.to * branches - before, part.whole), part.whole };
}

static inline bool
part_is_empty(struct part part)
{
	return part.from >= part.to;
}

/* Set the first four members, and zero the rest. Its memory serves one family after another. */
struct bounder {
	struct work *work;
	uint32_t least; /* the weight that a board must be able to reach */
	/* Called for each such board, with the index of each cell's tile. If it fails, all does. */
	bool (*visit)(void *context, const uint8_t *tiles);
	void *context;

	struct term *terms;
	struct edge *edges, *unfinished;
	struct link *links;
	size_t term_room, edge_room, link_room;
};

/* Makes room in `terms`. No family is to have over `most`. */
bool bounder_reserve(struct bounder *bounder, size_t count, size_t most);

/* Visits the boards of the family, and of the part, that the first `count` terms do not rule out.
 */
bool bounder_search(
    struct bounder *bounder, const struct family *family, size_t count, struct part part);

#endif
