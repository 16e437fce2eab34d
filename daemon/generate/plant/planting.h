/*
 * A planting is the words of with=, and where each lies on a draft. While they are being laid, a
 * cell that none of them uses is empty, and holds a hole; the filler then takes those cells.
 */
#ifndef GENERATE_PLANT_PLANTING_H
#define GENERATE_PLANT_PLANTING_H

#include "generate/draft.h"
#include "search/search.h"

/* What one step of a search for a path counts as in work_spend(). */
enum { PLANTING_STEP_EFFORT = 2 };

struct planted {
	const struct word *word;
	const struct tile **tiles; /* that spell it */
	uint16_t *path;
	uint32_t steps;
	uint32_t weight; /* it grows each time that the word has to make way for another */
	bool is_laid;

	/* Under once=yes, a word that is part of another lies there: from that step, or back from
	 * it. */
	const struct planted *host;
	uint32_t host_step;
	bool runs_backwards;
};

struct planting {
	struct draft *draft;
	const struct rules *rules;
	const struct grid *grid;
	struct random *random;
	struct work *work;
	bool once;

	struct planted *words; /* with room for one more, which longest= may add */
	uint32_t count;
	uint32_t
	    *load; /* by cell, and for no cell: the weights of the words on it, or NO_CELL_LOAD */
	bool *on_path;      /* by cell, while a path is being sought */
	int64_t steps_left; /* of this attempt */
	bool is_tight;      /* it has been short of room, so words now share what cells they can */
	struct repeats *repeats; /* under once=yes */
};

#define NO_CELL_LOAD UINT32_MAX

/* Cuts the word into tiles that the draft can show. It has no steps, if there are none such. */
bool planted_cut(struct planted *planted, const struct word *word, const struct planting *planting);

/* Whether the tiles of the one are among those of the other, in a row; if so, it says where. */
bool planted_is_part(
    const struct planted *part, const struct planted *whole, bool backwards, uint32_t *step);

/* Takes every word off the board, and empties it. */
void planting_clear(struct planting *planting);

/* Each changes one word, which must have its path. Lifting it empties the cells that only it used.
 */
void planting_lay(struct planting *planting, struct planted *planted);
void planting_lift(struct planting *planting, struct planted *planted);

/* Lifts every word that uses the cell, and makes each weigh more. */
void planting_lift_at(struct planting *planting, uint32_t cell);

/* Once all are laid: gives the parts of words their paths, and leaves only the empty cells loose.
 */
void planting_settle(struct planting *planting);

static inline bool
planting_spend(struct planting *planting, size_t steps)
{
	planting->steps_left -= (int64_t)steps;
	return work_spend(planting->work, steps * PLANTING_STEP_EFFORT);
}

#endif
