/*
 * Scoring. This is the one place where a word's score is worked out:
 *
 *     worth = sum(tile value x letter multiplier) x product(word multipliers)
 *     score = (worth + points= for its length) x times= for its length
 *
 * The arithmetic saturates: a result above SCORE_MAX becomes SCORE_OVER, and never wraps.
 */
#ifndef GAME_SCORE_H
#define GAME_SCORE_H

#include "game/board.h"
#include "game/rules.h"

#define SCORE_OVER (SCORE_MAX + 1)

/* The rules of scoring, on one board. */
struct scoring {
	const struct rules *rules;
	/* What a word's score depends on, so that a search works out no more than that. */
	enum score_basis {
		SCORE_BY_LENGTH,
		SCORE_BY_LETTERS, /* they have values, which are the same on every tile */
		SCORE_BY_PATH,    /* two paths of one word can score differently */
	} basis;
};

/* The worth of some tiles: the sum of their values, and the product of their word multipliers. */
struct worth {
	uint64_t sum, product;
};

#define WORTH_NOTHING ((struct worth){ 0, 1 })

static inline uint64_t
score_add(uint64_t a, uint64_t b)
{
	return a + b < SCORE_OVER ? a + b : SCORE_OVER;
}

static inline uint64_t
score_times(uint64_t a, uint64_t b)
{
	uint64_t product;

	return __builtin_mul_overflow(a, b, &product) || product > SCORE_OVER ? SCORE_OVER
	                                                                      : product;
}

static inline struct worth
worth_join(struct worth a, struct worth b)
{
	return (struct worth){ score_add(a.sum, b.sum), score_times(a.product, b.product) };
}

static inline uint64_t
worth_total(struct worth worth)
{
	return score_times(worth.sum, worth.product);
}

/* The worths of up to 64 tiles, laid out so that any set of them is quick to total. */
struct worth_table {
	uint64_t sums[64], products[64];
};

/* Returns false if the total of all the tiles saturates. The table must then not be used. */
bool worth_table_fill(struct worth_table *table, const struct worth *worths, uint32_t count);

/*
 * The total worth of a set of tiles, which must not be empty. It needs no check for overflow, as
 * worth_table_fill() has checked the largest total.
 */
static inline uint64_t
worth_table_total(const struct worth_table *table, uint64_t which)
{
	struct worth worth = WORTH_NOTHING;

	do {
		const size_t index = (size_t)(unsigned)__builtin_ctzll(which);
		worth = (struct worth){ worth.sum + table->sums[index],
			worth.product * table->products[index] };
	} while ((which &= which - 1) != 0);
	return worth.sum * worth.product;
}

/* Chooses the basis for a board. Refuses multipliers that have no values to multiply. */
bool scoring_begin(struct scoring *scoring, const struct rules *rules, const struct board *board,
    struct work *work);

/*
 * A word's score. SCORE_BY_PATH uses `path_worth`, the total worth of the word's path.
 * SCORE_BY_LETTERS uses `letters`, or `path_worth` if they are NULL.
 */
uint64_t score_word(
    const struct scoring *scoring, uint32_t length, const letter_t *letters, uint64_t path_worth);

/* What that score becomes in a round, where other players may have the word too. */
uint64_t score_in_round(const struct scoring *scoring, uint64_t score, bool is_unique);

/* The worth of one tile, when it is read as that face. */
struct worth worth_of_face(
    const struct scoring *scoring, const struct tile *tile, const struct face *face);

/* The sum of the letters' values under values=. */
uint64_t worth_of_letters(const struct scoring *scoring, const letter_t *letters, uint32_t count);

/* Refuses a score that has saturated. */
bool score_check(uint64_t score, struct work *work);

#endif
