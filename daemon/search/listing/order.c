#include "search/listing/order.h"

#include "base/sort.h"

int
order_compare_unspelt(enum order order, const struct found *first, const struct found *second)
{
	if (order == ORDER_RANK && first->rank != second->rank)
		return first->rank < second->rank ? -1 : 1;
	if ((order == ORDER_POINTS || order == ORDER_RANK) && first->points != second->points)
		return first->points > second->points ? -1 : 1;
	if (order != ORDER_ALPHA && first->length != second->length)
		return first->length > second->length ? -1 : 1;
	return 0;
}

int
order_compare(enum order order, const struct found *first, const struct found *second)
{
	const int unspelt = order_compare_unspelt(order, first, second);

	return unspelt != 0 ? unspelt : text_compare(first->word, second->word);
}

static int
by_alphabet(const void *a, const void *b)
{
	return order_compare(ORDER_ALPHA, a, b);
}

static int
by_length(const void *a, const void *b)
{
	return order_compare(ORDER_LENGTH, a, b);
}

static int
by_points(const void *a, const void *b)
{
	return order_compare(ORDER_POINTS, a, b);
}

static int
by_rank(const void *a, const void *b)
{
	return order_compare(ORDER_RANK, a, b);
}

/* In most games a longer word never scores less, and then the two orders are one. */
static bool
is_in_order(const struct solution *solution, enum order order)
{
	bool ordered = solution->by_length && (order == ORDER_POINTS || order == ORDER_LENGTH);

	for (size_t i = 1; i < solution->count && ordered && order == ORDER_POINTS; i++)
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
		[ORDER_RANK] = by_rank,
	};

	return is_in_order(solution, order) ||
	    sort_within(
	        work, solution->words, solution->count, sizeof(struct found), comparisons[order]);
}
