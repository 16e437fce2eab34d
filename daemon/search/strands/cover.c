/*
 * Each step lays a known word, or else covers one cell. It gives up once the rest must take too
 * many strands, or cost too much.
 */
#include "search/strands/cover.h"

#include "search/strands/cost.h"

enum { STEP_COST = 40 };

bool
cover_begin(
    struct cover *cover, struct strand_list words, struct fillings *fillings, struct puzzle *puzzle)
{
	uint32_t count = 0;

	for (uint32_t i = 0; i < words.count; i++)
		count += words.each[i].known != NOT_KNOWN;
	struct strand *next = WORK_ZEROED(puzzle->search->work, struct strand, count + 1);
	*cover = (struct cover){ puzzle, fillings, .known = next };
	for (uint32_t i = 0; next != NULL && i < words.count; i++)
		if (words.each[i].known != NOT_KNOWN)
			*next++ = words.each[i];
	return next != NULL && islands_begin(&cover->islands, words, puzzle);
}

static uint32_t
bound(const struct cover *cover)
{
	return fillings_bound(cover->fillings, cover->puzzle);
}

/* How many more strands a filling from here may have, and still be kept. */
static uint32_t
most_strands(const struct cover *cover, struct progress progress)
{
	if (cover->puzzle->strand_count > 0)
		return cover->puzzle->strand_count - progress.strands;
	return MIN(
	    (bound(cover) - MIN(bound(cover), progress.cost)) / COST_OF_WORD, GRID_SMALL_CELLS);
}

static bool
finish(struct cover *cover, struct progress progress)
{
	return progress.strands < cover->puzzle->strand_count || progress.known_left != 0 ||
	    progress.cost >= bound(cover) ||
	    fillings_add(cover->fillings, &cover->layout, progress.cost, cover->puzzle);
}

/* No filling from here costs less than the least. */
static bool
try_choices(struct cover *cover, struct progress progress, uint32_t least)
{
	const uint32_t wanted =
	    progress.known_left != 0 ? bits_lowest(progress.known_left) : NOT_KNOWN;
	const struct strand *first = wanted != NOT_KNOWN
	    ? cover->known
	    : islands_choices(&cover->islands, progress.rest),
	                    *strand = first;

	progress.cost += COST_OF_WORD;
	progress.strands++;
	for (; strand->steps > 0; strand++) {
		if (!strand_fits(strand, progress.rest) || strand->known != wanted)
			continue;
		if (least >= bound(cover))
			break;
		cover->layout.strands[cover->layout.count++] = strand;
		if (!cover_rest(cover, progress_with(progress, strand)))
			return false;
		cover->layout.count--;
	}
	return puzzle_spend(cover->puzzle, STEP_COST + (size_t)(strand - first));
}

bool
cover_rest(struct cover *cover, struct progress progress)
{
	if (progress.rest.cells == 0)
		return finish(cover, progress);
	if (!cover_has_room(cover, progress))
		return true;
	const uint32_t most = most_strands(cover, progress);
	const struct need need = islands_need(&cover->islands, progress.rest, most);
	if (cover->islands.has_stopped)
		return false;
	const uint32_t strands = cover->puzzle->strand_count > 0 ? most : need.strands;
	const uint32_t least = progress.cost + strands * COST_OF_WORD + need.rarity;
	return need.strands > most || least >= bound(cover) || try_choices(cover, progress, least);
}
