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

/* For code that is built for its processor, as the kernels are. */
ALWAYS_INLINE uint32_t
bits_count_natively(uint64_t bits)
{
	return (uint32_t)__builtin_popcountll(bits);
}

/* Plain x86-64 has no such instruction, and the compiler would call a slow function. */
ALWAYS_INLINE uint32_t
bits_count(uint64_t bits)
{
#if defined(__x86_64__) && !defined(__POPCNT__)
	if (__builtin_expect(__builtin_cpu_supports("popcnt"), 1)) {
		__asm__ volatile("popcnt %0, %0" : "+r"(bits) : : "cc");
		return (uint32_t)bits;
	}
#endif
	return bits_count_natively(bits);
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
