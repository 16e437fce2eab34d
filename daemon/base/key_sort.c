#include "base/key_sort.h"

#include "base/bits.h"

enum { COUNTED_MAX = 256, BLOCK = 16, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

/* Counts the keys that are smaller than each. That is quadratic, but it is all vectors. */
#define COUNT_SMALLER(name, lanes, target) \
	target static void name(const int32_t *keys, size_t count, int32_t *places) \
	{ \
		typedef int32_t vector \
		    __attribute__((vector_size(4 * (lanes)), aligned(4), may_alias)); \
		for (size_t i = 0; i < count; i += 2UL * (lanes)) { \
			const vector *own = (const vector *)(keys + i); \
			vector low = { 0 }, high = { 0 }; \
			_Pragma("GCC unroll 2") for (size_t j = 0; j < count; j++) \
			{ \
				low -= own[0] > keys[j]; \
				high -= own[1] > keys[j]; \
			} \
			((vector *)(places + i))[0] = low; \
			((vector *)(places + i))[1] = high; \
		} \
	}

COUNT_SMALLER(count_smaller, 4, )
#ifdef __x86_64__
COUNT_SMALLER(count_smaller_avx2, 8, __attribute__((target("avx2"))))
#endif

static void
sort_by_counting(const uint32_t *keys, size_t count, uint32_t *order)
{
	int32_t signed_keys[COUNTED_MAX + BLOCK], places[COUNTED_MAX + BLOCK];
	uint8_t equals[COUNTED_MAX];

	for (size_t i = 0; i < count; i++)
		signed_keys[i] = (int32_t)(keys[i] ^ bit32(31));
	memset(signed_keys + count, 0, BLOCK * sizeof(*signed_keys));
	memset(equals, 0, count);
#ifdef __x86_64__
	if (__builtin_cpu_supports("avx2"))
		count_smaller_avx2(signed_keys, count, places);
	else
#endif
		count_smaller(signed_keys, count, places);
	for (uint32_t i = 0; i < count; i++)
		order[places[i] + equals[places[i]]++] = i;
}

static bool
sort_by_digit(struct work *work, const uint32_t *keys, size_t count, uint32_t shift,
    const uint32_t *from, uint32_t *to)
{
	uint32_t starts[DIGITS + 1] = { 0 };

	for (size_t i = 0; i < count; i++) {
		if (!work_spend(work, 1))
			return false;
		starts[(keys[i] >> shift) % DIGITS + 1]++;
	}
	for (size_t digit = 1; digit < DIGITS; digit++)
		starts[digit] += starts[digit - 1];
	for (size_t i = 0; i < count; i++) {
		if (!work_spend(work, 1))
			return false;
		to[starts[(keys[from[i]] >> shift) % DIGITS]++] = from[i];
	}
	return true;
}

static uint32_t *
sort_by_digits(struct work *work, const uint32_t *keys, size_t count, uint32_t *order)
{
	uint32_t *spare = WORK_NEW(work, uint32_t, count), differing = 0;

	if (spare == NULL)
		return NULL;
	for (uint32_t i = 0; i < count; i++) {
		order[i] = i;
		differing |= keys[i] ^ keys[0];
	}
	for (uint32_t shift = 0; shift < 32; shift += DIGIT_BITS) {
		if ((differing >> shift) % DIGITS == 0)
			continue;
		if (!sort_by_digit(work, keys, count, shift, order, spare))
			return NULL;
		uint32_t *const sorted = spare;
		spare = order;
		order = sorted;
	}
	return order;
}

uint32_t *
key_sort(struct work *work, const uint32_t *keys, size_t count)
{
	uint32_t *order = WORK_NEW(work, uint32_t, count);

	if (order != NULL && count > COUNTED_MAX)
		return sort_by_digits(work, keys, count, order);
	if (order == NULL || !work_spend(work, 2 * count))
		return NULL;
	sort_by_counting(keys, count, order);
	return order;
}
