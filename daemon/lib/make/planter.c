/* Checks the words of with= and avoid=, and makes whole boards that meet them. */
#include "make/planter.h"

#include <sys/param.h>

#include "base/sort.h"
#include "make/plant_strands.h"

enum {
	/* So many steps of planting take about as long as solving one cell of a board. */
	STEPS_PER_CELL = 80,
	STEPS_PER_WORD = 3000, /* an attempt may take these, however few tries are left */
	/* An attempt ends after so many rounds of laying that left no fewer words out. */
	IDLE_ROUNDS = 150,
	REDRAWS_MAX = 40, /* of one cell, to find a tile that repeats no word */
	FILL_ROUNDS_MAX = 60,
	NAMED_BYTES_MAX = 300, /* of the words that an error names */
};

/* ---- Finding the words of avoid= on the draft ---- */

bool
planter_count_avoided(struct planter *planter, uint64_t *count)
{
	const struct avoided *avoided = &planter->contents.avoid;
	struct evaluator evaluator = planter->avoiding;
	struct summary summary;

	*count = 0;
	for (size_t i = 0; i < avoided->count; i++) {
		evaluator.lexicon = &avoided->lists[i].words;
		evaluator.selection = &avoided->lists[i].wanted;
		if (!evaluator_summarise(&evaluator, &planter->planting.draft->board, &summary))
			return false;
		*count += summary.count;
	}
	return true;
}

/*
 * Returns each cell's blame: how many avoided words pass through it, of the first list that has any
 * on the draft. The counts last until the next board is evaluated. NULL on failure.
 */
static const uint32_t *
find_blame(struct planter *planter)
{
	const struct avoided *avoided = &planter->contents.avoid;
	struct board *board = &planter->planting.draft->board;
	struct evaluator evaluator = planter->avoiding;
	struct coverage coverage = { NULL, NULL };

	planter->planting.steps_left -= (int64_t)board->cells * STEPS_PER_CELL / 4;
	for (size_t i = 0; i < avoided->count; i++) {
		evaluator.lexicon = &avoided->lists[i].words;
		evaluator.selection = &avoided->lists[i].wanted;
		if (!evaluator_cover(&evaluator, board, &coverage))
			return NULL;
		for (uint32_t cell = 0; cell < board->cells; cell++)
			if (coverage.uses[cell] > 0)
				return coverage.uses;
	}
	return coverage.uses;
}

/* ---- Refusing words that plainly cannot be planted ---- */

static struct quoted
spelt(const struct word *word)
{
	char bytes[WORD_BYTES_MAX];

	return quote_bare(word_to_utf8(word, bytes));
}

/* A planted word must count under the rules, though it may be outside the tier of only=. */
static bool
check_is_word(const struct planting *planting, const struct word *word, struct lexicon lexicon)
{
	const struct rules *rules = planting->rules;

	lexicon.only = TIER_ANY;
	if (word->length < rules->min || word->length > rules->max)
		return WORK_FAIL(planting->work, ERROR_UNSATISFIED,
		    "with=%s has %u letters, but the rules allow %u to %u; change min= or max=",
		    spelt(word).text, word->length, rules->min, rules->max);
	if (rules->lookup && !rules->fill && lexicon_find(&lexicon, word) == NO_WORD)
		return WORK_FAIL(planting->work, ERROR_UNSATISFIED,
		    "with=%s is not in the dictionary; ADD it, or give lookup=no",
		    spelt(word).text);
	return true;
}

/* Refuses a word that contains an avoided word. */
static bool
check_avoids(const struct planted *planted, const struct avoided *avoid, struct work *work)
{
	struct word_part inside = { .from = 0 };

	/* If a tile has several letters, the avoided word may have no path after all. */
	if (avoid->spares_given || planted->tile_count != planted->word->length)
		return true;
	if (!avoided_next_inside(avoid, planted->word, &inside, work))
		return false;
	if (inside.word.length > 0)
		return WORK_FAIL(work, ERROR_UNSATISFIED,
		    "with=%s has %s in it, which avoid= forbids; leave one out",
		    spelt(planted->word).text, spelt(&inside.word).text);
	return true;
}

