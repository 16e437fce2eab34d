/* The steps of planting: cutting words into tiles, laying them, and giving their cells dice. */
#include "make/planting.h"

#include <sys/param.h>

/* About how many moves one step of a search tries: few if a path must keep to its heading. */
static uint32_t
moves_per_step(const struct grid *grid)
{
	return grid->heading_count > 1 ? 2 : DIRECTIONS;
}

/* ---- Cutting a word into tiles ---- */

/*
 * How many letters a tile usually takes at this place in the word: one, or QU if `joins_qu`, and
 * any combining marks that follow.
 */
static uint32_t
usual_size(const struct word *word, uint32_t from, bool joins_qu)
{
	uint32_t size = joins_qu && face_fits(&tile_qu.face, word, from) ? 2 : 1;

	while (from + size < word->length && size < TILE_LETTERS_MAX &&
	    rune_combines(word->letters[from + size]))
		size++;
	return size;
}

/*
 * Chooses a face of the dice for this place in the word, after which the rest can still be spelt.
 * It prefers the usual size, and then the shortest. `tile_at` has the choices for later places.
 */
static const struct tile *
best_face(const struct dice *dice, const struct word *word, uint32_t from,
    const struct tile *const *tile_at)
{
	const uint32_t usual = usual_size(word, from, true);
	const struct tile *best = NULL;

	for (const struct die *die = dice->each; die < dice->each + dice->count; die++)
		for (uint32_t i = 0; i < die->count; i++) {
			const struct face *face = &die->faces[i]->face;
			if (!tile_is_fixed(die->faces[i]) || !face_fits(face, word, from) ||
			    (from + face->length < word->length &&
			        tile_at[from + face->length] == NULL))
				continue;
			if (best == NULL || face->length == usual ||
			    (best->face.length != usual && face->length < best->face.length))
				best = die->faces[i];
		}
	return best;
}

bool
planted_cut(struct planted *planted, const struct word *word, const struct planting *planting)
{
	const struct dice *dice = &planting->draft->dice;
	const bool joins_qu = planting->rules->bare_q_is_qu && !planting->rules->fill;
	const struct tile *tile_at[WORD_LETTERS_MAX];
	struct work *work = planting->work;

	*planted = (struct planted){ word, WORK_NEW(work, const struct tile *, word->length),
		WORK_NEW(work, uint16_t, word->length), .weight = 1 };
	if (planted->tiles == NULL || planted->path == NULL)
		return false;
	/* Work from the end, so that each choice knows whether the rest can be spelt. */
	for (uint32_t from = word->length; from-- > 0;) {
		if (!work_spend(work, 8 + 8 * (size_t)dice->count))
			return false;
		if (dice->count > 0) {
			tile_at[from] = best_face(dice, word, from, tile_at);
			continue;
		}
		tile_at[from] =
		    tile_of_letters(&word->letters[from], usual_size(word, from, joins_qu), work);
		if (tile_at[from] == NULL)
			return false;
	}
	for (uint32_t from = 0; from < word->length && tile_at[from] != NULL;
	     from += tile_at[from]->face.length)
		planted->tiles[planted->tile_count++] = tile_at[from];
	return true;
}

static bool
find_run(const struct planted *part, const struct planted *whole, bool backwards,
    struct part_place *place)
{
	for (uint32_t from = 0; from + part->tile_count <= whole->tile_count; from++) {
		uint32_t same = 0;
		const uint32_t step = backwards ? from + part->tile_count - 1 : from;
		while (same < part->tile_count &&
		    tile_spells_same(
		        part->tiles[same], whole->tiles[backwards ? step - same : step + same]))
			same++;
		if (same == part->tile_count) {
			*place = (struct part_place){ step, backwards };
			return true;
		}
	}
	return false;
}

bool
planted_is_part(const struct planting *planting, const struct planted *part,
    const struct planted *whole, struct part_place *place)
{
	if (find_run(part, whole, false, place))
		return true;
	if (!grid_is_reversible(planting->grid))
		return false;
	return find_run(part, whole, true, place);
}

/* ---- Laying and lifting ---- */

enum { WEIGHT_MAX = 1000 };

