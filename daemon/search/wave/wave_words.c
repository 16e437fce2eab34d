#include "search/wave/wave_words.h"

#include <sys/param.h>

enum { HIT_EFFORT = 3, HITS_AT_ONCE = 4096, SLOTS_A_HIT = 2 };

struct merger {
	const struct wave_hits *hits;
	const struct vertex_sets *sets;
	const struct worth_table *worths;
	uint64_t through; /* a path needs one of these vertices */
	bool is_wide;
	/* A hash table: a word's node, and above it its index plus one. Shorter words count as
	 * gone. */
	uint64_t *slots;
	uint32_t shift, shorter_words;
	struct wave_words words;
};

ALWAYS_INLINE uint64_t
used_by(const struct wave_hits *hits, size_t index, bool is_wide)
{
	return hits->used[0][index] | (is_wide ? (uint64_t)hits->used[1][index] << 32 : 0);
}

/* In a large alphabet a letter may be several vertices, so the levels are sorted into lengths. */
static void
regroup(struct wave *wave, const struct merger *merger)
{
	const uint64_t letter_ends = merger->sets->letter_ends;
	const uint32_t count = wave->ends[wave->depth];
	const bool is_wide = merger->is_wide;
	struct wave_hits *hits = wave->hits, *sorted = wave->memory;
	uint32_t starts[WAVE_DEPTH_MAX + 2] = { 0 };

	for (size_t i = 0; i < count; i++)
		starts[bits_count(used_by(hits, i, is_wide) & letter_ends) + 1]++;
	for (size_t length = 1; length <= wave->depth; length++)
		wave->ends[length] = starts[length + 1] += starts[length];
	for (size_t i = 0; i < count; i++) {
		const uint64_t used = used_by(hits, i, is_wide);
		const uint32_t at = starts[bits_count(used & letter_ends)]++;
		sorted->nodes[at] = hits->nodes[i];
		sorted->used[0][at] = (uint32_t)used;
		sorted->used[1][at] = (uint32_t)(used >> 32);
	}
	memcpy(hits->nodes, sorted->nodes, count * sizeof(uint32_t));
	for (size_t half = 0; half < 2; half++)
		memcpy(hits->used[half], sorted->used[half], count * sizeof(uint32_t));
}

static bool
allot(struct merger *merger, size_t hits, struct work *work)
{
	const uint32_t bits = 64 - (uint32_t)__builtin_clzll(SLOTS_A_HIT * hits + 1);

	merger->shift = 32 - bits;
	merger->slots = WORK_ZEROED(work, uint64_t, bit(bits));
	merger->words.sets = WORK_ZEROED(work, struct word_set, hits);
	return merger->slots != NULL && merger->words.sets != NULL;
}

/* The word's set, which is empty if it is new. No branch depends on which. */
ALWAYS_INLINE struct word_set *
set_of(struct merger *merger, uint32_t node)
{
	uint32_t at = node * UINT32_C(0x9E3779B1) >> merger->shift;
	const uint64_t gone = (uint64_t)(merger->shorter_words + 1) << 32;
	uint64_t slot;

	while (slot = merger->slots[at], (((uint32_t)slot ^ node) & -(uint32_t)(slot >= gone)) != 0)
		at = (at + 1) & UINT32_MAX >> merger->shift;
	const uint64_t is_new = slot < gone,
	               fresh = node | (uint64_t)(merger->words.count + 1) << 32;
	merger->slots[at] = slot ^= (slot ^ fresh) & -is_new;
	merger->words.nodes[merger->words.count] = node;
	merger->words.count += (uint32_t)is_new;
	return &merger->words.sets[(slot >> 32) - 1];
}

/* It works on a copy of the merger, which stays in registers. */
ALWAYS_INLINE uint32_t
merge(
    struct merger merger, size_t from, size_t to, const enum merging merging, const bool has_worths)
{
	const uint32_t vertices = merger.sets->count;

