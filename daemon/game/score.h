/*
 * What a word is worth: sum(tile value x letter multiplier) x product(word multipliers), plus the
 * points for its length. Arithmetic sticks at SCORE_OVER, so that nothing ever wraps.
 */
#ifndef GAME_SCORE_H
#define GAME_SCORE_H

#include "game/board.h"
#include "game/rules.h"

#define SCORE_OVER (SCORE_MAX + 1)

/* Of some tiles of a path. */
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

static inline uint64_t
score_of_length(const struct rules *rules, uint32_t length)
{
	const struct points *points = &rules->points;

	if (length <= points->count)
		return points->by_length[length - 1];
	return score_add(points->count > 0 ? points->by_length[points->count - 1] : 0,
	    points->step * (length - points->count));
}

static inline bool
score_counts_letters(const struct rules *rules)
{
	return rules->values.set != NULL || rules->values.count > 0;
}

uint64_t score_of_letters(const struct rules *rules, const letter_t *letters, uint32_t count);
struct worth score_of_face(
    const struct rules *rules, const struct tile *tile, const struct face *face);

/* Whether two paths of one word can score differently. */
bool score_depends_on_path(const struct rules *rules, const struct board *board);

/* A word's whole score. The worth of its path's tiles is needed only if paths differ. */
uint64_t score_of_path(
    const struct rules *rules, const struct word *word, bool paths_differ, uint64_t worth);

/* Refuses multipliers that have no values to multiply. */
bool score_check_board(const struct rules *rules, const struct board *board, struct work *work);

/* Refuses a score that has stuck. */
bool score_check(uint64_t score, struct work *work);

#endif
