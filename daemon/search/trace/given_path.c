#include "search/trace/given_path.h"

/* The directions in which one cell is the other's neighbour. */
static uint32_t
directions_between(const struct grid *grid, uint32_t from, uint32_t to)
{
	uint32_t directions = 0;

	for (uint32_t d = 0; d < DIRECTIONS; d++)
		directions |= grid->around[from][d] == to ? bit32(d) : 0;
	return directions;
}

static bool
keeps_heading(const struct grid *grid, const struct trace *trace, struct heading heading)
{
	for (uint32_t i = 1; i < trace->steps; i++)
		if ((directions_between(grid, trace->path[i - 1], trace->path[i]) &
		        heading.forwards) == 0)
			return false;
	return true;
}

static bool
is_walk(const struct grid *grid, const struct trace *trace)
{
	for (uint32_t i = 1; i < trace->steps && !grid->reuse; i++)
		for (uint32_t earlier = 0; earlier < i; earlier++)
			if (trace->path[earlier] == trace->path[i])
				return false;
	for (uint32_t i = 0; i < grid->heading_count; i++)
		if (keeps_heading(grid, trace, grid->headings[i]))
			return true;
	return false;
}

/*
 * Either-or tiles let a path spell a word in several ways. spelt[n] is the best worth with which
 * the tiles so far spell n letters; its product is 0 if they cannot.
 */
static void
add_tile(const struct search *search, const struct word *word, const struct tile *tile,
    struct worth *spelt)
{
	spelt[word->length] = (struct worth){ 0, 0 };
	for (uint32_t from = word->length; from-- > 0;) {
		for (const struct face *face = tile_faces(tile); face && spelt[from].product > 0;
		     face = face->other) {
			if (!face_fits(face, word, from))
				continue;
			const struct worth worth =
			    worth_join(spelt[from], worth_of_face(&search->scoring, tile, face));
			if (worth.sum >= spelt[from + face->length].sum)
				spelt[from + face->length] = worth;
		}
		spelt[from] = (struct worth){ 0, 0 };
	}
}

void
given_path_check(const struct search *search, const struct word *word, struct trace *trace)
{
	struct worth spelt[WORD_LETTERS_MAX + 1] = { WORTH_NOTHING };

	if (!is_walk(search->grid, trace))
		trace->steps = 0;
	for (uint32_t i = 0; i < trace->steps; i++)
		add_tile(search, word, search->board->tiles[trace->path[i]], spelt);
	trace->worth = worth_total(spelt[word->length]);
	if (spelt[word->length].product == 0)
		trace->steps = 0;
}
