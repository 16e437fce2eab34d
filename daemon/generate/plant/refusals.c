#include "generate/plant/refusals.h"

#include <sys/param.h>

#include "generate/plant/deal.h"
#include "proto/util/quote.h"

static struct quoted
spelt(const struct word *word)
{
	char bytes[WORD_BYTES_MAX];

	return quote_bare(word_spell(word, bytes));
}

/* A planted word must be one that would count, but for only=. */
static bool
check_counts(const struct planting *planting, const struct word *word, struct lexicon lexicon)
{
	const struct rules *rules = planting->rules;

	lexicon.only = TIER_ANY;
	if (word->length < rules->min || word->length > rules->max)
		return WORK_FAIL(planting->work, ERROR_UNSATISFIED,
		    "with=%s has %u letters, but the rules allow %u to %u; change min= or max=",
		    spelt(word).text, word->length, rules->min, rules->max);
	return !rules->lookup || rules->fill || lexicon_find(&lexicon, word) != NO_WORD ||
	    WORK_FAIL(planting->work, ERROR_UNSATISFIED,
	        "with=%s is not in the dictionary; ADD it, or give lookup=no", spelt(word).text);
}

static bool
check_avoids(const struct planted *planted, const struct avoided *avoid, struct work *work)
{
	struct word_part inside = { .from = 0 };

	/* With a tile of several letters, that word may not be traceable after all. */
	if (avoid->spares_given || planted->steps != planted->word->length)
		return true;
	if (!avoided_next_inside(avoid, planted->word, &inside, work))
		return false;
	if (inside.word.length > 0)
		return WORK_FAIL(work, ERROR_UNSATISFIED,
		    "with=%s has %s in it, which avoid= forbids; leave one out",
		    spelt(planted->word).text, spelt(&inside.word).text);
	return true;
}

/* The most cells that one path can have, as far as is plain. */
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
	if (planted->steps == 0)
		return WORK_FAIL(planting->work, ERROR_UNSATISFIED,
		    "the dice have no faces to spell with=%s; choose other dice, or give size=",
		    spelt(planted->word).text);
	return planted->steps <= longest_path(planting) ||
	    WORK_FAIL(planting->work, ERROR_UNSATISFIED,
	        "with=%s takes %u cells, but no path on this board has more than %u; give a larger size=",
	        spelt(planted->word).text, planted->steps, longest_path(planting));
}

/* Adds the word's tiles to those that are needed, but for as many of each as are there already. */
static bool
add_needed(const struct planting *planting, const struct planted *planted,
    const struct tile **needed, uint32_t *count)
{
	for (uint32_t i = 0; i < planted->steps && *count <= planting->draft->tile_count; i++) {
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

static bool
check_letters(struct planting *planting)
{
	const struct draft *draft = planting->draft;
	const struct tile **needed =
	    WORK_NEW(planting->work, const struct tile *, draft->tile_count + 1);
	uint16_t die_of[DICE_MAX];
	uint32_t count = 0, lacking;
	char bytes[4 * TILE_LETTERS_MAX];

	for (uint32_t i = 0; i < planting->count; i++)
		if (needed == NULL || !add_needed(planting, &planting->words[i], needed, &count))
			return false;
	if (count > draft->tile_count)
		return WORK_FAIL(planting->work, ERROR_UNSATISFIED,
		    "however the words of with= share letters, they need more than the board's %u cells; "
		    "give fewer, or a larger size=",
		    draft->tile_count);
	if (draft->dice.count == 0 || count == 0)
		return true;
	if (!deal_dice(planting, needed, count, die_of, &lacking))
		return false;
	if (lacking == count)
		return true;
	const struct face *face = &needed[lacking]->face;
	return WORK_FAIL(planting->work, ERROR_UNSATISFIED,
	    "the dice cannot show all of the letters of with= at once, and run out of %.*s; "
	    "give fewer words, or size= in place of dice",
	    (int)(letters_write(bytes, face->letters, face->length) - bytes), bytes);
}

bool
refusals_check(
    struct planting *planting, const struct lexicon *lexicon, const struct avoided *avoid)
{
	for (const struct planted *planted = planting->words;
	     planted < planting->words + planting->count; planted++)
		if (!check_counts(planting, planted->word, *lexicon) ||
		    !check_fits(planting, planted) || !check_avoids(planted, avoid, planting->work))
			return false;
	return check_letters(planting);
}