void
planting_clear(struct planting *planting)
{
	struct draft *draft = planting->draft;

	for (uint32_t i = 0; i < draft->tile_count; i++) {
		planting->load[draft->cells[i]] = 0;
		draft->board.tiles[draft->cells[i]] = &tile_hole;
	}
	for (uint32_t i = 0; i < planting->count; i++) {
		planting->words[i].is_laid = false;
		planting->words[i].weight = 1;
	}
}

void
planting_lay(struct planting *planting, struct planted *planted)
{
	for (uint32_t i = 0; i < planted->tile_count; i++) {
		planting->load[planted->path[i]] += planted->weight;
		planting->draft->board.tiles[planted->path[i]] = planted->tiles[i];
	}
	planted->is_laid = true;
}

/* Takes a word off the board, and empties the cells that no other word uses. */
static void
lift(struct planting *planting, struct planted *planted)
{
	for (uint32_t i = 0; i < planted->tile_count; i++) {
		const uint32_t cell = planted->path[i];
		planting->load[cell] -= planted->weight;
		if (planting->load[cell] == 0)
			planting->draft->board.tiles[cell] = &tile_hole;
	}
	planted->is_laid = false;
}

void
planting_lift_at(struct planting *planting, uint32_t cell)
{
	for (uint32_t i = 0; i < planting->count && planting->load[cell] > 0; i++) {
		struct planted *planted = &planting->words[i];
		for (uint32_t step = 0; planted->is_laid && step < planted->tile_count; step++)
			if (planted->path[step] == cell) {
				lift(planting, planted);
				planted->weight += planted->weight < WEIGHT_MAX;
			}
	}
}

void
planting_settle(struct planting *planting)
{
	struct draft *draft = planting->draft;

	for (uint32_t w = 0; w < planting->count; w++) {
		struct planted *part = &planting->words[w];
		const struct part_place place = part->in_host;
		for (uint32_t i = 0; part->host != NULL && i < part->tile_count; i++)
			part->path[i] =
			    part->host->path[place.backwards ? place.step - i : place.step + i];
	}
	draft->loose_count = 0;
	for (uint32_t i = 0; i < draft->tile_count; i++)
		if (planting->load[draft->cells[i]] == 0)
			draft->loose[draft->loose_count++] = draft->cells[i];
}

/* ---- Matching dice to tiles ---- */

enum { NOBODY = UINT16_MAX };

struct matching {
	const struct dice *dice;
	const struct tile *const *tiles;
	uint16_t order[DICE_MAX];  /* of the dice, at random */
	uint16_t holder[DICE_MAX]; /* by die: the index of its tile, or NOBODY */
	bool tried[DICE_MAX];      /* by die, during the search for one tile's die */
	size_t steps;
};

const struct tile *
die_face_for(const struct die *die, const struct tile *tile)
{
	for (uint32_t i = 0; i < die->count; i++)
		if (tile_is_fixed(die->faces[i]) && tile_spells_same(die->faces[i], tile))
			return die->faces[i];
	return NULL;
}

/*
 * Finds a die for a tile, by Kuhn's algorithm for bipartite matching: the tile may take a die from
 * another tile, if that one can find another die.
 */
static bool
find_die(struct matching *matching, uint32_t index)
{
	for (uint32_t i = 0; i < matching->dice->count; i++) {
		const uint32_t die = matching->order[i];
		matching->steps += matching->tried[die] ? 1 : matching->dice->each[die].count;
		if (matching->tried[die] ||
		    die_face_for(&matching->dice->each[die], matching->tiles[index]) == NULL)
			continue;
		matching->tried[die] = true;
		if (matching->holder[die] == NOBODY || find_die(matching, matching->holder[die])) {
			matching->holder[die] = (uint16_t)index;
			return true;
		}
	}
	return false;
}

