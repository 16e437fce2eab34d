#include "search/listing/solution.h"

#include <sys/param.h>

/* Words are listed in batches of up to so many. A group of one batch is sorted on the way. */
enum { BATCH_MAX = 1024 };

enum { WORD_EFFORT = 8 };

struct batch {
	struct hit_group group;
	uint32_t count;
	uint32_t order[BATCH_MAX + 1]; /* indexes into the group, as they are to be listed */
};

/*
 * Sets order[k] to the index of the k-th smallest number; order[count] is overwritten too. Counting
 * the smaller ones is quadratic, but it is all vectors, with no branch to mispredict.
 */
static void
find_order(const word_number_t *numbers, uint32_t count, uint32_t *order)
{
	enum { BLOCK = 8 };
	int32_t keys[BATCH_MAX + BLOCK];

	memcpy(keys, numbers, count * sizeof(*numbers));
	for (uint32_t k = 0; k < BLOCK; k++)
		keys[count + k] = INT32_MAX;
	for (uint32_t i = 0; i < count; i += BLOCK) {
		typedef int32_t quad __attribute__((vector_size(16), aligned(4), may_alias));
		const quad low = *(const quad *)&keys[i], high = *(const quad *)&keys[i + 4];
		quad ranks[2] = { { 0 }, { 0 } };
		for (uint32_t j = 0; j < count; j++) {
			ranks[0] -= low > keys[j];
			ranks[1] -= high > keys[j];
		}
		for (uint32_t k = 0; k < BLOCK; k++)
			order[ranks[k / 4][k % 4]] = i + k;
	}
}

/* Sets all of each word but its points. */
static bool
spell_batch(struct found *out, const struct batch *batch, const struct lexicon_part *part,
    struct work *work)
{
	uint32_t nodes[BATCH_MAX];

	for (uint32_t i = 0; i < batch->count; i++) {
		out[i].number = nodes[i] = batch->group.numbers[batch->order[i]];
		out[i].length = batch->group.length;
		out[i].path = hit_cells(batch->group, batch->order[i]);
	}
	if (part->offsets != NULL || !alphabet_is_ascii(&part->trie->alphabet)) {
		for (uint32_t i = 0; i < batch->count; i++)
			if (!work_spend(work, SPELLING_EFFORT + batch->group.length) ||
			    !lexicon_text(part->lexicon, out[i].number, &out[i].word, work))
				return false;
		return true;
	}
	char *text = WORK_NEW(work, char, (size_t)batch->group.length * batch->count);
	if (text == NULL)
		return false;
	trie_spell_ascii(part->trie, nodes, batch->count, batch->group.length, text);
	for (size_t i = 0; i < batch->count; i++)
		out[i].word = (struct text){ text + i * batch->group.length, batch->group.length };
	return true;
}

/* Sets the points of each word, and returns their sum. */
static uint64_t
score_batch(struct found *out, const struct batch *batch, const struct scoring *scoring)
{
	uint64_t sum = 0;
	struct word word;

	if (scoring->basis == SCORE_BY_LENGTH) {
		const uint64_t points = score_word(scoring, batch->group.length, NULL, 0);
		for (uint32_t i = 0; i < batch->count; i++)
			out[i].points = points;
		return score_times(batch->count, points);
	}
	for (uint32_t i = 0; i < batch->count; i++) {
		if (hit_score_needs_letters(scoring, batch->group))
			word_read(&word, out[i].word);
		out[i].points = hit_score(scoring, batch->group, batch->order[i], &word);
		sum = score_add(sum, out[i].points);
	}
	return sum;
}

static bool
add_batch(struct solution *solution, const struct batch *batch, const struct lexicon_part *part,
    const struct search *search)
{
	struct totals *totals = &solution->totals;
	struct found *out = solution->words + solution->count;
	const bool sorted = solution->by_length;

	if (!work_spend(search->work,
	        (size_t)batch->count * (WORD_EFFORT + (sorted ? batch->count / 32 : 0))) ||
	    !spell_batch(out, batch, part, search->work))
		return false;
	totals->score = score_add(totals->score, score_batch(out, batch, &search->scoring));
	totals->count += batch->count;
	if (totals->by_length != NULL)
		totals->by_length[batch->group.length] += batch->count;
	solution->count += batch->count;
	for (uint32_t i = 0;
	     i < (sorted ? 1 : batch->count) && batch->group.length >= totals->longest_length; i++)
		totals_offer_longest(totals, out[i].word, batch->group.length);
	return true;
}

static bool
add_group(struct solution *solution, struct hit_group group, const struct lexicon_part *part,
    const struct search *search)
{
	struct batch batch;

	batch.group = group;
	solution->by_length &= group.count <= BATCH_MAX;
	for (uint32_t from = 0; from < group.count; from += BATCH_MAX) {
		batch.count = MIN(group.count - from, BATCH_MAX);
		for (uint32_t i = 0; i < batch.count; i++)
			batch.order[i] = from + i;
		if (solution->by_length)
			find_order(group.numbers, batch.count, batch.order);
		if (!add_batch(solution, &batch, part, search))
			return false;
	}
	return true;
}

bool
solution_make_room(struct solution *solution, size_t more, struct work *work)
{
	solution->words = work_resize(
	    work, solution->words, solution->count, solution->count + more, sizeof(struct found));
	return solution->words != NULL;
}

bool
solution_add(struct solution *solution, const struct hits *hits, const struct lexicon_part *part,
    const struct search *search)
{
	if (hits_count(hits) == 0)
		return true;
	if (!solution_make_room(solution, hits_count(hits), search->work))
		return false;
	solution->by_length = solution->count == 0 && part_is_ordered(part);
	for (uint32_t length = hits->longest; length >= hits->shortest; length--)
		if (!add_group(solution, hits_group(hits, length), part, search))
			return false;
	return true;
}
