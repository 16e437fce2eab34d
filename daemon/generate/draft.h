/*
 * A draft is a board that is still being changed, with tiles from dice or from a bag. A cell is
 * loose while it may change, and fixed once a planted word lies on it.
 */
#ifndef GENERATE_DRAFT_H
#define GENERATE_DRAFT_H

#include "generate/bag.h"
#include "generate/dice.h"

struct draft {
	struct board board;
	struct dice dice; /* one for each tile; or none, for the bag */
	struct bag bag;
	uint16_t *die_on; /* by cell */
	uint16_t *cells,
	    *loose; /* those that are no holes of the shape, in order; and the loose ones */
	uint32_t tile_count, loose_count;
};

/* What one change replaced. */
struct change {
	uint32_t cells[2];
	const struct tile *tiles[2];
	bool swapped;
};

/* The shape's holes stay holes, and its tiles are the draft's first. Then set `dice` or `bag`. */
bool draft_begin(struct draft *draft, const struct board *shape, struct work *work);

/* Every cell gets a new tile, and is loose. Published seeds depend on each draw made here. */
void draft_shake(struct draft *draft, struct random *random);

void draft_redraw(struct draft *draft, uint32_t cell, struct random *random);

/* Turns a die, draws another letter, or swaps two cells. There must be a loose cell. */
struct change draft_change(struct draft *draft, struct random *random);
void draft_undo(struct draft *draft, const struct change *change);

/* Between drafts of one shape. */
void draft_copy(struct draft *to, const struct draft *from);

#endif
