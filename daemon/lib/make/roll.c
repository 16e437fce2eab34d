/* The search behind ROLL. It uses only integers, so a seed gives one board on every machine. */
#include "make/roll.h"

#include <sys/param.h>

#include <inttypes.h>

/* ---- Picking a word for longest= ---- */

/* Climbing hardly ever makes a long word, so one is picked from the lexicon and planted. */

/*
 * The first node at that depth. Nodes are numbered breadth-first, so the children of one depth's
 * first node begin the next depth.
 */
static uint32_t
first_at_depth(const struct trie *trie, uint32_t depth)
{
	uint32_t node = TRIE_ROOT;

	while (depth-- > 0 && node < trie->size)
		node = trie->nodes[node].first;
	return node;
}

/*
 * Spells a candidate, and returns whether it is a word of the lexicon that is not rude. The indexes
 * are the dictionary's nodes, and after them the connection's own words.
 */
static bool
read_candidate(
    const struct lexicon *lexicon, const struct edit_table *edited, size_t index, struct word *word)
{
	const struct trie *trie = &lexicon->dict->trie;

	if (index < trie->size) {
		if ((trie->nodes[index].children & NODE_WORD) == 0)
			return false;
		trie_spell(trie, (uint32_t)index, word);
	} else {
		word_from_utf8(word, edit_table_word(edited, &edited->entries[index - trie->size]));
	}
	const word_number_t number = lexicon_find(lexicon, word);
	return number != NO_WORD && !lexicon_is_rude(lexicon, number);
}

/* Picks a random word with `least` to `most` letters. If there is none, its length is 0. */
static bool
pick_word(const struct lexicon *lexicon, uint32_t least, uint32_t most, struct word *word,
    struct random *random, struct work *work)
{
	static const struct edit_table no_edits;
	const struct edit_table *edited =
	    lexicon->edits != NULL ? &lexicon->edits->table : &no_edits;
	const struct trie *trie = &lexicon->dict->trie;
	const size_t first = first_at_depth(trie, least);
	const size_t count = trie->size - first + edited->count;
	const size_t start = count > 0 ? random_below(random, (uint32_t)count) : 0;

	for (size_t i = 0; i < count && least <= most; i++) {
		if (!work_spend(work, least))
			return false;
		if (!read_candidate(lexicon, edited, first + (start + i) % count, word))
			continue;
		if (word->length >= least && word->length <= most)
			return true;
	}
	word->length = 0;
	return true;
}

/* ---- Multipliers ---- */

enum { MULTIPLIER_EFFORT = 20 };

bool
multipliers_read(struct multipliers *multipliers, struct text list, const struct draft *draft,
    struct random random, struct work *work)
{
	struct text item;

	*multipliers = (struct multipliers){ .order = WORK_NEW(work, uint16_t, draft->tile_count) };
	if (multipliers->order == NULL)
		return false;
	while (text_split(&list, ',', &item)) {
		if (multipliers->count == draft->tile_count)
			return WORK_FAIL(work, ERROR_USAGE,
			    "there are more multipliers than the board's %u tiles; give fewer",
			    draft->tile_count);
		multipliers->tiles =
		    work_extend(work, multipliers->tiles, multipliers->count, sizeof(struct tile));
		if (multipliers->tiles == NULL)
			return false;
		if (!work_spend(work, MULTIPLIER_EFFORT))
			return false;
		struct tile *tile = &multipliers->tiles[multipliers->count++];
		*tile = tile_hole;
		if (!tile_read_multiplier(tile, item))
			return WORK_FAIL(work, ERROR_USAGE,
			    "multipliers must be such as 2L,3L,2W, or DL,TL,DW, not %s",
			    quote(item).text);
	}
	if (!board_allocate(&multipliers->board, draft->board.rows, draft->board.columns, work))
		return false;
	random.state = ~random.state; /* so that these draws differ from those of the letters */
	random_shuffle(&random, multipliers->order, draft->tile_count);
	return true;
}

/*
 * Returns the draft's board with the multipliers on it, which lasts until the next call. A hole, or
 * a tile that has a multiplier, takes none; `unplaced` counts the multipliers left over.
 */