	for (size_t i = from; i < to; i++) {
		const uint64_t used = used_by(merger.hits, i, merger.is_wide);
		if ((used & merger.through) == 0)
			continue;
		struct word_set *word = set_of(&merger, merger.hits->nodes[i]);
		if (merging == MERGE_ALL) {
			word->vertices |= used & bits_first(vertices);
			word->starts |= bit((uint32_t)(used >> vertices));
		} else if (merging == MERGE_WORTH) {
			const uint64_t worth = worth_table_total(merger.worths, used);
			word->worth = MAX(word->worth, worth);
		} else if (!has_worths) {
			word->vertices = MAX(word->vertices, used);
		} else {
			const uint64_t worth = worth_table_total(merger.worths, used);
			const bool is_better = worth + (used > word->vertices) > word->worth;
			word->vertices ^= (word->vertices ^ used) & -(uint64_t)is_better;
			word->worth = MAX(word->worth, worth);
		}
	}
	return merger.words.count;
}

/* Out of line, as each loop needs all of the registers. */
__attribute__((noinline)) static bool
merge_level(struct merger *merger, size_t from, size_t end, enum merging merging, struct work *work)
{
	merger->shorter_words = merger->words.count;
	for (size_t to; from < end; from = to) {
		to = MIN(end, from + HITS_AT_ONCE);
		if (!work_spend(work, (to - from) * HIT_EFFORT))
			return false;
		if (merging == MERGE_ALL)
			merger->words.count = merge(*merger, from, to, MERGE_ALL, false);
		else if (merging == MERGE_WORTH)
			merger->words.count = merge(*merger, from, to, MERGE_WORTH, true);
		else if (merger->worths == NULL)
			merger->words.count = merge(*merger, from, to, MERGE_BEST, false);
		else
			merger->words.count = merge(*merger, from, to, MERGE_BEST, true);
	}
	return true;
}

/* The marks are bytes, as bits would wait for their siblings' stores. */
ALWAYS_INLINE uint32_t
drop_repeats(const struct wave *wave, size_t from, size_t end, size_t kept)
{
	const uint8_t stamp = wave->stamp;
	uint8_t *seen = wave->seen;
	uint32_t *nodes = wave->hits->nodes;

#pragma GCC unroll 2
	for (size_t i = from; i < end; i++) {
		const uint32_t node = nodes[i];
		const bool is_new = seen[node] != stamp;
		seen[node] = stamp;
		nodes[kept] = node;
		kept += is_new;
	}
	return (uint32_t)kept;
}

/* The first of the longest words; or the root, if there is none. */
static uint32_t
first_longest(const struct wave *wave)
{
	const uint32_t end = wave->ends[wave->depth];
	uint32_t depth = wave->depth, first = UINT32_MAX;

	if (end == 0)
		return TRIE_ROOT;
	while (wave->ends[depth] == end)
		depth--;
	for (uint32_t i = wave->ends[depth]; i < end; i++)
		first = MIN(first, wave->hits->nodes[i]);
	return first;
}

/*
 * The longest word will be spelt, which misses the cache once for each letter, one after another.
 * So each level fetches one of those, and the waiting is hidden.
 */
bool
wave_words_find(struct wave_words *words, const struct search *search,
    const struct kernel_input *input, enum merging merging)
{
	struct wave *wave = &search->scratch->wave;
	const struct trie *trie = input->sets->graph->trie;
	struct merger merger = { wave->hits, input->sets, input->worths,
		search->through != ANY_CELL ? vertex_sets_faces(input->sets, search->through)
		                            : UINT64_MAX,
		input->is_wide,
		.words = { wave->hits->nodes, .ends = wave->ends, .longest = wave->depth } };

	if (input->keeps_used) {
		merger.words.longest = MIN(wave->depth, search->longest);
		if (!alphabet_is_narrow(&trie->alphabet))
			regroup(wave, &merger);
	}
	if (merging == MERGE_NOTHING)
		wave_new_stamp(wave);
	else if (!allot(&merger, wave->ends[wave->depth], search->work))
		return false;
	const uint32_t skipped = MIN(search->shortest - 1, merger.words.longest);
	uint32_t ancestor = first_longest(wave), from = wave->ends[skipped];
	wave->ends[skipped] = 0;
	for (uint32_t length = skipped + 1; length <= merger.words.longest; length++) {
		const uint32_t end = wave->ends[length];
		__builtin_prefetch(&trie->parents[ancestor]);
		if (merging == MERGE_NOTHING)
			merger.words.count = drop_repeats(wave, from, end, merger.words.count);
		else if (!merge_level(&merger, from, end, merging, search->work))
			return false;
		wave->ends[length] = merger.words.count;
		ancestor = trie_parent(trie, ancestor);
		from = end;
	}
	*words = merger.words;
	return true;
}
