/*
 * Seeded random numbers: SplitMix64, from the FNV-1a hash of the seed. Published puzzles depend on
 * every bit of this file, so it can never change.
 */
#ifndef GENERATE_RANDOM_H
#define GENERATE_RANDOM_H

#include "proto/util/text.h"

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
	uint64_t z = random->state += UINT64_C(0x9E3779B97F4A7C15);

	z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
	z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
	return z ^ z >> 31;
}

/* From 0 to bound - 1. The bias is below bound / 2^64. */
static inline uint32_t
random_below(struct random *random, uint32_t bound)
{
	return (uint32_t)(random_next(random) % bound);
}

/* Fills the array with the numbers below its count: Fisher and Yates's shuffle, from the inside
 * out. */
static inline void
random_shuffle(struct random *random, uint16_t *numbers, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		const uint32_t at = random_below(random, i + 1);
		numbers[i] = at < i ? numbers[at] : 0;
		numbers[at] = (uint16_t)i;
	}
}

#endif
