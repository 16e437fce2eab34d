/* A draft is a board that ROLL or BEST is still changing. An evaluator solves its versions. */
#ifndef MAKE_DRAFT_H
#define MAKE_DRAFT_H

#include "make/dice.h"
#include "search/coverage.h"
#include "search/solve.h"
#include "search/trace.h"

/* A cell is loose if it may change, which is so unless a planted word lies on it. */
struct draft {
	struct board board;
	struct dice dice; /* one for each tile; if there are none, tiles come from the bag */
	struct bag bag;
	uint16_t *die_on; /* by cell: the index of its die */
	uint16_t *cells;  /* those that take a tile, in reading order: all but the shape's holes */
	uint16_t *loose;
	uint32_t tile_count, loose_count; /* the lengths of `cells` and `loose` */
};

/* What draft_change() did: the first cell got a new tile, or the two cells were swapped. */
struct change {
	uint32_t cells[2];
	const struct tile *tiles[2]; /* that they had before */
	bool swapped;
};

/* Starts a draft as a copy of the shape, whose holes stay holes. Then set `dice` or `bag`. */
bool draft_begin(struct draft *draft, const struct board *shape, struct work *work);

/* Gives every cell a new tile, and makes it loose. Published seeds depend on each draw here. */
void draft_shake(struct draft *draft, struct random *random);

/* Gives one cell a new tile, from its die or from the bag. */
void draft_redraw(struct draft *draft, uint32_t cell, struct random *random);

/* How many tiles the cell may have: the faces of its die, or the letters in the bag. */
uint32_t draft_count_tiles(const struct draft *draft, uint32_t cell);

/* Draws the index of one of those, by its chance. */
uint32_t draft_draw_index(const struct draft *draft, uint32_t cell, struct random *random);

/* Gives the cell the one of those that has that index. */
struct change draft_put(struct draft *draft, uint32_t cell, uint32_t index);
struct change draft_swap(struct draft *draft, uint32_t first, uint32_t second);

/* Turns a die, draws another letter, or swaps two cells. There must be a loose cell. */
struct change draft_change(struct draft *draft, struct random *random);
void draft_undo(struct draft *draft, const struct change *change);

/* Copies the tiles and the places of the dice. The drafts must have the same shape. */
void draft_copy(struct draft *to, const struct draft *from);

/*
 * Solves the many boards that one ROLL or BEST tries. Each board reuses the memory of the one
 * before, so the request does not grow with its tries.
 */
struct evaluator {
	const struct lexicon *lexicon;
	const struct rules *rules;
	struct scratch *scratch;
	struct work *work;
	const struct selection *selection; /* or NULL */
};

/* A board's totals, with a copy of its longest word, so that they outlast the next board. */
struct summary {
	uint64_t score;
	size_t count;
	uint32_t longest_length;
	size_t longest_bytes;
	char longest[WORD_BYTES_MAX];
};

bool evaluator_summarise(struct evaluator *evaluator, struct board *board, struct summary *summary);

/* Counts the words through each cell. The counts last until the next board is evaluated. */
bool evaluator_cover(struct evaluator *evaluator, struct board *board, struct coverage *coverage);

/* A board's value is its score or its count of words, whichever is the goal. */
enum goal_kind { GOAL_SCORE, GOAL_COUNT };

static inline uint64_t
summary_value(const struct summary *summary, enum goal_kind goal)
{
	return goal == GOAL_SCORE ? summary->score : summary->count;
}

static inline struct totals
summary_totals(const struct summary *summary)
{
	return (struct totals){ summary->score, summary->count,
		{ summary->longest, summary->longest_bytes },
		.longest_length = summary->longest_length };
}

#endif
