#include "base/sort.h"

#include <sys/param.h>

#include <stdlib.h>

#include "base/bits.h"

/* ---- Any array ---- */

/* A merge sort. Short runs are left to qsort(3), and the merging spends effort as it goes. */

enum { RUN_MAX = 2048, COMPARISON_EFFORT = 3 };

struct sorter {
	struct work *work;
	size_t size;
	int (*compare)(const void *, const void *);
	char *spare; /* room for half of the array */
};

/* Merges two sorted halves: from `left` to `right`, and from `right` to `end`. */
static bool
merge(const struct sorter *sorter, char *left, const char *right, const char *end)
{
	const size_t size = sorter->size;
	const char *moved = sorter->spare, *moved_end = moved + (right - left);

	for (ptrdiff_t at = 0; at < right - left; at += (ptrdiff_t)size) {
		if (!work_spend(sorter->work, 1))
			return false;
		memcpy(sorter->spare + at, left + at, size);
	}
	for (char *out = left; moved < moved_end; out += size) {
		if (!work_spend(sorter->work, COMPARISON_EFFORT))
			return false;
		const char **next =
		    right < end && sorter->compare(right, moved) < 0 ? &right : &moved;
		memcpy(out, *next, size);
		*next += size;
	}
	return true;
}

static bool
sort_part(const struct sorter *sorter, char *array, size_t count)
{
	char *middle = array + count / 2 * sorter->size;

	if (count <= RUN_MAX) {
		const size_t comparisons = count * (size_t)(64 - __builtin_clzll(count));
		if (!work_spend(sorter->work, comparisons * COMPARISON_EFFORT))
			return false;
		qsort(array, count, sorter->size, sorter->compare);
		return true;
	}
	if (!sort_part(sorter, array, count / 2))
		return false;
	if (!sort_part(sorter, middle, count - count / 2))
		return false;
	return merge(sorter, array, middle, array + count * sorter->size);
}

bool
sort_within(struct work *work, void *array, size_t count, size_t size,
    int (*compare)(const void *, const void *))
{
	struct sorter sorter = { work, size, compare, NULL };

	if (count < 2)
		return true;
	if (count > RUN_MAX) {
		sorter.spare = work_alloc(work, count / 2, size);
		if (sorter.spare == NULL)
			return false;
	}
	return sort_part(&sorter, array, count);
}

/* ---- Numbers ---- */

/* Up to COUNTED_MAX keys are sorted by counting, and more by a radix sort. */