/* An upper bound on the number of cells in one path. */
static uint32_t
longest_path(const struct planting *planting)
{
	const struct grid *grid = planting->grid;
	uint32_t most = 0;

	for (uint32_t i = 0; i < grid->heading_count; i++)
		most = MAX(most, grid_longest_line(grid, grid->headings[i]));
	return grid->reuse ? most : MIN(most, planting->draft->tile_count);
}

static bool
check_fits(const struct planting *planting, const struct planted *planted)
{
	if (planted->tile_count == 0)
		return WORK_FAIL(planting->work, ERROR_UNSATISFIED,
		    "the dice have no faces to spell with=%s; choose other dice, or give size=",
		    spelt(planted->word).text);
	if (planted->tile_count > longest_path(planting))
		return WORK_FAIL(planting->work, ERROR_UNSATISFIED,
		    "with=%s takes %u cells, but no path on this board has more than %u; "
		    "give a larger size=",
		    spelt(planted->word).text, planted->tile_count, longest_path(planting));
	return true;
}

/* Adds tiles to `needed` until it has enough of each to spell the word. */
static bool
add_needed(const struct planting *planting, const struct planted *planted,
    const struct tile **needed, uint32_t *count)
{
	for (uint32_t i = 0; i < planted->tile_count && *count <= planting->draft->tile_count;
	     i++) {
		uint32_t wanted = 1, there = 0;
		for (uint32_t j = 0; j < i && !planting->grid->reuse; j++)
			wanted += tile_spells_same(planted->tiles[j], planted->tiles[i]);
		for (uint32_t j = 0; j < *count && there < wanted; j++)
			there += tile_spells_same(needed[j], planted->tiles[i]);
		if (there < wanted)
			needed[(*count)++] = planted->tiles[i];
		if (!work_spend(planting->work, i + *count))
			return false;
	}
	return true;
}

/* Refuses words that need more cells or dice than there are, even if they share all they can. */
static bool
check_letters(struct planting *planting)
{
	const struct draft *draft = planting->draft;
	const struct tile **needed =
	    WORK_NEW(planting->work, const struct tile *, draft->tile_count + 1);
	uint16_t die_of[DICE_MAX];
	uint32_t count = 0, lacking;
	char bytes[4 * TILE_LETTERS_MAX];

	if (needed == NULL)
		return false;
	for (uint32_t i = 0; i < planting->count; i++)
		if (!add_needed(planting, &planting->words[i], needed, &count))
			return false;
	if (count > draft->tile_count)
		return WORK_FAIL(planting->work, ERROR_UNSATISFIED,
		    "however the words of with= share letters, they need more than the "
		    "board's %u cells; give fewer, or a larger size=",
		    draft->tile_count);
	if (draft->dice.count == 0 || count == 0)
		return true;
	if (!planting_match_dice(planting, needed, count, die_of, &lacking))
		return false;
	if (lacking == count)
		return true;
	const struct face *face = &needed[lacking]->face;
	return WORK_FAIL(planting->work, ERROR_UNSATISFIED,
	    "the dice cannot show all of the letters of with= at once, and run out of %.*s; "
	    "give fewer words, or size= in place of dice",
	    (int)(letters_write(bytes, face->letters, face->length) - bytes), bytes);
}

/* Refuses a message, or words that lie apart, if the board plainly has too few cells. */
static bool
check_room(const struct planter *planter)
{
	const struct planting *planting = &planter->planting;
	uint32_t needed = 0;

	for (uint32_t i = 0; i < planting->count && !planting->grid->reuse; i++) {
		const uint32_t own = planting->words[i].tile_count;
		needed = planting->apart > 0 ? needed + own : MAX(needed, own);
	}
	needed += planter->message.tile_count;
	if (needed <= planting->draft->tile_count)
		return true;
	return WORK_FAIL(planting->work, ERROR_UNSATISFIED,
	    "with %s the words need at least %u cells, but the board has %u; give a larger size=",
	    planter->message.tile_count > 0 ? "message=" : "overlap=no", needed,
	    planting->draft->tile_count);
}

static bool
check_given(struct planting *planting, const struct lexicon *lexicon, const struct avoided *avoid)
{
	for (uint32_t i = 0; i < planting->count; i++) {
		const struct planted *planted = &planting->words[i];
		if (!check_is_word(planting, planted->word, *lexicon))
			return false;
		if (!check_fits(planting, planted))
			return false;
		if (!check_avoids(planted, avoid, planting->work))
			return false;
	}
	return check_letters(planting);
}

