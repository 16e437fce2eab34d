#include "dict/sort.h"

#include <stdlib.h>

/* radixsort(3) cannot be stopped, so a request gives it no more words than this at once. */
enum { RUN_MAX = 4096 };

enum { SORTING_EFFORT = 25, PASS_EFFORT = 4, BYTE_VALUES = 256 };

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
	radixsort((const unsigned char **)words, (int)count, NULL, '\0');
	return false;
}

/* A counting sort by the byte at that depth. It sets where the words with each byte end. */
static bool
split(struct work *work, const char **words, const char **spare, size_t count, size_t depth,
    uint32_t *ends)
{
	for (size_t i = 0; i < count; i++) {
		if (!work_spend(work, PASS_EFFORT))
			return false;
		spare[i] = words[i];
		ends[(uint8_t)words[i][depth] + 1]++;
	}
	for (size_t byte = 1; byte < BYTE_VALUES; byte++)
		ends[byte] += ends[byte - 1];
	for (size_t i = 0; i < count; i++) {
		if (!work_spend(work, PASS_EFFORT))
			return false;
		words[ends[(uint8_t)spare[i][depth]]++] = spare[i];
	}
	return true;
}

/* The words share their first `depth` bytes. */
static bool
sort_from(struct work *work, const char **words, const char **spare, size_t count, size_t depth)
{
	if (count <= RUN_MAX) {
		sort_words(words, count);
		return work_spend(work, count * (SORTING_EFFORT + depth));
	}
	uint32_t ends[BYTE_VALUES + 1] = { 0 };
	bool ok = split(work, words, spare, count, depth, ends);
	for (size_t byte = 1; ok && byte < BYTE_VALUES; byte++)
		ok = sort_from(
		    work, words + ends[byte - 1], spare, ends[byte] - ends[byte - 1], depth + 1);
	return ok;
}

bool
sort_words_within(struct work *work, const char **words, size_t count)
{
	const char **spare = WORK_NEW(work, const char *, count);

	return spare != NULL && sort_from(work, words, spare, count, 0);
}
