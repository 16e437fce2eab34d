/* Where a new board's tiles come from: seeded random numbers, and dice or a bag of letters. */
#ifndef MAKE_DICE_H
#define MAKE_DICE_H

#include "base/bits.h"
#include "dict/lexicon.h"
#include "game/notation.h"
#include "game/rules.h"

/* ---- Random numbers ---- */

/*
 * SplitMix64, started from the FNV-1a hash of the seed. A seed must give the same board in every
 * release, so the results of these functions must never change.
 */

struct random {
	uint64_t state;
};

static inline struct random
random_from(struct text seed)
{
	uint64_t hash = UINT64_C(0xCBF29CE484222325);

	for (size_t i = 0; i < seed.length; i++)
		hash = (hash ^ text_byte(seed, i)) * UINT64_C(0x100000001B3);
	return (struct random){ hash };
}

static inline uint64_t
random_next(struct random *random)
{
	random->state += UINT64_C(0x9E3779B97F4A7C15);
	return bits_mix(random->state);
}

/* One of many generators that follow from one, and are independent of each other. */
static inline struct random
random_branch(struct random random, uint64_t number)
{
	return (struct random){ bits_mix(random_next(&random) + number) };
}

/* From 0 to bound - 1. The bias is below bound / 2^64. */
static inline uint32_t
random_below(struct random *random, uint32_t bound)
{
	return (uint32_t)(random_next(random) % bound);
}

/* Fills the array with 0 to count - 1 in a random order (the inside-out Fisher-Yates shuffle). */
static inline void
random_shuffle(struct random *random, uint16_t *numbers, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		const uint32_t at = random_below(random, i + 1);
		numbers[i] = at < i ? numbers[at] : 0;
		numbers[at] = (uint16_t)i;
	}
}

/* ---- Dice ---- */

/*
 * A spelling is dice written out, as in "AAEEGN,HIMN[QU]U". That of a named set may have dice for
 * several sizes of board, with a ; between them.
 */

enum { DIE_FACES_MAX = 100, DICE_MAX = 400 };

struct die {
	const struct tile **faces;
	uint32_t count;
};

struct dice {
	struct die *each;
	uint32_t count;
};

/*
 * Finds the spelling for the value of dice=. A value with a comma is a spelling already. Any other
 * is the name of a built-in set, or of one of `own`, the operator's sets.
 */
bool dice_find(struct text *spelling, struct text text, struct named_list own, struct error *error);

/* Reads a spelling. If it has several sizes, takes the one with `cells` dice, or else the first. */
bool dice_read(struct dice *dice, struct text spelling, uint32_t cells,
    struct notation_options notation, struct work *work);

bool dice_are_built_in(struct text name);

/* Reads an operator's file, with a die on each line, and appends its spelling. */
bool dice_file_read(
    const char *path, bool only_regular, struct buffer *spelling, struct error *error);

/* The same, for a file's contents. Its errors do not name a file. */
bool dice_file_parse(struct buffer *contents, struct buffer *spelling, struct error *error);

/* ---- A bag of letters ---- */

/* Without dice, tiles are drawn from a bag. Each letter's chance is in proportion to its weight. */
struct bag {
	struct bag_letter *letters;
	uint32_t count;
};

/* Fills the bag with the lexicon's letters, each weighted by how often it occurs. */
bool bag_fill(struct bag *bag, const struct lexicon *lexicon, struct notation_options notation,
    struct work *work);

/* Reads "E12,T9,[TH]2". A tile with no weight has 1. */
bool bag_read(
    struct bag *bag, struct text list, struct notation_options notation, struct work *work);

/* Writes each letter with its weight, as in A761,B187. */
void bag_write(const struct bag *bag, struct buffer *out);

/* Draws the index of a tile, by the weights. */
uint32_t bag_draw(const struct bag *bag, struct random *random);

/* One of its `count` tiles. */
const struct tile *bag_tile(const struct bag *bag, uint32_t index);

#endif
