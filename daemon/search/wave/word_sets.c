#include "search/wave/word_sets.h"

#include <sys/param.h>

enum { HIT_EFFORT = 4, HITS_AT_ONCE = 4096, SLOTS_A_HIT = 4 };

struct gatherer {
	const struct search *search;
	const struct kernel_input *input;
	uint64_t through; /* a path needs one of these vertices */
	/* A hash table, by node, of indexes into the words. The first word is none. */
	uint32_t *slots, shift;
	struct word_set *words;
	uint32_t count;
};

static bool
begin(struct gatherer *gatherer, const struct search *search, const struct kernel_input *input)
{
	const struct wave *wave = &search->scratch->wave;
	const size_t hits = wave->ends[wave->depth];
	const uint32_t bits = 64 - (uint32_t)__builtin_clzll(SLOTS_A_HIT * hits + 1);

	*gatherer = (struct gatherer){ search, input,
		search->through != ANY_CELL ? vertex_sets_faces(input->sets, search->through)
		                            : UINT64_MAX,
		WORK_ZEROED(search->work, uint32_t, bit(bits)), 32 - bits,
		WORK_NEW(search->work, struct word_set, hits + 2), 1 };
	if (gatherer->slots == NULL || gatherer->words == NULL)
		return false;
	gatherer->words[0] = (struct word_set){ TRIE_ROOT, .vertices = 0 };
	return true;
}

/* The word's entry. If it has none, it gets the one given; no branch depends on which. */
ALWAYS_INLINE struct word_set *
entry_of(struct gatherer *gatherer, struct word_set fresh)
{
	uint32_t at = fresh.node * UINT32_C(0x9E3779B1) >> gatherer->shift;
	uint32_t index = gatherer->slots[at];

	while ((index != 0) & (gatherer->words[index].node != fresh.node)) {
		at = (at + 1) & UINT32_MAX >> gatherer->shift;
		index = gatherer->slots[at];
	}
	const uint32_t is_new = index == 0;
	gatherer->words[gatherer->count] = fresh;
	gatherer->slots[at] = index |= gatherer->count & -is_new;
	gatherer->count += is_new;
	return &gatherer->words[index];
}

ALWAYS_INLINE uint64_t
worth_of(const struct worth *worths, uint64_t faces)
{
	struct worth worth = WORTH_NOTHING;

	for (; faces != 0; faces &= faces - 1)
		worth = worth_join(worth, worths[bits_lowest(faces)]);
	return worth_total(worth);
}

ALWAYS_INLINE void
keep_best(struct gatherer *gatherer, struct word_set path)
{
	const struct vertex_sets *sets = gatherer->input->sets;

	if (sets->graph->worths != NULL)
		path.worth = worth_of(sets->graph->worths, path.vertices & ~sets->tails);
	struct word_set *word = entry_of(gatherer, path);
	const bool is_better = (path.worth > word->worth) |
	    ((path.worth == word->worth) & (path.vertices < word->vertices));
	word->vertices ^= (word->vertices ^ path.vertices) & -(uint64_t)is_better;
	word->worth = MAX(word->worth, path.worth);
}

ALWAYS_INLINE void
keep_all(struct gatherer *gatherer, struct word_set path)
{
	const uint32_t count = gatherer->input->sets->count;

	path.starts = bit((uint32_t)(path.vertices >> count));
	path.vertices &= bits_first(count);
	struct word_set *word = entry_of(gatherer, path);
	word->vertices |= path.vertices;
	word->starts |= path.starts;
}

/* No word has more letters than its path has vertices, so the first few levels are skipped. */
ALWAYS_INLINE bool
gather(struct word_sets *words, const struct search *search, const struct kernel_input *input,
    const bool wants_all)
{
	const struct wave *wave = &search->scratch->wave;
	const struct wave_hits *hits = wave->hits;
	const uint32_t end = wave->ends[wave->depth];
	struct gatherer gatherer;

	if (!begin(&gatherer, search, input))
		return false;
	for (uint32_t i = wave->ends[MIN(search->shortest - 1, wave->depth)]; i < end;) {
		const uint32_t stop = MIN(end, i + HITS_AT_ONCE);
		if (!work_spend(search->work, (size_t)(stop - i) * HIT_EFFORT))
			return false;
		for (; i < stop; i++) {
			const uint64_t used = hits->used[0][i] |
			    (input->is_wide ? (uint64_t)hits->used[1][i] << 32 : 0);
			const struct word_set path = { hits->nodes[i],
				bits_count(used & input->sets->letter_ends), .vertices = used };
			if (path.length < search->shortest || path.length > search->longest ||
			    (used & gatherer.through) == 0)
				continue;
			if (wants_all)
				keep_all(&gatherer, path);
			else
				keep_best(&gatherer, path);
		}
	}
	*words = (struct word_sets){ gatherer.words + 1, gatherer.count - 1 };
	return true;
}

bool
word_sets_find_best(
    struct word_sets *words, const struct search *search, const struct kernel_input *input)
{
	return gather(words, search, input, false);
}

bool
word_sets_find_all(
    struct word_sets *words, const struct search *search, const struct kernel_input *input)
{
	return gather(words, search, input, true);
}
