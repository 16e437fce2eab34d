#include "generate/plant/planter.h"

#include <sys/param.h>

#include "base/key_sort.h"
#include "generate/plant/deal.h"
#include "generate/plant/place.h"
#include "generate/plant/refusals.h"
#include "generate/plant/repeats.h"
#include "generate/plant/strands.h"
#include "proto/util/quote.h"

enum {
	/* So many steps of planting take about as long as solving one cell of a board. */
	STEPS_A_CELL = 80,
	STEPS_A_WORD = 3000, /* an attempt may take these, however few tries are left */
	/* An attempt ends after so many rounds of laying that left no fewer words out. */
	IDLE_ROUNDS = 150,
	REDRAWS_MAX = 40,
	MENDS_MAX = 60,
	NAMED_BYTES_MAX = 300,
};

static bool
find_order(struct planter *planter)
{
	const struct planting *planting = &planter->planting;
	uint32_t *keys = WORK_NEW(planting->work, uint32_t, planting->count);

	for (uint32_t i = 0; keys != NULL && i < planting->count; i++)
		keys[i] = WORD_LETTERS_MAX - planting->words[i].steps;
	return keys != NULL &&
	    (planter->order = key_sort(planting->work, keys, planting->count)) != NULL;
}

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

/* Appends the words to avoid that the word holds; backwards too, if paths can be read so. */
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

/* Whether its tiles are some of those of a given word. With a tile such as QU, they may not be. */
static bool
has_host(const struct planter *planter, const struct planted *part)
{
	const struct planting *planting = &planter->planting;
	uint32_t step;

	for (uint32_t i = 0; i < planter->contents.with_count && part->steps > 0; i++)
		if (planted_is_part(part, &planting->words[i], false, &step) ||
		    (grid_is_reversible(planting->grid) &&
		        planted_is_part(part, &planting->words[i], true, &step)))
			return true;
	return false;
}

/*
 * A word to avoid that a given word holds is spared. Under once=yes it is then planted too, which
 * makes it lie within the given word, and nowhere else.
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
	for (uint32_t i = given; planting->words != NULL && i < all.count; i++) {
		if (!planted_cut(&planting->words[planting->count], &all.each[i], planting))
			return false;
		planting->count += has_host(planter, &planting->words[planting->count]);
	}
	planter->planted_count = planting->count;
	return planting->words != NULL;
}

/* Cuts the given words into tiles, and refuses what plainly cannot be done with them. */
static bool
take_given(struct planter *planter, const struct lexicon *lexicon)
{
	struct planting *planting = &planter->planting;
	const struct contents *contents = &planter->contents;

	for (uint32_t i = 0; i < contents->with_count; i++)
		if (!planted_cut(&planting->words[i], &contents->with[i], planting))
			return false;
	if (planting->rules->fill && contents->with_count > 0 && !strands_check(planting))
		return false;
	if (!refusals_check(planting, lexicon, &contents->avoid))
		return false;
	return !contents->avoid.spares_given || spare_given(planter);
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
		.any_length = rules_counting_all(evaluator->rules),
		.left_out = WORK_ZEROED(work, bool, count),
		.left_out_count = UINT32_MAX };
	*planting = (struct planting){ draft, evaluator->rules, &evaluator->scratch->grid, random,
		work, .once = contents->once && count > 0,
		.words = WORK_NEW(work, struct planted, count + 1), .count = count,
		.load = WORK_NEW(work, uint32_t, cells + 1),
		.on_path = WORK_ZEROED(work, bool, cells + 1) };
	if (planting->words == NULL || planting->load == NULL || planting->on_path == NULL ||
	    planter->left_out == NULL ||
	    !grid_prepare(&evaluator->scratch->grid, &draft->board, evaluator->rules, work))
		return false;
	memset(planting->load, 0xFF, (cells + 1) * sizeof(*planting->load));
	if (!take_given(planter, evaluator->lexicon))
		return false;
	if (planting->once && !repeats_begin(planting))
		return false;
	return find_order(planter);
}

static bool
is_left_out(const struct planted *planted)
{
	return !(planted->host != NULL ? planted->host : planted)->is_laid;
}