/* ---- Setting up ---- */

struct word_list {
	struct word *each;
	uint32_t count;
};

/* Appends the word, unless it is there. */
static bool
add_once(struct word_list *list, const struct word *word, struct work *work)
{
	for (uint32_t i = 0; i < list->count; i++)
		if (word_equal(&list->each[i], word))
			return true;
	if (list->count == 2 * PLANTED_MAX)
		return WORK_FAIL(work, ERROR_LIMIT,
		    "the words of with= hold too many of those of avoid=; avoid fewer");
	list->each = work_extend(work, list->each, list->count, sizeof(*word));
	if (list->each == NULL)
		return false;
	list->each[list->count++] = *word;
	return work_spend(work, list->count);
}

/* Appends the avoided words within the word, and within its reverse if paths can be read so. */
static bool
add_inside(struct word_list *list, const struct planter *planter, const struct word *word)
{
	struct work *work = planter->planting.work;
	struct word ways[2] = { *word, *word };

	for (uint32_t i = 0; i < word->length; i++)
		ways[1].letters[i] = word->letters[word->length - 1 - i];
	for (int way = 0; way <= grid_is_reversible(planter->planting.grid); way++) {
		struct word_part part = { .from = 0 };
		do {
			if (!avoided_next_inside(&planter->contents.avoid, &ways[way], &part, work))
				return false;
			if (part.word.length > 0 && !add_once(list, &part.word, work))
				return false;
		} while (part.word.length > 0);
	}
	return true;
}

/*
 * Whether a word of with= contains the part's tiles. With a tile such as QU, a word may contain its
 * letters but not its tiles.
 */
static bool
has_host(const struct planter *planter, const struct planted *part)
{
	const struct planting *planting = &planter->planting;
	struct part_place place;

	for (uint32_t i = 0; i < planter->contents.with_count && part->tile_count > 0; i++)
		if (planted_is_part(planting, part, &planting->words[i], &place))
			return true;
	return false;
}

/*
 * Stops avoiding the words of with=, and the avoided words within them. Under once=yes those are
 * planted too, which makes each lie within its host and nowhere else.
 */
static bool
spare_given(struct planter *planter)
{
	struct planting *planting = &planter->planting;
	struct contents *contents = &planter->contents;
	const uint32_t given = planter->contents.with_count;
	struct word_list all = { NULL, 0 };

	for (uint32_t i = 0; i < given; i++)
		if (!add_once(&all, &contents->with[i], planting->work))
			return false;
	for (uint32_t i = 0; i < given; i++)
		if (!add_inside(&all, planter, &contents->with[i]))
			return false;
	if (!avoided_spare(&contents->avoid, all.each, all.count, planting->work))
		return false;
	if (!planting->once || planting->rules->fill)
		return true;
	planting->words = work_resize(
	    planting->work, planting->words, given, all.count + 1, sizeof(struct planted));
	if (planting->words == NULL)
		return false;
	for (uint32_t i = given; i < all.count; i++) {
		if (!planted_cut(&planting->words[planting->count], &all.each[i], planting))
			return false;
		planting->count += has_host(planter, &planting->words[planting->count]);
	}
	planter->planted_count = planting->count;
	return true;
}

/* Cuts the words of with= into tiles, and refuses what plainly cannot be done with them. */
static bool
take_given(struct planter *planter, const struct lexicon *lexicon)
{
	struct planting *planting = &planter->planting;
	const struct contents *contents = &planter->contents;

	for (uint32_t i = 0; i < contents->with_count; i++)
		if (!planted_cut(&planting->words[i], &contents->with[i], planting))
			return false;
	if (planting->rules->fill && contents->with_count > 0 && !plant_strands_check(planting))
		return false;
	if (!check_given(planting, lexicon, &contents->avoid))
		return false;
	if (contents->message != NULL &&
	    !planted_cut(&planter->message, contents->message, planting))
		return false;
	if (!check_room(planter))
		return false;
	if (contents->avoid.spares_given)
		return spare_given(planter);
	return true;
}

static bool
order_longest_first(struct planter *planter)
{
	const struct planting *planting = &planter->planting;
	uint32_t *keys = WORK_NEW(planting->work, uint32_t, planting->count);

	if (keys == NULL)
		return false;
	for (uint32_t i = 0; i < planting->count; i++)
		keys[i] = WORD_LETTERS_MAX - planting->words[i].tile_count;
	planter->order = sort_keys(planting->work, keys, planting->count);
	return planter->order != NULL;
}

