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

/* The words are longest first, and then alphabetical; so each order only adds its first keys. */
static bool
sort_by_keys(struct found *words, size_t count, enum order order, struct work *work)
{
	uint32_t *keys = WORK_NEW(work, uint32_t, count);
	bool is_in_order = true; /* in most games, a longer word never scores less */

	if (keys == NULL)
		return false;
	for (size_t i = 1; i < count; i++)
		is_in_order &= words[i - 1].points >= words[i].points;
	for (size_t i = 0; i < count && !is_in_order; i++)
		keys[i] = ~(uint32_t)words[i].points;
	if (!is_in_order && !found_sort_by_keys(words, count, keys, work))
		return false;
	for (size_t i = 0; i < count && order == ORDER_RANK; i++)
		keys[i] = words[i].rank;
	return order != ORDER_RANK || found_sort_by_keys(words, count, keys, work);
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

	if (solution->is_one_trie && order == ORDER_LENGTH)
		return true;
	if (solution->is_one_trie && order == ORDER_ALPHA)
		return found_sort_by_alphabet(solution->words, solution->count, work);
	if (solution->is_one_trie && solution->totals.score <= UINT32_MAX)
		return sort_by_keys(solution->words, solution->count, order, work);
	return sort_within(
	    work, solution->words, solution->count, sizeof(struct found), comparisons[order]);
}
