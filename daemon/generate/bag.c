#include "generate/bag.h"

#include <stdlib.h>

#include "proto/util/quote.h"

enum { LETTER_EFFORT = 30 };

/* A first guess weighs as much as this many favours, for each letter. */
enum { GUESS_WEIGHT = 20 };

struct bag_letter {
	letter_t letter;
	uint32_t uses; /* of this letter and all before it, once the bag is full */
	const struct tile *tile;
};

static int
compare_letters(const void *a, const void *b)
{
	return (int)((const struct bag_letter *)a)->letter -
	    (int)((const struct bag_letter *)b)->letter;
}

static bool
gather(struct bag *bag, const struct alphabet *alphabet, bool draws_marks, struct work *work)
{
	for (uint32_t i = 0; i < alphabet->count; i++) {
		const struct alphabet_letter *letter = &alphabet->letters[i];
		if (!draws_marks && letter_combines(letter->letter))
			continue;
		bag->letters = work_extend(work, bag->letters, bag->count, sizeof(*bag->letters));
		if (bag->letters == NULL || !work_spend(work, LETTER_EFFORT))
			return false;
		bag->letters[bag->count++] =
		    (struct bag_letter){ letter->letter, letter->uses, NULL };
	}
	return true;
}

/* A letter may have come from several tries. */
static void
merge(struct bag *bag)
{
	uint32_t kept = 1;

	qsort(bag->letters, bag->count, sizeof(*bag->letters), compare_letters);
	for (uint32_t i = 1; i < bag->count; i++)
		if (bag->letters[i].letter == bag->letters[kept - 1].letter)
			bag->letters[kept - 1].uses += bag->letters[i].uses;
		else
			bag->letters[kept++] = bag->letters[i];
	bag->count = kept;
}

bool
bag_fill(struct bag *bag, const struct lexicon *lexicon, struct notation_options notation,
    struct work *work)
{
	struct lexicon_parts parts;

	*bag = (struct bag){ .letters = NULL };
	if (!lexicon_parts(lexicon, work, &parts))
		return false;
	for (size_t i = 0; i < parts.count; i++)
		if (!gather(bag, &parts.each[i].trie->alphabet,
		        notation.folding.language->marks_are_tiles, work))
			return false;
	if (bag->count == 0)
		return WORK_FAIL(work, ERROR_DICT,
		    "the dictionary has no words, and so no letters to draw; ADD some, or choose another");
	merge(bag);
	for (uint32_t i = 0; i < bag->count; i++) {
		struct bag_letter *letter = &bag->letters[i];
		letter->uses += i > 0 ? letter[-1].uses : 0;
		letter->tile =
		    tile_of_bare_letter(tile_of_letters(&letter->letter, 1, work), notation);
		if (letter->tile == NULL)
			return false;
	}
	return true;
}

static bool
read_letter(struct bag_letter *letter, struct text item, struct notation_options notation,
    struct work *work)
{
	struct text weight = item;
	uint64_t number = 1;

	letter->tile = item.length > 0 ? tile_read(&weight, notation.folding, work) : NULL;
	if (letter->tile == NULL && item.length > 0 && work->error.code != ERROR_BOARD)
		return false;
	if (letter->tile == NULL ||
	    (weight.length > 0 && !text_number(weight, 0, INT32_MAX, &number)))
		return WORK_FAIL(work, ERROR_USAGE,
		    "letters must be tiles with their weights, such as E12,T9,[TH]2, not %s",
		    quote(item).text);
	letter->tile =
	    item.at[0] != '[' ? tile_of_bare_letter(letter->tile, notation) : letter->tile;
	letter->uses = (uint32_t)number;
	return true;
}

bool
bag_read(struct bag *bag, struct text list, struct notation_options notation, struct work *work)
{
	struct bag_letter letter = { 0 };
	struct text item;
	uint64_t all = 0;

	*bag = (struct bag){ .letters = NULL };
	while (text_split(&list, ',', &item)) {
		if (!work_spend(work, LETTER_EFFORT) || !read_letter(&letter, item, notation, work))
			return false;
		if (letter.uses == 0)
			continue;
		if ((all += letter.uses) > UINT32_MAX)
			return WORK_FAIL(work, ERROR_LIMIT,
			    "the weights of letters= add up to over 2^32; use smaller ones");
		if ((bag->letters = work_extend(work, bag->letters, bag->count, sizeof(letter))) ==
		    NULL)
			return false;
		letter.uses = (uint32_t)all;
		bag->letters[bag->count++] = letter;
	}
	return all > 0 ||
	    WORK_FAIL(work, ERROR_USAGE, "every weight of letters= is 0; give some letter more");
}

void
bag_write(const struct bag *bag, struct buffer *out)
{
	for (uint32_t i = 0; i < bag->count; i++) {
		const struct bag_letter *letter = &bag->letters[i];
		buffer_add_string(out, i > 0 ? "," : "");
		if (letter_combines(letter->letter))
			tile_write(letter->tile, out);
		else
			buffer_add_rune(out, letter->letter);
		buffer_add_number(out, letter->uses - (i > 0 ? letter[-1].uses : 0));
	}
}

/* Every letter keeps some chance, however rare it is. */
void
bag_begin_learning(struct bag *bag)
{
	const uint64_t all = bag->letters[bag->count - 1].uses;

	bag->learns = true;
	for (uint32_t i = 0; i < bag->count; i++)
		bag->letters[i].uses =
		    (uint32_t)((uint64_t)bag->letters[i].uses * GUESS_WEIGHT * bag->count / all) +
		    i + 1;
}

void
bag_favour(struct bag *bag, const struct tile *tile)
{
	uint32_t more = 0;

	for (uint32_t i = 0; i < bag->count && bag->letters[bag->count - 1].uses < UINT32_MAX;
	     i++) {
		more |= bag->letters[i].tile == tile;
		bag->letters[i].uses += more;
	}
}

const struct tile *
bag_draw(const struct bag *bag, struct random *random)
{
	const uint32_t drawn = random_below(random, bag->letters[bag->count - 1].uses);
	const struct bag_letter *at = bag->letters;

	for (uint32_t count = bag->count; count > 1; count -= count / 2)
		at += at[count / 2 - 1].uses <= drawn ? count / 2 : 0;
	return at->tile;
}

const struct tile *
bag_draw_evenly(const struct bag *bag, struct random *random)
{
	return bag->letters[random_below(random, bag->count)].tile;
}