static struct board *
apply_multipliers(struct multipliers *multipliers, struct draft *draft, uint32_t *unplaced)
{
	const struct tile **tiles = multipliers->board.tiles;
	uint32_t placed = 0;

	*unplaced = 0;
	if (multipliers->count == 0)
		return &draft->board;
	memcpy((void *)tiles, draft->board.tiles, draft->board.cells * sizeof(*tiles));
	for (uint32_t i = 0; i < draft->tile_count && placed < multipliers->count; i++) {
		const struct tile **on = &tiles[draft->cells[multipliers->order[i]]];
		if (tile_is_hole(*on) || (*on)->letter_multiplier > 1 || (*on)->word_multiplier > 1)
			continue;
		struct tile *tile = &multipliers->tiles[placed++];
		*tile = (struct tile){ (*on)->face, (*on)->has_value, tile->letter_multiplier,
			tile->word_multiplier, (*on)->value };
		*on = tile;
	}
	*unplaced = multipliers->count - placed;
	return &multipliers->board;
}

/* ---- Shaking and climbing ---- */

enum {
	/* Shaking ends after so many boards, or cells in all. Published seeds depend on both. */
	SHAKES_MAX = 1000,
	SHAKEN_CELLS = 25000,

	TRIED_CELLS = 800000, /* the default tries add up to this many cells */
	COVER_COST = 8,       /* cover=yes makes a try on a large board this many times slower */

	CLIMB_STEPS = 3000,
	IDLE_STEPS_PER_CELL = 25, /* a climb ends after so many in a row that came no nearer */

	/* A board's distance says how far it is from the conditions. At 0 it meets them all. */
	DISTANCE_UNIT = 1000, /* for missing a count or a score by its whole size */
	FAULT_DISTANCE = 100, /* for each avoided word, missing letter, unused cell and so on */
	STEP_BACK_MAX = 40,   /* a climb may accept a change that adds less than this */
};

/* How one board compares with the conditions. */
struct measures {
	struct summary summary;
	uint64_t avoided;  /* words of avoid= that it has */
	uint32_t unused;   /* cells that are in no word */
	uint32_t unplaced; /* multipliers that found no tile */
	uint64_t distance;
};

struct roller {
	struct draft *draft;
	struct conditions *conditions;
	struct evaluator *evaluator;
	struct random *random;
	struct planter planter;
	uint64_t tries, tries_left;
	bool may_have_long_word; /* false once the lexicon is known to have none for longest= */
	struct board *board;     /* the draft's, with any multipliers */
	struct measures now;
	struct measures nearest; /* the best so far; at first its distance is UINT64_MAX */
	struct draft nearest_draft;
};

static bool
is_within(struct range range, uint64_t value)
{
	return value >= range.least && value <= range.most;
}

static uint64_t
distance_from(struct range range, uint64_t value)
{
	if (is_within(range, value))
		return 0;
	const uint64_t bound = value < range.least ? range.least : range.most;
	const uint64_t miss = value < range.least ? bound - value : value - bound;
	return 1 + miss * DISTANCE_UNIT / (bound + 10);
}

/* Measures the draft, and keeps a copy if it is the nearest so far. */
static bool
measure(struct roller *roller)
{
	struct conditions *conditions = roller->conditions;
	struct measures *now = &roller->now;
	struct board *board = roller->board =
	    apply_multipliers(&conditions->multipliers, roller->draft, &now->unplaced);
	struct coverage coverage;

	if (!evaluator_summarise(roller->evaluator, board, &now->summary))
		return false;
	if (!planter_count_avoided(&roller->planter, &now->avoided))
		return false;
	now->distance = distance_from(conditions->count, now->summary.count) +
	    distance_from(conditions->score, now->summary.score) +
	    FAULT_DISTANCE *
	        (now->avoided + now->unplaced + conditions->longest -
	            MIN(conditions->longest, now->summary.longest_length));
	/* Finding the unused cells is slow, so all count as unused until the rest is met. */
	now->unused = conditions->cover ? board->cells : 0;
	if (conditions->cover && now->distance == 0) {
		if (!evaluator_cover(roller->evaluator, board, &coverage))
			return false;
		now->unused = coverage_unused(&coverage, board);
	}
	now->distance += (uint64_t)FAULT_DISTANCE * now->unused;
	if (now->distance < roller->nearest.distance) {
		roller->nearest = *now;
		draft_copy(&roller->nearest_draft, roller->draft);
	}
	return true;
}