static uint32_t
count_left_out(struct planter *planter)
{
	const struct planting *planting = &planter->planting;
	uint32_t count = 0, asked = 0;

	for (uint32_t i = 0; i < planting->count; i++) {
		count += is_left_out(&planting->words[i]);
		asked += i < planter->contents.with_count && is_left_out(&planting->words[i]);
	}
	for (uint32_t i = 0;
	     asked > 0 && asked < planter->left_out_count && i < planter->contents.with_count; i++)
		planter->left_out[i] = is_left_out(&planting->words[i]);
	planter->left_out_count =
	    asked > 0 ? MIN(planter->left_out_count, asked) : planter->left_out_count;
	return count;
}

/* Gives the planted cells their dice; or lifts the words of one that can have none. */
static bool
deal(struct planting *planting)
{
	struct draft *draft = planting->draft;
	const struct tile *tiles[DICE_MAX];
	uint16_t die_of[DICE_MAX];
	uint32_t lacking;

	for (uint32_t i = 0; i < draft->tile_count; i++)
		tiles[i] = draft->board.tiles[draft->cells[i]];
	if (!deal_dice(planting, tiles, draft->tile_count, die_of, &lacking))
		return false;
	if (lacking < draft->tile_count) {
		planting_lift_at(planting, draft->cells[lacking]);
		planting->is_tight = true;
		return true;
	}
	for (uint32_t i = 0; i < draft->tile_count; i++) {
		draft->die_on[draft->cells[i]] = die_of[i];
		if (!tile_is_hole(tiles[i]))
			draft->board.tiles[draft->cells[i]] =
			    deal_face(&draft->dice.each[die_of[i]], tiles[i]);
	}
	return true;
}

static const uint32_t *
find_blame(struct planter *planter)
{
	struct planting *planting = &planter->planting;

	planting->steps_left -= (int64_t)planting->draft->board.cells * STEPS_A_CELL / 4;
	return avoided_blame(&planter->contents.avoid, planter->avoiding, &planting->draft->board);
}

/* Where the planted words themselves spell one to avoid, some of them are lifted. */
static bool
lift_blamed(struct planter *planter)
{
	struct planting *planting = &planter->planting;
	const struct draft *draft = planting->draft;
	const uint32_t *blame = find_blame(planter),
	               first = random_below(planting->random, draft->tile_count);
	uint32_t blamed = 0;

	for (uint32_t i = 0; blame != NULL && i < draft->tile_count; i++) {
		const uint32_t cell = draft->cells[(first + i) % draft->tile_count];
		if (blame[cell] > 0 && (blamed++ == 0 || random_below(planting->random, 4) == 0)) {
			planting_lift_at(planting, cell);
			if (!planting_spend(planting, planting->count))
				return false;
		}
	}
	return blame != NULL;
}

/* The extra word, which is long, comes first. */
static bool
lay_round(struct planter *planter)
{
	struct planting *planting = &planter->planting;
	const uint32_t extra = planting->count - planter->planted_count;

	for (uint32_t i = 0; i < planting->count && planting->steps_left > 0; i++) {
		struct planted *planted =
		    &planting->words[i < extra ? planting->count - 1 : planter->order[i - extra]];
		if (!planted->is_laid && planted->host == NULL && !place_word(planting, planted))
			return false;
	}
	if (count_left_out(planter) == 0 && planter->contents.avoid.count > 0 &&
	    planting->count > 0 && !lift_blamed(planter))
		return false;
	return planting_spend(planting, planting->count) &&
	    (count_left_out(planter) > 0 || planting->draft->dice.count == 0 || deal(planting));
}