bool
planter_begin(struct planter *planter, struct draft *draft, const struct contents *contents,
    const struct evaluator *evaluator, struct random *random)
{
	struct work *work = evaluator->work;
	struct planting *planting = &planter->planting;
	const uint32_t count = contents->with_count, cells = draft->board.cells;

	*planter = (struct planter){ .contents = *contents,
		.planted_count = count,
		.avoiding = { NULL, &planter->any_length, evaluator->scratch, .work = work },
		.any_length = rules_for_any_length(evaluator->rules),
		.left_out = WORK_ZEROED(work, bool, count),
		.left_out_count = UINT32_MAX };
	*planting = (struct planting){ draft, evaluator->rules, &evaluator->scratch->grid, random,
		work, .once = contents->once && count > 0, .apart = contents->apart ? count : 0,
		.words = WORK_NEW(work, struct planted, count + 1), .count = count,
		.load = WORK_NEW(work, uint32_t, cells + 1),
		.on_path = WORK_ZEROED(work, bool, cells + 1) };
	if (planting->words == NULL || planting->load == NULL || planting->on_path == NULL ||
	    planter->left_out == NULL)
		return false;
	if (!grid_prepare(&evaluator->scratch->grid, &draft->board, evaluator->rules, work))
		return false;
	for (uint32_t cell = 0; cell <= cells; cell++)
		planting->load[cell] = LOAD_BLOCKED; /* until planting_clear() opens the cell */
	if (!take_given(planter, evaluator->lexicon))
		return false;
	if (planting->once && !repeats_begin(planting))
		return false;
	return order_longest_first(planter);
}

/* ---- One attempt ---- */

static bool
is_left_out(const struct planted *planted)
{
	return !(planted->host != NULL ? planted->host : planted)->is_laid;
}

/* Counts the words that are not laid. If fewer of with= are than ever before, notes which. */
static uint32_t
note_left_out(struct planter *planter)
{
	const struct planting *planting = &planter->planting;
	uint32_t count = 0, given = 0;

	for (uint32_t i = 0; i < planting->count; i++) {
		count += is_left_out(&planting->words[i]);
		given += i < planter->contents.with_count && is_left_out(&planting->words[i]);
	}
	if (given > 0 && given < planter->left_out_count) {
		planter->left_out_count = given;
		for (uint32_t i = 0; i < planter->contents.with_count; i++)
			planter->left_out[i] = is_left_out(&planting->words[i]);
	}
	return count;
}

/* Gives every cell a die. If a planted cell can have none, lifts the words on it instead. */
static bool
deal(struct planting *planting)
{
	struct draft *draft = planting->draft;
	const struct tile *tiles[DICE_MAX];
	uint16_t die_of[DICE_MAX];
	uint32_t lacking;

	for (uint32_t i = 0; i < draft->tile_count; i++)
		tiles[i] = draft->board.tiles[draft->cells[i]];
	if (!planting_match_dice(planting, tiles, draft->tile_count, die_of, &lacking))
		return false;
	if (lacking < draft->tile_count) {
		planting_lift_at(planting, draft->cells[lacking]);
		planting->is_crowded = true;
		return true;
	}
	for (uint32_t i = 0; i < draft->tile_count; i++) {
		draft->die_on[draft->cells[i]] = die_of[i];
		if (!tile_is_hole(tiles[i]))
			draft->board.tiles[draft->cells[i]] =
			    die_face_for(&draft->dice.each[die_of[i]], tiles[i]);
	}
	return true;
}

/*
 * If the planted words together spell an avoided word, lifts those on one of its cells, and on
 * about a quarter of the others.
 */
static bool
lift_blamed(struct planter *planter)
{
	struct planting *planting = &planter->planting;
	const struct draft *draft = planting->draft;
	const uint32_t *blame = find_blame(planter);
	bool has_lifted = false;

	if (blame == NULL)
		return false;
	const uint32_t first = random_below(planting->random, draft->tile_count);
	for (uint32_t i = 0; i < draft->tile_count; i++) {
		const uint32_t cell = draft->cells[(first + i) % draft->tile_count];
		if (blame[cell] == 0)
			continue;
		if (has_lifted && random_below(planting->random, 4) != 0)
			continue;
		planting_lift_at(planting, cell);
		has_lifted = true;
		if (!planting_spend(planting, planting->count))
			return false;
	}
	return true;
}

