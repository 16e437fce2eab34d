/*
 * How unlikely a setter is to make a choice: one that is half as likely costs COST_BIT more. The
 * weights are rounded from a fit to 70 published puzzles, none of them among those of the
 * benchmark. They know nothing of a language but its list.
 */
#ifndef SEARCH_STRANDS_COST_H
#define SEARCH_STRANDS_COST_H

#include <stdbool.h>
#include <stdint.h>

enum {
	COST_BIT = 16,
	COST_OF_WORD = 14 * COST_BIT, /* the likeliest, as a strand by itself */
	COST_OF_JOIN = 7 * COST_BIT,  /* of each further word of the spangram */
	COST_FLAT_RANKS = 20000,      /* setters hardly tell the words of such ranks apart */
	SPANGRAM_STEPS_LEAST = 10,    /* of those that are usual */
	SPANGRAM_STEPS_MOST = 13,
};

/* Between two powers of two it is a straight line, which is near enough. */
static inline uint32_t
cost_log2(uint64_t number)
{
	const uint32_t whole = 63 - (uint32_t)__builtin_clzll(number);

	return whole * COST_BIT + (uint32_t)(number * COST_BIT >> whole) - COST_BIT;
}

static inline uint32_t
cost_of_rank(uint32_t rank)
{
	return cost_log2((uint64_t)rank + COST_FLAT_RANKS) - cost_log2(COST_FLAT_RANKS);
}

/*
 * Setters like plain nouns. A word that is another with a letter more is often an inflection, and
 * one that a letter makes into another often has a plural.
 */
static inline uint32_t
cost_as_word(uint32_t rank, bool is_inflection, bool has_inflection)
{
	return 2 * cost_of_rank(rank) + (is_inflection ? COST_BIT : 0) +
	    (has_inflection ? 0 : 3 * COST_BIT / 2);
}

/* A single letter is mostly the end of a word such as THAT'S, which lists leave out. */
static inline uint32_t
cost_as_part(uint32_t rank, uint32_t letters)
{
	return letters > 1 ? 5 * cost_of_rank(rank) : 0;
}

static inline uint32_t
cost_of_spangram_steps(uint32_t steps)
{
	if (steps < SPANGRAM_STEPS_LEAST)
		return (SPANGRAM_STEPS_LEAST - steps) * COST_BIT / 4;
	return steps > SPANGRAM_STEPS_MOST ? (steps - SPANGRAM_STEPS_MOST) * 3 * COST_BIT / 2 : 0;
}

#endif
