#include "generate/plant/repeats.h"

/* A word with more paths than these steps can follow counts as repeated. */
enum { BUCKETS = 64, STEPS_MOST = 100000 };

/* One letter of one word, with the letters beside it as sets of buckets. */
struct anchor {
	uint64_t beside;
	uint16_t word, letter;
};

struct repeats {
	struct anchor *anchors;
	uint32_t starts[BUCKETS + 1]; /* of the anchors of each bucket of letters */
	uint32_t count;               /* of the words that must lie once */
};

struct walker {
	struct planting *planting;
	const struct planted *planted;
	struct heading heading;
	uint16_t cells[WORD_LETTERS_MAX]; /* in no order */
	uint32_t count;
	uint32_t steps;
	bool found;
};

static uint32_t
bucket_of(letter_t letter)
{
	return letter % BUCKETS;
}

static bool
is_part_either_way(
    const struct planting *planting, struct planted *part, const struct planted *whole)
{
	part->runs_backwards = !planted_is_part(part, whole, false, &part->host_step);
	return !part->runs_backwards ||
	    (grid_is_reversible(planting->grid) &&
	        planted_is_part(part, whole, true, &part->host_step));
}

/* A host is the longest word that has the part, so it has none itself. */
static bool
find_host(struct planting *planting, struct planted *part)
{
	for (const struct planted *whole = planting->words;
	     whole < planting->words + planting->count; whole++) {
		struct planted trial = *part;
		if (whole->steps < part->steps + (whole >= part) ||
		    (part->host != NULL && whole->steps <= part->host->steps))
			continue;
		if (!work_spend(planting->work,
		        (size_t)(whole->steps - part->steps + 1) * (1 + part->steps / 8)))
			return false;
		trial.host = whole;
		if (is_part_either_way(planting, &trial, whole))
			*part = trial;
	}
	return true;
}

bool
repeats_begin(struct planting *planting)
{
	struct repeats *repeats = planting->repeats =
	    WORK_ZEROED(planting->work, struct repeats, 1);

	for (uint32_t w = 0; repeats != NULL && w < planting->count; w++) {
		if (!planting->rules->fill && !find_host(planting, &planting->words[w]))
			return false;
		for (uint32_t i = 0; i < planting->words[w].word->length; i++)
			repeats->starts[bucket_of(planting->words[w].word->letters[i])]++;
	}
	for (uint32_t bucket = 1; repeats != NULL && bucket <= BUCKETS; bucket++)
		repeats->starts[bucket] += repeats->starts[bucket - 1];
	if (repeats == NULL ||
	    (repeats->anchors =
	            WORK_NEW(planting->work, struct anchor, repeats->starts[BUCKETS])) == NULL)
		return false;
	repeats->count = planting->count;
	for (uint32_t w = 0; w < planting->count; w++) {
		const struct word *word = planting->words[w].word;
		for (uint32_t i = 0; i < word->length; i++)
			repeats->anchors[--repeats->starts[bucket_of(word->letters[i])]] =
			    (struct anchor){ (i > 0 ? bit(bucket_of(word->letters[i - 1])) : 0) |
				        (i + 1 < word->length ? bit(bucket_of(word->letters[i + 1]))
				                              : 0),
				    (uint16_t)w, (uint16_t)i };
	}
	return true;
}

static bool
has_all(const uint16_t *cells, uint32_t count, const uint16_t *wanted, uint32_t wanted_count)
{
	for (uint32_t i = 0; i < wanted_count; i++) {
		uint32_t at = 0;
		while (at < count && cells[at] != wanted[i])
			at++;
		if (at == count)
			return false;
	}
	return true;
}

static bool
is_repeat(struct walker *walker)
{
	const struct planting *planting = walker->planting;
	const struct planted *own = walker->planted;

	walker->steps += own->steps * own->steps / 4;
	if (own->host == NULL)
		return !own->is_laid ||
		    !has_all(own->path, own->steps, walker->cells, walker->count) ||
		    !has_all(walker->cells, walker->count, own->path, own->steps);
	walker->steps += planting->count;
	for (const struct planted *whole = planting->words;
	     whole < planting->words + planting->repeats->count; whole++) {
		struct planted trial = *own;
		if (whole->is_laid &&
		    has_all(whole->path, whole->steps, walker->cells, walker->count) &&
		    is_part_either_way(planting, &trial, whole))
			return false;
	}
	return true;
}

static void grow(struct walker *walker, uint32_t cell, uint32_t from, uint32_t to);

/* Lays each face of the cell that fits: after the letters so far, or once those end, before them.
 */