bool
planting_match_dice(struct planting *planting, const struct tile *const *tiles, uint32_t count,
    uint16_t *die_of, uint32_t *lacking)
{
	const struct dice *dice = &planting->draft->dice;
	const uint32_t first = random_below(planting->random, count);
	struct matching matching = { dice, .tiles = tiles };

	random_shuffle(planting->random, matching.order, dice->count);
	memset(matching.holder, 0xFF, sizeof(matching.holder));
	for (uint32_t i = 0; i < count; i++) {
		*lacking = (first + i) % count;
		memset(matching.tried, false, dice->count);
		matching.steps = 0;
		bool has_die = true;
		if (!tile_is_hole(tiles[*lacking]))
			has_die = find_die(&matching, *lacking);
		if (!planting_spend(planting, matching.steps / 2))
			return false;
		if (!has_die)
			return true;
	}
	*lacking = count;
	for (uint32_t i = 0, empty = 0; i < dice->count; i++) {
		const uint16_t die = matching.order[i];
		if (matching.holder[die] != NOBODY) {
			die_of[matching.holder[die]] = die;
			continue;
		}
		while (empty < count && !tile_is_hole(tiles[empty]))
			empty++;
		if (empty < count)
			die_of[empty++] = die;
	}
	return true;
}

/* ---- Finding repeats, for once=yes ---- */

/*
 * Each cell is checked when it changes, so only the paths through that cell need to be followed.
 * Letters are hashed into 64 buckets, so that a set of letters fits in a uint64_t. That rules out
 * most words at once: the letters that they need beside the cell are not there.
 */
enum { BUCKETS = 64 };

/* A word whose paths take more steps than this to follow counts as repeated. */
enum { WALK_STEPS_MAX = 100000 };

/* One letter of one word, from which a walk can start. */
struct anchor {
	uint64_t beside;       /* the buckets of the letters before and after it */
	uint16_t word, letter; /* indexes */
};

struct repeats {
	struct anchor *anchors;       /* sorted by the bucket of their letter */
	uint32_t starts[BUCKETS + 1]; /* by bucket: the index of its first anchor */
	uint32_t count; /* of the words under once=yes: all but the one added for longest= */
};

/* Follows a word's paths from one cell: forwards to the word's end, then back to its start. */
struct walker {
	struct planting *planting;
	const struct planted *planted;
	struct heading heading;
	uint16_t cells[WORD_LETTERS_MAX]; /* of the path so far, in the order walked */
	uint32_t count;
	uint32_t steps;
	bool found;
};

static uint32_t
bucket_of(letter_t letter)
{
	return letter % BUCKETS;
}

/*
 * Makes the longest word that contains `part` its host. Being the longest, that word has no host
 * itself. Of two words with equal length, only the earlier can be the host.
 */
static bool
find_host(struct planting *planting, struct planted *part)
{
	for (const struct planted *whole = planting->words;
	     whole < planting->words + planting->count; whole++) {
		/* A host is longer, or as long and earlier. So no word is its own. */
		if (whole->tile_count < part->tile_count + (whole >= part) ||
		    (part->host != NULL && whole->tile_count <= part->host->tile_count))
			continue;
		if (!work_spend(planting->work,
		        (size_t)(whole->tile_count - part->tile_count + 1) *
		            (1 + part->tile_count / 8)))
			return false;
		if (planted_is_part(planting, part, whole, &part->in_host))
			part->host = whole;
	}
	return true;
}

static struct anchor
anchor_at(const struct word *word, uint32_t word_index, uint32_t letter)
{
	struct anchor anchor = { 0, (uint16_t)word_index, (uint16_t)letter };

	if (letter > 0)
		anchor.beside |= bit(bucket_of(word->letters[letter - 1]));
	if (letter + 1 < word->length)
		anchor.beside |= bit(bucket_of(word->letters[letter + 1]));
	return anchor;
}