/*
 * Tries once to lay each word that is not laid: any extra word, and then the longest first. If all
 * are then laid, it checks them against avoid= and the dice, which may lift some again.
 */
static bool
lay_round(struct planter *planter)
{
	struct planting *planting = &planter->planting;
	const uint32_t extra = planting->count - planter->planted_count;

	for (uint32_t i = 0; i < planting->count && planting->steps_left > 0; i++) {
		struct planted *planted =
		    &planting->words[i < extra ? planting->count - 1 : planter->order[i - extra]];
		if (planted->is_laid || planted->host != NULL)
			continue;
		if (!planting_place(planting, planted))
			return false;
	}
	uint32_t left_out = note_left_out(planter);
	if (left_out == 0 && planter->contents.avoid.count > 0 && planting->count > 0) {
		if (!lift_blamed(planter))
			return false;
		left_out = note_left_out(planter);
	}
	if (!planting_spend(planting, planting->count))
		return false;
	if (left_out == 0 && planting->draft->dice.count > 0)
		return deal(planting);
	return true;
}

static enum outcome
lay_words(struct planter *planter)
{
	uint32_t fewest = UINT32_MAX;

	planter->planting.is_crowded = false;
	for (uint32_t idle = 0; idle < IDLE_ROUNDS && planter->planting.steps_left > 0; idle++) {
		if (!lay_round(planter))
			return OUTCOME_FAILED;
		const uint32_t left_out = note_left_out(planter);
		if (left_out == 0)
			return OUTCOME_DONE;
		idle = left_out < fewest ? 0 : idle;
		fewest = MIN(fewest, left_out);
	}
	return OUTCOME_DECLINED;
}

static enum outcome
lay_strands(struct planting *planting)
{
	const enum outcome outcome = plant_strands(planting);
	bool repeats = false;

	if (outcome != OUTCOME_DONE || !planting->once)
		return outcome;
	for (uint32_t i = 0; i < planting->draft->tile_count && !repeats; i++)
		if (!repeats_find(planting, planting->draft->cells[i], &repeats))
			return OUTCOME_FAILED;
	return repeats ? OUTCOME_DECLINED : OUTCOME_DONE;
}

/*
 * Puts the message on the first loose cells, which then stay as they are. It declines if there are
 * too few, or if the message makes a repeat or an avoided word.
 */
static enum outcome
lay_message(struct planter *planter)
{
	struct planting *planting = &planter->planting;
	struct draft *draft = planting->draft;
	const uint32_t count = planter->message.tile_count;
	bool is_spoilt = count > draft->loose_count;
	uint64_t avoided = 0;

	for (uint32_t i = 0; i < count && !is_spoilt; i++) {
		draft->board.tiles[draft->loose[i]] = planter->message.tiles[i];
		if (planting->once && !repeats_find(planting, draft->loose[i], &is_spoilt))
			return OUTCOME_FAILED;
	}
	if (!is_spoilt && !planter_count_avoided(planter, &avoided))
		return OUTCOME_FAILED;
	if (is_spoilt || avoided > 0) {
		planter->message_failed = true;
		return OUTCOME_DECLINED;
	}
	draft->loose_count -= count;
	memmove(draft->loose, draft->loose + count, draft->loose_count * sizeof(*draft->loose));
	return OUTCOME_DONE;
}

/* Draws a tile for the cell that repeats no word. */
static enum outcome
fill_cell(struct planting *planting, uint32_t cell)
{
	for (uint32_t i = 0; i < REDRAWS_MAX; i++) {
		bool repeats = false;
		draft_redraw(planting->draft, cell, planting->random);
		if (!planting_spend(planting, 4))
			return OUTCOME_FAILED;
		if (planting->once && !repeats_find(planting, cell, &repeats))
			return OUTCOME_FAILED;
		if (!repeats)
			return OUTCOME_DONE;
	}
	return OUTCOME_DECLINED;
}

