/* A merge sort. Short runs are left to qsort(3), and the merging spends effort as it goes. */
#include "base/sort.h"

#include <stdlib.h>

enum { RUN_MAX = 2048, COMPARISON_EFFORT = 3 };

struct sorter {
	struct work *work;
	size_t size;
	int (*compare)(const void *, const void *);
	char *spare; /* room for half of the array */
};

/* The sorted halves are from `left` to `right`, and from there to `end`. */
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

	if (count > RUN_MAX)
		return sort_part(sorter, array, count / 2) &&
		    sort_part(sorter, middle, count - count / 2) &&
		    merge(sorter, array, middle, array + count * sorter->size);
	if (!work_spend(
	        sorter->work, count * (size_t)(64 - __builtin_clzll(count)) * COMPARISON_EFFORT))
		return false;
	qsort(array, count, sorter->size, sorter->compare);
	return true;
}

bool
sort_within(struct work *work, void *array, size_t count, size_t size,
    int (*compare)(const void *, const void *))
{
	struct sorter sorter = { work, size, compare, NULL };

	if (count > RUN_MAX && (sorter.spare = work_alloc(work, count / 2, size)) == NULL)
		return false;
	return count < 2 || sort_part(&sorter, array, count);
}
