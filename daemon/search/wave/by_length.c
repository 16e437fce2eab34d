#include "search/wave/by_length.h"

enum { RANKED_MAX = 1024, WORD_EFFORT = 8 };

static uint32_t
deepest_level(const struct search *search)
{
	const struct wave *wave = &search->scratch->wave;
	uint32_t depth = wave->depth < search->longest ? wave->depth : search->longest;

	while (depth >= search->rules->min && wave->ends[depth] == wave->ends[depth - 1])
		depth--;
	return depth;
}

bool
by_length_total(const struct search *search, const struct trie *trie, struct totals *totals)
{
	const struct wave *wave = &search->scratch->wave;
	const uint32_t deepest = deepest_level(search);
	uint32_t first = UINT32_MAX;

	if (deepest < search->rules->min)
		return true;
	for (uint32_t depth = search->rules->min; depth <= deepest; depth++) {
		const uint32_t count = wave->ends[depth] - wave->ends[depth - 1];
		totals->count += count;
		totals->score = score_add(
		    totals->score, score_times(count, score_of_length(search->rules, depth)));
	}
	for (uint32_t i = wave->ends[deepest - 1]; i < wave->ends[deepest]; i++)
		first = wave->hits[i] < first ? wave->hits[i] : first;
	return totals_name_longest(totals, trie, first, search->work);
}

/* Counting the smaller ones is quadratic, but it is all vectors, with no branch to mispredict. */
static void
sort_by_rank(const uint32_t *nodes, uint32_t count, uint32_t *sorted)
{
	enum { BLOCK = 8 };
	int32_t keys[RANKED_MAX + BLOCK];

	memcpy(keys, nodes, count * sizeof(*nodes));
	memset(keys + count, 0, BLOCK * sizeof(*keys));
	for (uint32_t i = 0; i < count; i += BLOCK) {
		typedef int32_t quad __attribute__((vector_size(16), aligned(4), may_alias));
		const quad low = *(const quad *)&keys[i], high = *(const quad *)&keys[i + 4];
		quad ranks[2] = { { 0 }, { 0 } };
		for (uint32_t j = 0; j < count; j++) {
			ranks[0] -= low > keys[j];
			ranks[1] -= high > keys[j];
		}
		for (uint32_t k = 0; k < BLOCK && i + k < count; k++)
			sorted[ranks[k / 4][k % 4]] = nodes[i + k];
	}
}

/* A column of letters at a time, from the last, so that the loads of different words overlap. */
static void
spell_level(const struct trie *trie, uint32_t *nodes, uint32_t count, uint32_t length, char *text)
{
	const struct alphabet_letter *letters = trie->alphabet.letters;
	const struct trie parents = { .parents = trie->parents };

	for (uint32_t column = length; column-- > 0;)
		for (size_t i = 0; i < count; i++) {
			const uint32_t node = nodes[i];
			nodes[i] = trie_parent(&parents, node);
			text[i * length + column] =
			    (char)letters[trie_symbol(&parents, node)].letter;
		}
}

static bool
list_level(const struct search *search, const struct trie *trie, uint32_t depth, struct found **out)
{
	const struct wave *wave = &search->scratch->wave;
	const uint32_t count = wave->ends[depth] - wave->ends[depth - 1];
	const uint64_t points = score_of_length(search->rules, depth);
	char *text = WORK_NEW(search->work, char, (size_t)count *depth);
	uint32_t *sorted = WORK_NEW(search->work, uint32_t, count);

	if (text == NULL || sorted == NULL ||
	    !work_spend(search->work, (size_t)count * (WORD_EFFORT + count / 32)))
		return false;
	sort_by_rank(&wave->hits[wave->ends[depth - 1]], count, sorted);
	spell_level(trie, sorted, count, depth, text);
	for (size_t i = 0; i < count; i++)
		*(*out)++ = (struct found){ { text + i * depth, depth }, depth, .points = points };
	return true;
}

enum outcome
by_length_list(const struct search *search, const struct trie *trie, struct solution *solution)
{
	const struct wave *wave = &search->scratch->wave;

	for (uint32_t depth = 1; depth <= wave->depth; depth++)
		if (wave->ends[depth] - wave->ends[depth - 1] > RANKED_MAX)
			return OUTCOME_DECLINED;
	if (!alphabet_is_ascii(&trie->alphabet))
		return OUTCOME_DECLINED;
	if (!by_length_total(search, trie, &solution->totals))
		return OUTCOME_FAILED;
	struct found *out = solution->words =
	    WORK_NEW(search->work, struct found, solution->totals.count);
	for (uint32_t depth = deepest_level(search); depth >= search->rules->min; depth--)
		if (out == NULL || !list_level(search, trie, depth, &out))
			return OUTCOME_FAILED;
	solution->by_length = true;
	return out != NULL ? OUTCOME_DONE : OUTCOME_FAILED;
}

bool
by_length_hits(const struct search *search, const struct trie *trie, struct hits *hits)
{
	const struct wave *wave = &search->scratch->wave;
	const uint32_t count = wave->ends[wave->depth];

	hits->each = WORK_NEW(search->work, struct hit, count);
	for (uint32_t i = 0; i < count && hits->each != NULL; i++) {
		const uint32_t length = trie_length(trie, wave->hits[i]);
		hits->each[hits->count] = (struct hit){ .node = wave->hits[i], .length = length };
		hits->count += search_allows(search, length);
	}
	return hits->each != NULL;
}