static enum outcome
lay_words(struct planter *planter)
{
	uint32_t fewest = UINT32_MAX;

	planter->planting.is_tight = false;
	for (uint32_t idle = 0; idle < IDLE_ROUNDS && planter->planting.steps_left > 0; idle++) {
		if (!lay_round(planter))
			return OUTCOME_FAILED;
		const uint32_t left_out = count_left_out(planter);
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
	const enum outcome outcome = strands_lay(planting);
	bool repeats = false;

	for (uint32_t i = 0; outcome == OUTCOME_DONE && planting->once && !repeats &&
	     i < planting->draft->tile_count;
	     i++)
		if (!repeats_through(planting, planting->draft->cells[i], &repeats))
			return OUTCOME_FAILED;
	return repeats ? OUTCOME_DECLINED : outcome;
}

/* Draws a tile for the cell that repeats no word. */
static enum outcome
fill_cell(struct planting *planting, uint32_t cell)
{
	for (uint32_t i = 0; i < REDRAWS_MAX; i++) {
		bool repeats = false;
		draft_redraw(planting->draft, cell, planting->random);
		if (!planting_spend(planting, 4) ||
		    (planting->once && !repeats_through(planting, cell, &repeats)))
			return OUTCOME_FAILED;
		if (!repeats)
			return OUTCOME_DONE;
	}
	return OUTCOME_DECLINED;
}

/* Some cells of each word to avoid are drawn again, until there is none; that soon ends. */
static enum outcome
fill(struct planter *planter)
{
	struct planting *planting = &planter->planting;
	const struct draft *draft = planting->draft;
	const uint32_t *blame = NULL;
	enum outcome outcome = OUTCOME_DONE;

	for (uint32_t mends = 0, blamed = 1;
	     blamed > 0 && mends < MENDS_MAX && outcome == OUTCOME_DONE; mends++) {
		if (mends > 0 && (blame = find_blame(planter)) == NULL)
			return OUTCOME_FAILED;
		blamed = blame == NULL && planter->contents.avoid.count > 0;
		for (uint32_t i = 0; i < draft->loose_count && outcome == OUTCOME_DONE; i++) {
			const bool is_blamed = blame != NULL && blame[draft->loose[i]] > 0;
			blamed += is_blamed;
			if (blame == NULL || (is_blamed && random_below(planting->random, 2) == 0))
				outcome = fill_cell(planting, draft->loose[i]);
		}
	}
	return outcome;
}

enum outcome
planter_attempt(struct planter *planter, const struct word *extra, uint64_t *tries)
{
	struct planting *planting = &planter->planting;
	const uint64_t steps_a_try = (uint64_t)planting->draft->board.cells * STEPS_A_CELL;
	const uint32_t count = planter->planted_count;
	const int64_t allowed =
	    (int64_t)(MIN(*tries, UINT32_MAX) * steps_a_try) + (int64_t)(count + 1) * STEPS_A_WORD;

	planting->steps_left = allowed;
	planting->count = count + (extra != NULL);
	if (extra != NULL && !planted_cut(&planting->words[count], extra, planting))
		return OUTCOME_FAILED;
	planting_clear(planting);
	enum outcome outcome = OUTCOME_DECLINED;
	if (extra == NULL || planting->words[count].steps > 0)
		outcome =
		    planting->rules->fill && count > 0 ? lay_strands(planting) : lay_words(planter);
	if (outcome == OUTCOME_DONE) {
		planting_settle(planting);
		outcome = fill(planter);
	}
	*tries -= MIN(*tries, MAX((uint64_t)(allowed - planting->steps_left) / steps_a_try, 1));
	return planting_spend(planting, planting->draft->tile_count) ? outcome : OUTCOME_FAILED;
}

bool
planter_allows(struct planter *planter, const struct change *change, bool *allowed)
{
	bool repeats = false;

	for (size_t i = 0; planter->planting.once && i <= change->swapped; i++)
		if (!repeats_through(&planter->planting, change->cells[i], &repeats))
			return false;
	*allowed = !repeats;
	return true;
}

bool
planter_count_avoided(struct planter *planter, uint64_t *count)
{
	return avoided_count(
	    &planter->contents.avoid, planter->avoiding, &planter->planting.draft->board, count);
}

void
planter_write_left_out(const struct planter *planter, struct buffer *out)
{
	const bool knows = planter->left_out_count != UINT32_MAX;
	const size_t before = buffer_length(out);
	char bytes[WORD_BYTES_MAX];
	uint32_t unnamed = 0;

	for (uint32_t i = 0; i < planter->contents.with_count; i++) {
		const struct text word = word_spell(&planter->contents.with[i], bytes);
		if (knows && !planter->left_out[i])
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
	buffer_add_string(
	    out, knows ? " (left out, for want of room)" : " (no way was found to lay them all)");
}