static bool
should_go_on(const struct roller *roller)
{
	return roller->tries_left > 0 && roller->nearest.distance > 0;
}

static bool
shake(struct roller *roller)
{
	const uint32_t shakes = MAX(1, MIN(SHAKES_MAX, SHAKEN_CELLS / roller->draft->board.cells));

	for (uint32_t i = 0; i < shakes && should_go_on(roller); i++) {
		roller->tries_left--;
		draft_shake(roller->draft, roller->random);
		if (!measure(roller))
			return false;
	}
	return true;
}

static bool
climb(struct roller *roller)
{
	const uint32_t idle_most = IDLE_STEPS_PER_CELL * roller->draft->loose_count;
	uint64_t distance = roller->now.distance, least = distance;
	bool keep;

	for (uint32_t i = 0, idle = 0; i < CLIMB_STEPS && idle < idle_most && should_go_on(roller);
	     i++, idle++) {
		const struct change change = draft_change(roller->draft, roller->random);
		roller->tries_left--;
		if (!planter_allows(&roller->planter, &change, &keep))
			return false;
		if (keep) {
			if (!measure(roller))
				return false;
			keep = roller->now.distance <=
			    distance + random_below(roller->random, STEP_BACK_MAX);
		}
		if (keep)
			distance = roller->now.distance;
		else
			draft_undo(roller->draft, &change);
		idle = distance < least ? 0 : idle;
		least = MIN(least, distance);
	}
	return true;
}

/* For a board with no words to plant: shakes, and then climbs from the nearest board. */
static bool
shake_and_climb(struct roller *roller)
{
	if (!shake(roller))
		return false;
	/* The planter is much quicker than a climb at avoiding words, and at making a long one. */
	if (!should_go_on(roller) || roller->nearest.avoided > 0 ||
	    roller->nearest.summary.longest_length < roller->conditions->longest)
		return true;
	draft_copy(roller->draft, &roller->nearest_draft);
	roller->now = roller->nearest;
	return climb(roller);
}

/* Whether longest= needs a word planted besides those of with=. */
static bool
needs_long_word(const struct roller *roller)
{
	const struct conditions *conditions = roller->conditions;
	const struct contents *contents = &conditions->contents;

	for (size_t i = 0; i < contents->with_count; i++)
		if (roller->evaluator->rules->fill ||
		    (contents->with[i].length >= conditions->longest &&
		        lexicon_find(roller->evaluator->lexicon, &contents->with[i]) != NO_WORD))
			return false;
	return roller->may_have_long_word && conditions->longest > 0;
}

/* Picks that word. Its length is 0 if none is needed, or if the pick contains a word to avoid. */
static bool
pick_long_word(struct roller *roller, struct word *word)
{
	const struct evaluator *evaluator = roller->evaluator;
	const uint32_t least = (uint32_t)MAX(roller->conditions->longest, evaluator->rules->min);
	const uint32_t room =
	    evaluator->rules->reuse ? WORD_LETTERS_MAX : roller->draft->tile_count + 1;
	struct word_part inside = { .from = 0 };

	word->length = 0;
	if (!needs_long_word(roller))
		return true;
	if (!pick_word(evaluator->lexicon, least, MIN(room, evaluator->rules->max), word,
	        roller->random, evaluator->work))
		return false;
	if (!avoided_next_inside(
	        &roller->conditions->contents.avoid, word, &inside, evaluator->work))
		return false;
	roller->may_have_long_word = word->length > 0;
	if (inside.word.length > 0)
		word->length = 0;
	return true;
}

/*
 * Makes one attempt at planting, and climbs from there. If the long word could not be planted, a
 * climb would not help; but the board is still measured, as it may be the nearest.
 */