bool
repeats_begin(struct planting *planting)
{
	struct repeats *repeats = WORK_ZEROED(planting->work, struct repeats, 1);

	if (repeats == NULL)
		return false;
	planting->repeats = repeats;
	repeats->count = planting->count;
	/* The anchors are sorted by counting: first the size of each bucket, then their places. */
	for (uint32_t w = 0; w < planting->count; w++) {
		const bool may_have_host = !planting->rules->fill && w >= planting->apart;
		if (may_have_host && !find_host(planting, &planting->words[w]))
			return false;
		for (uint32_t i = 0; i < planting->words[w].word->length; i++)
			repeats->starts[bucket_of(planting->words[w].word->letters[i])]++;
	}
	for (uint32_t bucket = 1; bucket <= BUCKETS; bucket++)
		repeats->starts[bucket] += repeats->starts[bucket - 1];
	repeats->anchors = WORK_NEW(planting->work, struct anchor, repeats->starts[BUCKETS]);
	if (repeats->anchors == NULL)
		return false;
	for (uint32_t w = 0; w < planting->count; w++) {
		const struct word *word = planting->words[w].word;
		for (uint32_t i = 0; i < word->length; i++)
			repeats->anchors[--repeats->starts[bucket_of(word->letters[i])]] =
			    anchor_at(word, w, i);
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

/*
 * Whether the walker's complete path is a repeat. It is not if it has just the cells of the word as
 * laid. A word with a host may lie within any laid word that contains it. So may any word under
 * overlap=no, where CAT has cells of its own and yet can be read in CATS.
 */
static bool
is_repeat(struct walker *walker)
{
	const struct planting *planting = walker->planting;
	const struct planted *own = walker->planted;

	walker->steps += own->tile_count * own->tile_count / 4;
	if (own->host == NULL && planting->apart == 0)
		return !own->is_laid ||
		    !has_all(own->path, own->tile_count, walker->cells, walker->count) ||
		    !has_all(walker->cells, walker->count, own->path, own->tile_count);
	walker->steps += planting->count;
	for (const struct planted *whole = planting->words;
	     whole < planting->words + planting->repeats->count; whole++) {
		struct part_place place;
		if (whole->is_laid &&
		    has_all(whole->path, whole->tile_count, walker->cells, walker->count) &&
		    planted_is_part(planting, own, whole, &place))
			return false;
	}
	return true;
}

static void walk_from(struct walker *walker, uint32_t cell, uint32_t from, uint32_t to);

/*
 * Extends the path, which spells the word's letters from `from` up to `to`, into the cell. It tries
 * each face that fits: after those letters, or before them once they reach the word's end.
 */
static void
walk_into(struct walker *walker, uint32_t cell, uint32_t from, uint32_t to)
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
			walk_from(walker, cell, from - face->length, to);
		else
			walk_from(walker,
			    to + face->length < word->length ? cell : walker->cells[0], from,
			    to + face->length);
		planting->on_path[cell] = false;
		walker->count--;
	}
}

/* Checks the path if it is complete. If not, extends it to each neighbour of the cell. */
static void
walk_from(struct walker *walker, uint32_t cell, uint32_t from, uint32_t to)
{
	const bool forwards = to < walker->planted->word->length;
	const bool is_complete = !forwards && from == 0;

	if (walker->steps++ > WALK_STEPS_MAX)
		walker->found = true;
	else if (is_complete)
		walker->found |= is_repeat(walker);
	if (is_complete)
		return;
	for (uint32_t rest = forwards ? walker->heading.forwards : walker->heading.backwards;
	     rest != 0 && !walker->found; rest &= rest - 1)
		walk_into(
		    walker, walker->planting->grid->around[cell][bits_lowest(rest)], from, to);
}

/* Looks for a repeat of the word in which this cell's face begins at the letter of that index. */
static bool
find_repeat_from(struct planting *planting, const struct planted *planted, uint32_t cell,
    uint32_t letter, bool *found)
{
	struct walker walker; /* not cleared, as it is large */

	walker.planting = planting;
	walker.planted = planted;
	walker.count = walker.steps = 0;
	walker.found = false;
	for (uint32_t i = 0; i < planting->grid->heading_count && !walker.found; i++) {
		walker.heading = planting->grid->headings[i];
		walk_into(&walker, cell, letter, letter);
	}
	*found |= walker.found;
	return planting_spend(planting, (size_t)walker.steps * moves_per_step(planting->grid));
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
repeats_find(struct planting *planting, uint32_t cell, bool *found)
{
	const struct repeats *repeats = planting->repeats;
	const struct tile *const *tiles = planting->draft->board.tiles;
	const uint64_t own = buckets_of(tiles[cell]);
	/* The letters that may be next to this cell's. For a tile such as QU, its own too. */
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
			    !find_repeat_from(planting, &planting->words[anchor->word], cell,
			        anchor->letter, found))
				return false;
	}
	return true;
}

