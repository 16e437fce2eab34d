/*
 * What the kernels for AVX2 are made of: vectors of eight paths. AVX2 cannot pack lanes or count
 * bits, so tables stand in for both.
 */
#ifndef SEARCH_WAVE_AVX2_H
#define SEARCH_WAVE_AVX2_H

#include <immintrin.h>
#include <stdbool.h>

#include "base/bits.h"

#define TARGET __attribute__((target("popcnt,bmi,bmi2,avx2")))

/* For loops over vectors that must stay in registers. */
#define FOR_UNROLLED(i, count) /* NOLINTNEXTLINE(bugprone-macro-parentheses) */ \
	_Pragma("GCC unroll 32") for (size_t i = 0; i < (count); i++)

enum { LANES = 8, ALL_LANES = (1 << LANES) - 1 };

/* For each set of lanes, their numbers, a byte each: the permutation that packs them left. */
#define BITS_BELOW(set, lane) __builtin_popcount((set) & ((1 << (lane)) - 1))
#define PLACE(set, lane) ((uint64_t)((set) >> (lane)&1) * (lane) << 8 * BITS_BELOW(set, lane))
#define PACK_1(s) \
	(PLACE(s, 1) | PLACE(s, 2) | PLACE(s, 3) | PLACE(s, 4) | PLACE(s, 5) | PLACE(s, 6) | \
	    PLACE(s, 7))
#define PACK_4(s) PACK_1(s), PACK_1((s) + 1), PACK_1((s) + 2), PACK_1((s) + 3)
#define PACK_16(s) PACK_4(s), PACK_4((s) + 4), PACK_4((s) + 8), PACK_4((s) + 12)
#define PACK_64(s) PACK_16(s), PACK_16((s) + 16), PACK_16((s) + 32), PACK_16((s) + 48)
static const uint64_t packings[256] = { PACK_64(0), PACK_64(64), PACK_64(128), PACK_64(192) };

TARGET ALWAYS_INLINE __m256i
all(uint32_t value)
{
	return _mm256_set1_epi32((int)value);
}

TARGET ALWAYS_INLINE __m256i
load(const uint32_t *from)
{
	return _mm256_loadu_si256((const void *)from);
}

TARGET ALWAYS_INLINE void
store(uint32_t *to, __m256i values)
{
	_mm256_storeu_si256((void *)to, values);
}

TARGET ALWAYS_INLINE __m256i
permute(__m256i values, __m256i index)
{
	return _mm256_permutevar8x32_epi32(values, index);
}

TARGET ALWAYS_INLINE __m256i
packing(uint32_t lanes)
{
	return _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)&packings[lanes]));
}

TARGET ALWAYS_INLINE void
store_in_order(uint32_t *to, __m256i values, const __m256i *order)
{
	if (order != NULL)
		values = permute(values, *order);
	store(to, values);
}

TARGET ALWAYS_INLINE uint32_t
lanes_with_sign(__m256i values)
{
	return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(values));
}

TARGET ALWAYS_INLINE __m256i
is_zero(__m256i values)
{
	return _mm256_cmpeq_epi32(values, all(0));
}

TARGET ALWAYS_INLINE uint32_t
first_lanes(size_t count)
{
	return _bzhi_u32(ALL_LANES, count < LANES ? (uint32_t)count : LANES);
}

TARGET ALWAYS_INLINE uint32_t
lanes_not_zero(__m256i values)
{
	return ALL_LANES ^ lanes_with_sign(is_zero(values));
}

/* Sixteen bytes, in both halves of a vector. */
TARGET ALWAYS_INLINE __m256i
load_twice(const void *from)
{
	return _mm256_broadcastsi128_si256(_mm_loadu_si128(from));
}

TARGET ALWAYS_INLINE __m256i
lowest_bit(__m256i values)
{
	return values & _mm256_sub_epi32(all(0), values);
}

/* A lone bit, made a float, has its number plus 127 for an exponent. This is that number, plus a
 * multiple of 128. */
TARGET ALWAYS_INLINE __m256i
number_of_bit(__m256i lone_bits)
{
	const __m256i exponents =
	    _mm256_srli_epi32(_mm256_castps_si256(_mm256_cvtepi32_ps(lone_bits)), 23);

	return _mm256_add_epi32(exponents, all(1));
}

TARGET ALWAYS_INLINE __m256i
count_bits(__m256i values)
{
	const __m256i counts = _mm256_broadcastsi128_si256(
	    _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
	const __m256i nibbles = all(0x0F0F0F0F);
	const __m256i by_byte = _mm256_add_epi8(_mm256_shuffle_epi8(counts, values & nibbles),
	    _mm256_shuffle_epi8(counts, _mm256_srli_epi32(values, 4) & nibbles));

	return _mm256_madd_epi16(_mm256_maddubs_epi16(by_byte, all(0x01010101)), all(0x00010001));
}

#endif