static bool
plant_and_climb(struct roller *roller)
{
	struct word long_word;
	enum outcome outcome = OUTCOME_DECLINED;

	if (!pick_long_word(roller, &long_word))
		return false;
	if (long_word.length > 0)
		outcome = planter_attempt(&roller->planter, &long_word, &roller->tries_left);
	const bool lacks_long_word = outcome == OUTCOME_DECLINED && needs_long_word(roller);
	if (outcome == OUTCOME_DECLINED)
		outcome = planter_attempt(&roller->planter, NULL, &roller->tries_left);
	if (outcome != OUTCOME_DONE)
		return outcome == OUTCOME_DECLINED;
	if (!measure(roller))
		return false;
	if (lacks_long_word)
		return true;
	return climb(roller);
}

/* ---- Saying which conditions were not met ---- */

static void
write_range(struct buffer *out, const char *key, struct range range, uint64_t nearest)
{
	if (is_within(range, nearest))
		return;
	buffer_printf(out, "%s=", key);
	if (range.least > 0)
		buffer_add_number(out, range.least);
	buffer_add_byte(out, '-');
	if (range.most < UINT64_MAX)
		buffer_add_number(out, range.most);
	buffer_printf(out, " (the nearest was %" PRIu64 "), ", nearest);
}

static void
write_unmet(struct buffer *out, const struct conditions *conditions, const struct measures *nearest)
{
	write_range(out, "count", conditions->count, nearest->summary.count);
	write_range(out, "score", conditions->score, nearest->summary.score);
	if (nearest->summary.longest_length < conditions->longest)
		buffer_printf(out, "longest=%" PRIu64 " (the nearest was %" PRIu32 "), ",
		    conditions->longest, nearest->summary.longest_length);
	if (nearest->avoided > 0)
		buffer_printf(out, "avoid=%s (the nearest had %" PRIu64 " of its words), ",
		    quote_bare(conditions->contents.avoid.asked).text, nearest->avoided);
	if (nearest->unplaced > 0)
		buffer_printf(out, "multipliers= (the nearest had no tile for %" PRIu32 "), ",
		    nearest->unplaced);
	if (buffer_length(out) == 0)
		buffer_printf(
		    out, "cover=yes (the nearest had %" PRIu32 " unused), ", nearest->unused);
}

static bool
refuse(const struct roller *roller)
{
	struct buffer unmet = { 0 };

	if (roller->nearest.distance != UINT64_MAX) {
		write_unmet(&unmet, roller->conditions, &roller->nearest);
	} else {
		planter_write_left_out(&roller->planter, &unmet);
		buffer_add_string(&unmet, ", ");
	}
	error_format(&roller->evaluator->work->error, ERROR_UNSATISFIED,
	    "no board met %sin %" PRIu64 " tries; ask for less, or raise tries=",
	    buffer_string(&unmet), roller->tries);
	buffer_free(&unmet);
	return false;
}

/* ---- The whole search ---- */

uint64_t
roll_default_tries(uint32_t cells)
{
	return MAX(1, TRIED_CELLS / MAX(cells, 16));
}

bool
roll(struct rolled *rolled, struct draft *draft, struct conditions *conditions,
    struct evaluator *evaluator, struct random *random)
{
	const uint32_t cells = draft->board.cells;
	struct roller roller = { draft, conditions, evaluator, random, .may_have_long_word = true,
		.nearest.distance = UINT64_MAX };

	roller.tries = roller.tries_left = conditions->tries > 0
	    ? conditions->tries
	    : roll_default_tries(
	          cells * (conditions->cover && cells >= GRID_SMALL_CELLS ? COVER_COST : 1));
	if (!draft_begin(&roller.nearest_draft, &draft->board, evaluator->work))
		return false;
	if (!planter_begin(&roller.planter, draft, &conditions->contents, evaluator, random))
		return false;
	if (conditions->contents.with_count == 0 && !shake_and_climb(&roller))
		return false;
	while (should_go_on(&roller))
		if (!plant_and_climb(&roller))
			return false;
	if (roller.nearest.distance > 0)
		return refuse(&roller);
	/* The search stops as soon as a board meets the conditions, so that is the current one. */
	*rolled =
	    (struct rolled){ roller.board, roller.nearest.summary, roller.planter.planting.words };
	return true;
}
