/* Sets of numbers, held as bits: small sets in one integer, and large ones in a bitmap. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "proto/text.h"

/* ---- Sets in one integer ---- */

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

/* The set of the numbers below `count`, which is from 1 to 64. */
ALWAYS_INLINE uint64_t
bits_first(uint32_t count)
{
	return UINT64_MAX >> (64 - count);
}

/* Counts the members. It is fast only in code that is compiled for a processor with POPCNT. */
ALWAYS_INLINE uint32_t
bits_count_natively(uint64_t bits)
{
	return (uint32_t)__builtin_popcountll(bits);
}

/*
 * Counts the members. Plain x86-64 has no POPCNT, and the compiler would call a slow function, so
 * this looks for the instruction at run time.
 */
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

/* The smallest member. The set must not be empty. */
ALWAYS_INLINE uint32_t
bits_lowest(uint64_t bits)
{
	return (uint32_t)__builtin_ctzll(bits);
}

/* How many members are smaller than `index`. */
ALWAYS_INLINE uint32_t
bits_rank(uint32_t bits, uint32_t index)
{
	return bits_count(bits & (bit32(index) - 1));
}

/* Makes every bit depend on all of the others, as the last step of SplitMix64 does. */
ALWAYS_INLINE uint64_t
bits_mix(uint64_t bits)
{
	bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
	bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
	return bits ^ bits >> 31;
}

/* ---- Bitmaps ---- */

/*
 * A set of numbers, as a bit for each. The bits are in pages, and a page with no member takes no
 * memory, so a few members of a large range are cheap. All zero is the empty set.
 */

enum {
	BITMAP_PAGE_BITS = 4096,
	BITMAP_LIMIT = UINT16_MAX * BITMAP_PAGE_BITS, /* every member is below this */
};

struct bitmap_page {
	uint64_t bits[BITMAP_PAGE_BITS / 64];
};

struct bitmap {
	/* By number / BITMAP_PAGE_BITS: an index into `pages`, of which the first stays empty. */
	uint16_t *directory;
	struct bitmap_page *pages;
	uint32_t directory_size, page_count;
	size_t members;
};

/* Adds or removes a number. It fails, and changes no member, if there is no memory. */
bool bitmap_set(struct bitmap *bitmap, uint32_t number, bool member);
void bitmap_free(struct bitmap *bitmap);
size_t bitmap_bytes(const struct bitmap *bitmap);

/*
 * The most that bitmap_bytes() can grow if `count` members are added, all from a range of `range`
 * numbers that begins at `first`.
 */
size_t bitmap_bytes_for(size_t count, size_t first, size_t range);

static inline bool
bitmap_has(const struct bitmap *bitmap, uint32_t number)
{
	const uint32_t page = number / BITMAP_PAGE_BITS, bit = number % BITMAP_PAGE_BITS;

	return page < bitmap->directory_size &&
	    (bitmap->pages[bitmap->directory[page]].bits[bit / 64] >> bit % 64 & 1) != 0;
}

#endif