/* Sets `found` if laying the word has made a repeat. */
static bool
find_repeat_after_laying(struct planting *planting, const struct planted *planted, bool *found)
{
	const struct draft *draft = planting->draft;

	for (uint32_t i = 0; i < planted->tile_count && !*found; i++)
		if (!repeats_find(planting, planted->path[i], found))
			return false;
	/* If it was lifted before, and so weighs over 1, other words may still spell it there. */
	if (planted >= planting->words + planting->repeats->count || planted->weight == 1)
		return true;
	for (uint32_t i = 0; i < draft->tile_count && !*found; i++)
		if (tile_spells_same(draft->board.tiles[draft->cells[i]], planted->tiles[0]) &&
		    !find_repeat_from(planting, planted, draft->cells[i], 0, found))
			return false;
	return planting_spend(planting, draft->tile_count / 2);
}

/* ---- Seeking a path for one word ---- */

enum {
	/* What a cell adds to the cost of a path. A cell that has the right tile adds nothing. */
	EMPTY_COST = 1,      /* only once the board is crowded */
	DISPLACING_COST = 3, /* for each unit of weight that must be lifted */
	/* The search from one start cell has so many steps, and more for each tile of the word. */
	STEPS_PER_START = 40,
	STEPS_PER_TILE = 6,
	STARTS_ENOUGH = 300, /* once there is a path; ten times as many if it displaces a word */
	STARTS_PER_HEADING = 100,
};

#define NO_PATH UINT64_MAX

struct seeker {
	struct planting *planting;
	struct planted *planted; /* whose path is the best so far */
	uint64_t best_cost;
	bool best_displaces;
	uint32_t directions;
	int32_t steps_left;
	uint16_t path[WORD_LETTERS_MAX];
};

static bool
must_displace(const struct planting *planting, uint32_t cell, const struct tile *tile)
{
	return planting->load[cell] > 0 &&
	    (planting->apart > 0 || !tile_spells_same(planting->draft->board.tiles[cell], tile));
}

/* Under reuse=yes a path may come back to a cell, for the same tile. */
static bool
may_enter(const struct seeker *seeker, uint32_t cell, uint32_t step)
{
	const struct tile *const *tiles = seeker->planted->tiles;

	if (seeker->planting->load[cell] == LOAD_BLOCKED)
		return false;
	for (uint32_t i = 0; seeker->planting->on_path[cell] && i < step; i++)
		if (seeker->path[i] == cell)
			return seeker->planting->grid->reuse &&
			    tile_spells_same(tiles[i], tiles[step]);
	return true;
}

static uint64_t
cost_of(const struct seeker *seeker, uint32_t cell, uint32_t step)
{
	const struct planting *planting = seeker->planting;

	if (planting->on_path[cell])
		return 0;
	if (planting->load[cell] == 0)
		return planting->is_crowded ? EMPTY_COST : 0;
	return must_displace(planting, cell, seeker->planted->tiles[step])
	    ? EMPTY_COST + (uint64_t)DISPLACING_COST * planting->load[cell]
	    : 0;
}

static void
keep_path(struct seeker *seeker, uint64_t cost)
{
	struct planted *planted = seeker->planted;

	seeker->best_cost = cost;
	seeker->best_displaces = false;
	for (uint32_t i = 0; i < planted->tile_count; i++) {
		planted->path[i] = seeker->path[i];
		seeker->best_displaces |=
		    must_displace(seeker->planting, seeker->path[i], planted->tiles[i]);
	}
}

/*
 * Lists the cells for the next step, the cheapest first, and equals in a random order. Returns
 * their count.
 */
static uint32_t
list_moves(struct seeker *seeker, uint32_t from, uint32_t step, uint32_t *cells, uint64_t *costs)
{
	const uint32_t *around = seeker->planting->grid->around[from];
	const uint32_t shuffle = (seeker->directions & (seeker->directions - 1)) != 0
	    ? random_below(seeker->planting->random, DIRECTIONS * DIRECTIONS)
	    : 0;
	uint32_t count = 0;

	for (uint32_t turn = 0; turn < DIRECTIONS; turn++) {
		const uint32_t direction = shuffled_direction(shuffle, turn);
		if ((seeker->directions & bit32(direction)) == 0 ||
		    !may_enter(seeker, around[direction], step))
			continue;
		const uint64_t cost = cost_of(seeker, around[direction], step);
		uint32_t at = count++;
		for (; at > 0 && costs[at - 1] > cost; at--) {
			cells[at] = cells[at - 1];
			costs[at] = costs[at - 1];
		}
		cells[at] = around[direction];
		costs[at] = cost;
	}
	return count;
}

