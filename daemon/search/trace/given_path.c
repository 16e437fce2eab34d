/* A player's own path. */
#include "search/trace/trace.h"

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
is_walk(const struct search *search, const struct trace *trace)
{
	uint32_t kept = bit32(DIRECTIONS) - 1;

	for (uint32_t i = 1; i < trace->steps; i++) {
		const uint32_t directions =
		    directions_between(search->grid, trace->path[i - 1], trace->path[i]);
		kept = search->rules->moves == MOVES_LINE ? kept & directions : directions;
		for (uint32_t earlier = 0; earlier < i && !search->rules->reuse; earlier++)
			kept = trace->path[earlier] == trace->path[i] ? 0 : kept;
		if (kept == 0)
			return false;
	}
	return true;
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
			    worth_join(spelt[from], score_of_face(search->rules, tile, face));
			if (worth.sum >= spelt[from + face->length].sum)
				spelt[from + face->length] = worth;
		}
		spelt[from] = (struct worth){ 0, 0 };
	}
}

void
trace_check(const struct search *search, const struct word *word, struct trace *trace)
{
	struct worth spelt[WORD_LETTERS_MAX + 1] = { WORTH_NOTHING };

	if (!is_walk(search, trace))
		trace->steps = 0;
	for (uint32_t i = 0; i < trace->steps; i++)
		add_tile(search, word, search->board->tiles[trace->path[i]], spelt);
	trace->worth = worth_total(spelt[word->length]);
	if (spelt[word->length].product == 0)
		trace->steps = 0;
}
