/*
 * A planting is the words of with=, and where each lies on a draft. To lay a word is to put its
 * tiles on a path of cells, and to lift it is to take it off again. Until all are laid, a cell that
 * no word uses is empty: its tile is a hole. planter.c drives these steps, and fills the empty
 * cells.
 *
 * False means that the request has failed, except from planted_is_part().
 */
#ifndef MAKE_PLANTING_H
#define MAKE_PLANTING_H

#include "make/draft.h"
#include "search/search.h"

/* The effort of one step in the search for a path. */
enum { PLANTING_STEP_EFFORT = 2 };

/* The load of a place where no word can lie: a hole of the shape, or beyond the edge. */
#define LOAD_BLOCKED UINT32_MAX

/* Where a word lies within a longer one: at which step it starts, and which way it runs. */
struct part_place {
	uint32_t step;
	bool backwards;
};

/* One word to plant. */
struct planted {
	const struct word *word;
	const struct tile **tiles; /* that spell it */
	uint16_t *path;
	uint32_t tile_count; /* the length of `tiles` and `path` */
	uint32_t weight; /* the cost of lifting it, which grows each time that it has to make way */
	bool is_laid;

	/* Under once=yes, a word that is part of another is not laid, but lies within that host. */
	const struct planted *host;
	struct part_place in_host;
};

struct planting {
	struct draft *draft;
	const struct rules *rules;
	const struct grid *grid;
	struct random *random;
	struct work *work;
	bool once;
	uint32_t apart; /* under overlap=no, the count of the words of with=; else 0 */

	struct planted *words; /* with room for one more, which longest= may add */
	uint32_t count;
	/* By cell: the total weight of the words on it. One more entry is for "no neighbour". */
	uint32_t *load;
	bool *on_path;           /* by cell, during a search for a path */
	int64_t steps_left;      /* of this attempt */
	bool is_crowded;         /* room has run short, so words now share what cells they can */
	struct repeats *repeats; /* under once=yes */
};

/* Cuts a word into tiles that the draft can show. If the dice cannot spell it, it has no tiles. */
bool planted_cut(struct planted *planted, const struct word *word, const struct planting *planting);

/*
 * Tests whether the tiles of `part` are a run of those of `whole`, and sets `place` if so. They may
 * run backwards, if the rules let every path be read backwards.
 */
bool planted_is_part(const struct planting *planting, const struct planted *part,
    const struct planted *whole, struct part_place *place);

/* Empties the draft, for a new attempt. */
void planting_clear(struct planting *planting);

/* Lays a word on its `path`. */
void planting_lay(struct planting *planting, struct planted *planted);

/* Lifts every word that uses the cell, and makes each weigh more. */
void planting_lift_at(struct planting *planting, uint32_t cell);

/*
 * Tries to lay a word on a random path. If there is no room, it takes the cheapest path that it
 * finds, and lifts the words that are in the way. `is_laid` says whether it succeeded.
 */
bool planting_place(struct planting *planting, struct planted *planted);

/* Once all are laid: sets the paths of words that have hosts, and makes only empty cells loose. */
void planting_settle(struct planting *planting);

/*
 * Gives each of the tiles a die that can show it, and gives the spare dice to the empty cells. If
 * that works, it fills `die_of` and sets `lacking` to `count`. If not, `lacking` is the index of a
 * tile that got no die.
 */
bool planting_match_dice(struct planting *planting, const struct tile *const *tiles, uint32_t count,
    uint16_t *die_of, uint32_t *lacking);

/* The face of the die that spells the same as the tile, or NULL. It may have its own value. */
const struct tile *die_face_for(const struct die *die, const struct tile *tile);

/* Prepares for once=yes: gives words their hosts, and indexes all words by their letters. */
bool repeats_begin(struct planting *planting);

/*
 * Sets `found` if a repeat goes through the cell, and otherwise leaves it alone. A repeat is a path
 * that spells a planted word on other cells than those where it was laid.
 */
bool repeats_find(struct planting *planting, uint32_t cell, bool *found);

/* Counts steps against both this attempt and the request's effort. */
static inline bool
planting_spend(struct planting *planting, size_t steps)
{
	planting->steps_left -= (int64_t)steps;
	return work_spend(planting->work, steps * PLANTING_STEP_EFFORT);
}

/*
 * Gives each direction once, as `turn` goes from 0 to 7. `shuffle` is a random number below 64,
 * which chooses the first direction and an odd stride.
 */
static inline uint32_t
shuffled_direction(uint32_t shuffle, uint32_t turn)
{
	return (shuffle + turn * (shuffle / DIRECTIONS | 1)) % DIRECTIONS;
}

#endif