/* Draws about half of the loose cells of avoided words again. Sets `found` if there are any. */
static enum outcome
redraw_blamed(struct planter *planter, bool *found)
{
	struct planting *planting = &planter->planting;
	const struct draft *draft = planting->draft;
	const uint32_t *blame = find_blame(planter);
	enum outcome outcome = OUTCOME_DONE;

	if (blame == NULL)
		return OUTCOME_FAILED;
	*found = false;
	for (uint32_t i = 0; i < draft->loose_count && outcome == OUTCOME_DONE; i++) {
		if (blame[draft->loose[i]] == 0)
			continue;
		*found = true;
		if (random_below(planting->random, 2) == 0)
			outcome = fill_cell(planting, draft->loose[i]);
	}
	return outcome;
}

/* Fills the loose cells, and then redraws until no avoided word uses one. That is mostly soon. */
static enum outcome
fill(struct planter *planter)
{
	const struct draft *draft = planter->planting.draft;
	bool may_have_avoided = planter->contents.avoid.count > 0;
	enum outcome outcome = OUTCOME_DONE;

	for (uint32_t i = 0; i < draft->loose_count && outcome == OUTCOME_DONE; i++)
		outcome = fill_cell(&planter->planting, draft->loose[i]);
	for (uint32_t round = 1;
	     round < FILL_ROUNDS_MAX && may_have_avoided && outcome == OUTCOME_DONE; round++)
		outcome = redraw_blamed(planter, &may_have_avoided);
	return outcome;
}

enum outcome
planter_attempt(struct planter *planter, const struct word *extra, uint64_t *tries)
{
	struct planting *planting = &planter->planting;
	const uint64_t steps_a_try = (uint64_t)planting->draft->board.cells * STEPS_PER_CELL;
	const uint32_t count = planter->planted_count;
	const int64_t allowed = (int64_t)(MIN(*tries, UINT32_MAX) * steps_a_try) +
	    (int64_t)(count + 1) * STEPS_PER_WORD;
	enum outcome outcome;

	planting->steps_left = allowed;
	planting->count = count + (extra != NULL);
	if (extra != NULL && !planted_cut(&planting->words[count], extra, planting))
		return OUTCOME_FAILED;
	planting_clear(planting);
	if (extra != NULL && planting->words[count].tile_count == 0)
		outcome = OUTCOME_DECLINED; /* the dice cannot spell it */
	else if (planting->rules->fill && count > 0)
		outcome = lay_strands(planting);
	else
		outcome = lay_words(planter);
	if (outcome == OUTCOME_DONE)
		planting_settle(planting);
	if (outcome == OUTCOME_DONE && planter->message.tile_count > 0)
		outcome = lay_message(planter);
	if (outcome == OUTCOME_DONE)
		outcome = fill(planter);
	*tries -= MIN(*tries, MAX((uint64_t)(allowed - planting->steps_left) / steps_a_try, 1));
	if (!planting_spend(planting, planting->draft->tile_count))
		return OUTCOME_FAILED;
	return outcome;
}

bool
planter_allows(struct planter *planter, const struct change *change, bool *allowed)
{
	const size_t changed_cells = change->swapped ? 2 : 1;
	bool repeats = false;

	for (size_t i = 0; planter->planting.once && i < changed_cells; i++)
		if (!repeats_find(&planter->planting, change->cells[i], &repeats))
			return false;
	*allowed = !repeats;
	return true;
}

void
planter_write_left_out(const struct planter *planter, struct buffer *out)
{
	const bool knows_which = planter->left_out_count != UINT32_MAX;
	const size_t before = buffer_length(out);
	char bytes[WORD_BYTES_MAX];
	uint32_t unnamed = 0;

	if (planter->message_failed) {
		buffer_add_string(out,
		    "message= (too few cells were left, or it repeated a word, or spelt one to avoid)");
		return;
	}
	for (uint32_t i = 0; i < planter->contents.with_count; i++) {
		const struct text word = word_to_utf8(&planter->contents.with[i], bytes);
		if (knows_which && !planter->left_out[i])
			continue;
		if (buffer_length(out) > before &&
		    buffer_length(out) - before + word.length > NAMED_BYTES_MAX)
			unnamed++;
		else
			buffer_printf(out, "%s%s",
			    buffer_length(out) > before ? "," : "with=", quote_bare(word).text);
	}
	if (unnamed > 0)
		buffer_printf(out, " and %u more", unnamed);
	buffer_add_string(out,
	    knows_which ? " (left out, for want of room)" : " (no way was found to lay them all)");
}
