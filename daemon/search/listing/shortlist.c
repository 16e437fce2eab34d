/* The words so far are a heap, whose top is the last of them in the order, and so the next to go.
 */
#include "search/listing/shortlist.h"

enum { WORD_EFFORT = 2, HEAP_EFFORT = 60 };

struct shortlist {
	const struct lexicon *lexicon;
	const struct search *search;
	enum order order;
	struct found *heap;
	size_t count, limit;
};

static bool
is_before(const struct shortlist *list, const struct found *a, const struct found *b)
{
	return order_compare(list->order, a, b) < 0;
}

static void
push(struct shortlist *list, const struct found *found)
{
	size_t at = list->count++;

	for (; at > 0 && is_before(list, &list->heap[(at - 1) / 2], found); at = (at - 1) / 2)
		list->heap[at] = list->heap[(at - 1) / 2];
	list->heap[at] = *found;
}

static void
replace_last(struct shortlist *list, const struct found *found)
{
	size_t at = 0;

	for (size_t child = 1; child < list->count; at = child, child = 2 * at + 1) {
		child += child + 1 < list->count &&
		    is_before(list, &list->heap[child], &list->heap[child + 1]);
		if (!is_before(list, found, &list->heap[child]))
			break;
		list->heap[at] = list->heap[child];
	}
	list->heap[at] = *found;
}

static bool
offer(struct shortlist *list, struct hit_group group, uint32_t index)
{
	const struct scoring *scoring = &list->search->scoring;
	struct work *work = list->search->work;
	const bool is_full = list->count == list->limit;
	const bool needs_letters = hit_score_needs_letters(scoring, group);
	struct found found = { group.numbers[index], group.length, .path = hit_cells(group, index),
		.rank = list->order == ORDER_RANK
		    ? lexicon_rank(list->lexicon, group.numbers[index])
		    : 0 };
	char bytes[WORD_BYTES_MAX];
	struct word word;

	if (needs_letters)
		lexicon_spell(list->lexicon, found.number, &word);
	found.points = hit_score(scoring, group, index, &word);
	if (is_full && order_compare_unspelt(list->order, &found, &list->heap[0]) > 0)
		return work_spend(work, needs_letters ? SPELLING_EFFORT : WORD_EFFORT);
	if (!needs_letters)
		lexicon_spell(list->lexicon, found.number, &word);
	found.word = word_spell(&word, bytes);
	if (!is_full || is_before(list, &found, &list->heap[0])) {
		if (!work_spend(work, HEAP_EFFORT) || !found_keep_text(&found, found.word, work))
			return false;
		(is_full ? replace_last : push)(list, &found);
	}
	return work_spend(work, SPELLING_EFFORT + group.length);
}

bool
shortlist_add(struct solution *solution, const struct hits *hits, const struct lexicon_part *part,
    const struct search *search, enum order order, size_t limit)
{
	if (!totals_add(&solution->totals, hits, part, search))
		return false;
	if (limit == 0)
		return true;
	if (!solution_make_room(solution, limit, search->work))
		return false;
	struct shortlist list = { part->lexicon, search, order, solution->words + solution->count,
		.limit = limit };
	/* Long words first: they tend to come first, and then few of the rest need spelling. */
	for (uint32_t length = hits->longest; length >= hits->shortest; length--) {
		const struct hit_group group = hits_group(hits, length);
		for (uint32_t i = 0; i < group.count; i++)
			if (!offer(&list, group, i))
				return false;
	}
	solution->count += list.count;
	solution->is_one_trie = false;
	return true;
}