static void
enter(struct walker *walker, uint32_t cell, uint32_t from, uint32_t to)
{
	struct planting *planting = walker->planting;
	const struct word *word = walker->planted->word;
	const bool forwards = to < word->length;

	if (cell == planting->grid->cells || planting->on_path[cell])
		return;
	for (const struct face *face = tile_faces(planting->draft->board.tiles[cell]); face != NULL;
	     face = face->other) {
		if ((!forwards && face->length > from) ||
		    !face_fits(face, word, forwards ? to : from - face->length))
			continue;
		walker->cells[walker->count++] = (uint16_t)cell;
		planting->on_path[cell] = !planting->grid->reuse;
		if (!forwards)
			grow(walker, cell, from - face->length, to);
		else
			grow(walker, to + face->length < word->length ? cell : walker->cells[0],
			    from, to + face->length);
		planting->on_path[cell] = false;
		walker->count--;
	}
}

/* The path spells the letters between those two, and goes on from the cell. */
static void
grow(struct walker *walker, uint32_t cell, uint32_t from, uint32_t to)
{
	const bool forwards = to < walker->planted->word->length;

	walker->found |=
	    walker->steps++ > STEPS_MOST || (!forwards && from == 0 && is_repeat(walker));
	if (!forwards && from == 0)
		return;
	for (uint32_t rest = forwards ? walker->heading.forwards : walker->heading.backwards;
	     rest != 0 && !walker->found; rest &= rest - 1)
		enter(walker, walker->planting->grid->around[cell][bits_lowest(rest)], from, to);
}

/* Follows every path of the word on which the cell's face begins with that letter. */
static bool
follow(struct planting *planting, const struct planted *planted, uint32_t cell, uint32_t letter,
    bool *found)
{
	struct walker walker;

	walker.planting = planting;
	walker.planted = planted;
	walker.count = walker.steps = 0;
	walker.found = false;
	for (uint32_t i = 0; i < planting->grid->heading_count && !walker.found; i++) {
		walker.heading = planting->grid->headings[i];
		enter(&walker, cell, letter, letter);
	}
	*found |= walker.found;
	return planting_spend(
	    planting, (size_t)walker.steps * (planting->grid->heading_count > 1 ? 2 : DIRECTIONS));
}

/* The buckets of the letters that a tile may show. */
static uint64_t
buckets_of(const struct tile *tile)
{
	uint64_t buckets = 0;

	for (const struct face *face = tile_faces(tile); face != NULL; face = face->other)
		for (uint32_t i = 0; i < face->length; i++)
			buckets |=
			    face_is_wild(face) ? UINT64_MAX : bit(bucket_of(face->letters[i]));
	return buckets;
}

bool
repeats_through(struct planting *planting, uint32_t cell, bool *found)
{
	const struct repeats *repeats = planting->repeats;
	const struct tile *const *tiles = planting->draft->board.tiles;
	const uint64_t own = buckets_of(tiles[cell]);
	uint64_t near = tiles[cell]->face.length > 1 || tiles[cell]->face.other != NULL ? own : 0;

	for (uint32_t d = 0; d < DIRECTIONS; d++)
		if (planting->grid->around[cell][d] < planting->grid->cells)
			near |= buckets_of(tiles[planting->grid->around[cell][d]]);
	for (uint64_t rest = own; rest != 0 && !*found; rest &= rest - 1) {
		const uint32_t from = repeats->starts[bits_lowest(rest)],
		               end = repeats->starts[bits_lowest(rest) + 1];
		if (!planting_spend(planting, DIRECTIONS + (end - from) / 4))
			return false;
		for (const struct anchor *anchor = repeats->anchors + from;
		     anchor < repeats->anchors + end && !*found; anchor++)
			if ((anchor->beside & ~near) == 0 &&
			    !follow(planting, &planting->words[anchor->word], cell, anchor->letter,
			        found))
				return false;
	}
	return true;
}

/* A word that had to make way may still be spelt, where it was, by the cells of others. */
bool
repeats_after_laying(struct planting *planting, const struct planted *planted, bool *found)
{
	const struct draft *draft = planting->draft;

	for (uint32_t i = 0; i < planted->steps && !*found; i++)
		if (!repeats_through(planting, planted->path[i], found))
			return false;
	if (planted >= planting->words + planting->repeats->count || planted->weight == 1)
		return true;
	for (uint32_t i = 0; i < draft->tile_count && !*found; i++)
		if (tile_spells_same(draft->board.tiles[draft->cells[i]], planted->tiles[0]) &&
		    !follow(planting, planted, draft->cells[i], 0, found))
			return false;
	return planting_spend(planting, draft->tile_count / 2);
}
