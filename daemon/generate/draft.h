/* A board in the making, from dice or from a bag of letters. */
#ifndef GENERATE_DRAFT_H
#define GENERATE_DRAFT_H

#include "generate/bag.h"
#include "generate/dice.h"

struct draft {
	struct board board;
	const struct die *dice; /* or NULL, for the bag */
	struct bag bag;
	uint8_t die_on[DICE_MAX]; /* by cell */
	uint16_t *loose;          /* the cells that may change come first, */
	uint32_t loose_count;
	uint32_t tile_count; /* and all that are not holes of the shape are among this many */
};

/* What one change replaced. */
struct change {
	uint32_t cells[2];
	const struct tile *tiles[2];
	bool swapped;
};

/* The shape's holes stay holes, and its tiles are the draft's first. Then set `dice` or `bag`. */
bool draft_begin(struct draft *draft, const struct board *shape, struct work *work);

/* Every place gets a new tile, and is loose. Published seeds depend on each draw that this makes.
 */
void draft_shake(struct draft *draft, struct random *random);

/* Turns a die, draws another letter, or swaps two cells. There must be a loose cell. */
struct change draft_change(struct draft *draft, struct random *random);
void draft_undo(struct draft *draft, const struct change *change);

/* Between drafts of one shape. */
void draft_copy(struct draft *to, const struct draft *from);

#endif