/*
 * Puts this step of the word on the cell, and searches on, depth first. `cost` is that of the path
 * so far, with the cell.
 */
static void
seek_from(struct seeker *seeker, uint32_t cell, uint32_t step, uint64_t cost)
{
	bool *on_path = &seeker->planting->on_path[cell];
	const bool was_on_path = *on_path;
	uint32_t cells[DIRECTIONS];
	uint64_t costs[DIRECTIONS];

	if (cost >= seeker->best_cost || seeker->steps_left <= 0)
		return;
	seeker->steps_left--;
	seeker->path[step] = (uint16_t)cell;
	if (step + 1 == seeker->planted->tile_count) {
		keep_path(seeker, cost);
		return;
	}
	*on_path = true;
	for (uint32_t i = 0, count = list_moves(seeker, cell, step + 1, cells, costs); i < count;
	     i++)
		seek_from(seeker, cells[i], step + 1, cost + costs[i]);
	*on_path = was_on_path;
}

static bool
has_sought_enough(const struct seeker *seeker, uint32_t starts)
{
	return seeker->best_cost == 0 ||
	    (seeker->best_cost != NO_PATH &&
	        starts >= (seeker->best_displaces ? 10 : 1) * STARTS_ENOUGH);
}

/*
 * Finds the cheapest path that it can. Start cells are random, so that a word that is laid again
 * may lie elsewhere. While there is room, one heading is kept for many starts. If it changed at
 * each start, diagonal lines would be rare, as they fit in fewer places.
 */
static bool
seek(struct seeker *seeker)
{
	struct planting *planting = seeker->planting;
	const struct grid *grid = planting->grid;
	const struct draft *draft = planting->draft;
	const int32_t most =
	    STEPS_PER_START + STEPS_PER_TILE * (int32_t)seeker->planted->tile_count;
	const uint32_t step_cost = moves_per_step(grid);
	const uint32_t run =
	    planting->is_crowded ? 1 : MIN(draft->tile_count / 2 + 1, STARTS_PER_HEADING);

	for (uint32_t starts = 0;
	     starts < draft->tile_count * grid->heading_count && !has_sought_enough(seeker, starts);
	     starts++) {
		const uint32_t cell =
		    draft->cells[random_below(planting->random, draft->tile_count)];
		if (starts % run == 0)
			seeker->directions =
			    grid->headings[random_below(planting->random, grid->heading_count)]
			        .forwards;
		seeker->steps_left = most;
		seek_from(seeker, cell, 0, cost_of(seeker, cell, 0));
		if (!planting_spend(planting, 2 + step_cost * (size_t)(most - seeker->steps_left)))
			return false;
	}
	return true;
}

bool
planting_place(struct planting *planting, struct planted *planted)
{
	struct seeker seeker = { planting, planted, .best_cost = NO_PATH };
	bool repeats = false;

	if (!seek(&seeker))
		return false;
	if (seeker.best_cost == NO_PATH)
		return true;
	planting->is_crowded |= seeker.best_displaces;
	for (uint32_t i = 0; i < planted->tile_count; i++)
		if (must_displace(planting, planted->path[i], planted->tiles[i])) {
			planting_lift_at(planting, planted->path[i]);
			if (!planting_spend(planting, planting->count))
				return false;
		}
	planting_lay(planting, planted);
	if (planting->once && !find_repeat_after_laying(planting, planted, &repeats))
		return false;
	if (repeats) {
		lift(planting, planted);
		/*
		 * The words that it crosses may cause the repeat every time, so sometimes lift
		 * them.
		 */
		if (planting->is_crowded && random_below(planting->random, 4) == 0)
			planting_lift_at(planting,
			    planted->path[random_below(planting->random, planted->tile_count)]);
	}
	return true;
}