enum { COUNTED_MAX = 256, BLOCK = 16, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

/*
 * Defines a function that counts, for each key, the keys that are smaller. That takes quadratic
 * time, but it is all vector code. It reads and writes up to BLOCK elements past the end.
 */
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

/* A key's place is the number of smaller keys, plus the number of equal keys before it. */
static void
sort_by_counting(const uint32_t *keys, size_t count, uint32_t *order)
{
	int32_t signed_keys[COUNTED_MAX + BLOCK], places[COUNTED_MAX + BLOCK];
	uint8_t equals[COUNTED_MAX];

	/* Vectors compare signed numbers, and flipping the top bit keeps the order. */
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

/* One pass of the radix sort: copies the indexes, in the order of one digit of their keys. */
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

/* A radix sort, from the lowest digit. It skips a digit that is the same in all keys. */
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
sort_keys(struct work *work, const uint32_t *keys, size_t count)
{
	uint32_t *order = WORK_NEW(work, uint32_t, count);

	if (order == NULL)
		return NULL;
	if (count > COUNTED_MAX)
		return sort_by_digits(work, keys, count, order);
	if (!work_spend(work, 2 * count))
		return NULL;
	sort_by_counting(keys, count, order);
	return order;
}

/* ---- Words ---- */

/*
 * A radix sort, in place, from the first byte. libbsd's radixsort(3) will not do: it cannot be
 * stopped, and its counters are static, so two threads cannot use it at once.
 */

enum { INSERTION_MAX = 16, INSERTION_EFFORT = 10, PASS_EFFORT = 4, BYTE_VALUES = 256 };

/* Words that share their first `depth` bytes. */
struct run {
	const char **words;
	size_t count, depth;
};

/* Where the words with each next byte belong in a run. */
struct buckets {
	uint32_t starts[BYTE_VALUES + 1];
	uint32_t lowest, highest; /* of the bytes that occur */
};

/* As work_spend(), but NULL means that there is no budget. */
static bool
spend(struct work *work, size_t effort)
{
	if (work == NULL)
		return true;
	return work_spend(work, effort);
}

static void
sort_by_insertion(struct run run)
{
	for (size_t i = 1; i < run.count; i++) {
		const char *word = run.words[i];
		size_t at = i;
		for (; at > 0 && strcmp(run.words[at - 1] + run.depth, word + run.depth) > 0; at--)
			run.words[at] = run.words[at - 1];
		run.words[at] = word;
	}
}

static bool
measure_buckets(struct buckets *buckets, struct run run, struct work *work)
{
	uint32_t lowest = BYTE_VALUES - 1, highest = 0;

	memset(buckets->starts, 0, sizeof(buckets->starts));
	for (size_t i = 0; i < run.count; i++) {
		const uint32_t byte = (uint8_t)run.words[i][run.depth];
		buckets->starts[byte + 1]++;
		lowest = MIN(lowest, byte);
		highest = MAX(highest, byte);
		if (!spend(work, PASS_EFFORT))
			return false;
	}
	for (uint32_t byte = lowest; byte <= highest; byte++)
		buckets->starts[byte + 1] += buckets->starts[byte];
	buckets->lowest = lowest;
	buckets->highest = highest;
	return true;
}

/*
 * Moves each word into its bucket. Each swap puts one word in its final bucket, and the last bucket
 * is right once the others are.
 */
static bool
fill_buckets(const struct buckets *buckets, struct run run, struct work *work)
{
	uint32_t next[BYTE_VALUES];

	memcpy(next, buckets->starts, sizeof(next));
	for (uint32_t byte = buckets->lowest; byte < buckets->highest; byte++)
		while (next[byte] < buckets->starts[byte + 1])
			for (uint32_t at = next[byte]; at < buckets->starts[byte + 1]; at++) {
				const char *word = run.words[at];
				const uint32_t place = next[(uint8_t)word[run.depth]]++;
				run.words[at] = run.words[place];
				run.words[place] = word;
				if (!spend(work, PASS_EFFORT))
					return false;
			}
	return true;
}

/*
 * Sorts the buckets by recursion, except the largest, which the loop takes. So the depth is at most
 * the logarithm of the count.
 */
static bool
sort_run(struct run run, struct work *work)
{
	struct buckets buckets;

	while (run.count > INSERTION_MAX) {
		struct run largest = { .count = 0 };
		if (!measure_buckets(&buckets, run, work))
			return false;
		if (!fill_buckets(&buckets, run, work))
			return false;
		/* The words of bucket 0 have ended, and so are equal. */
		for (uint32_t byte = MAX(buckets.lowest, 1); byte <= buckets.highest; byte++) {
			const struct run part = { run.words + buckets.starts[byte],
				buckets.starts[byte + 1] - buckets.starts[byte], run.depth + 1 };
			const struct run smaller = part.count > largest.count ? largest : part;
			largest = part.count > largest.count ? part : largest;
			if (smaller.count > 1 && !sort_run(smaller, work))
				return false;
		}
		run = largest;
	}
	sort_by_insertion(run);
	return spend(work, run.count * INSERTION_EFFORT);
}

static bool
is_strictly_sorted(const char *const *words, size_t count)
{
	for (size_t i = 1; i < count; i++)
		if (strcmp(words[i - 1], words[i]) >= 0)
			return false;
	return true;
}

bool
sort_words(const char **words, size_t count)
{
	if (is_strictly_sorted(words, count))
		return true;
	sort_run((struct run){ words, count, 0 }, NULL);
	return false;
}

bool
sort_words_within(struct work *work, const char **words, size_t count)
{
	return sort_run((struct run){ words, count, 0 }, work);
}
