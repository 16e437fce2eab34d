/*
 * A radix sort, in place, from the first byte. libbsd's radixsort(3) will not do: it cannot be
 * stopped, and its counters are static, so two threads cannot use it at once.
 */
#include "dict/sort.h"

#include <sys/param.h>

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

static bool
spend(struct work *work, size_t effort)
{
	return work == NULL || work_spend(work, effort);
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
measure(struct buckets *buckets, struct run run, struct work *work)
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

/* Each swap puts one word in its bucket for good. The last bucket has what the others leave. */
static bool
distribute(const struct buckets *buckets, struct run run, struct work *work)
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

/* It recurses into all buckets but the largest, so no deeper than the logarithm of the count. */
static bool
sort_run(struct run run, struct work *work)
{
	struct buckets buckets;

	while (run.count > INSERTION_MAX) {
		struct run largest = { .count = 0 };
		if (!measure(&buckets, run, work) || !distribute(&buckets, run, work))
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
