/* Small sets of numbers, held as the bits of one integer. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdint.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

ALWAYS_INLINE uint64_t
bit(uint32_t index)
{
	return UINT64_C(1) << index;
}

ALWAYS_INLINE uint32_t
bit32(uint32_t index)
{
	return UINT32_C(1) << index;
}

/* The numbers below that one, which is from 1 to 64. */
ALWAYS_INLINE uint64_t
bits_first(uint32_t count)
{
	return UINT64_MAX >> (64 - count);
}

ALWAYS_INLINE uint32_t
bits_count(uint64_t bits)
{
	return (uint32_t)__builtin_popcountll(bits);
}

/* The set must not be empty. */
ALWAYS_INLINE uint32_t
bits_lowest(uint64_t bits)
{
	return (uint32_t)__builtin_ctzll(bits);
}

/* How many members come before this one. */
ALWAYS_INLINE uint32_t
bits_rank(uint32_t bits, uint32_t index)
{
	return bits_count(bits & (bit32(index) - 1));
}

#endif
