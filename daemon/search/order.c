#include "search/order.h"

#include <stdlib.h>

enum { COMPARISON_EFFORT = 3 };

static int
by_alphabet(const void *a, const void *b)
{
	return text_compare(((const struct found *)a)->word, ((const struct found *)b)->word);
}

static int
by_length(const void *a, const void *b)
{
	const uint32_t first = ((const struct found *)a)->length,
	               second = ((const struct found *)b)->length;

	return first != second ? (first < second) - (first > second) : by_alphabet(a, b);
}

static int
by_points(const void *a, const void *b)
{
	const uint64_t first = ((const struct found *)a)->points,
	               second = ((const struct found *)b)->points;

	return first != second ? (first < second) - (first > second) : by_length(a, b);
}

/* In most games a longer word never scores less, and then the two orders are one. */
static bool
is_in_order(const struct solution *solution, enum order order)
{
	bool ordered = solution->by_length && order != ORDER_ALPHA;

	for (size_t i = 1; i < solution->totals.count && ordered && order == ORDER_POINTS; i++)
		ordered = solution->words[i - 1].points >= solution->words[i].points;
	return ordered;
}

bool
solution_sort(struct solution *solution, enum order order, struct work *work)
{
	static int (*const comparisons[])(const void *, const void *) = {
		[ORDER_POINTS] = by_points,
		[ORDER_ALPHA] = by_alphabet,
		[ORDER_LENGTH] = by_length,
	};
	const size_t count = solution->totals.count;

	if (count == 0 || is_in_order(solution, order))
		return true;
	if (!work_spend(work, count * (size_t)(64 - __builtin_clzll(count)) * COMPARISON_EFFORT))
		return false;
	qsort(solution->words, count, sizeof(*solution->words), comparisons[order]);
	return true;
}
