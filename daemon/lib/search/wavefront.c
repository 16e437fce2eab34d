/*
 * The wavefront engine, for boards of up to 64 vertices. A recursive search waits on mispredicted
 * branches and on one cache miss after another. This one keeps all the paths of one length in
 * arrays and advances them together, without branching on what it finds. A path is only its node,
 * its last vertex and its set of used vertices; its worth and its order follow from that set.
 * A kernel runs the inner loops. This file chooses one, and turns its hits into words.
 */
#include "search/wavefront.h"

#include <sys/param.h>

#include "proto/error.h"
#include "search/set_paths.h"

/* ---- Choosing a kernel ---- */

static bool
always(void)
{
	return true;
}

#ifdef __x86_64__
static bool
has_popcnt(void)
{
	return __builtin_cpu_supports("popcnt");
}

static bool
has_bmi(void)
{
	return has_popcnt() && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
}

static bool
has_avx2(void)
{
	return has_bmi() && __builtin_cpu_supports("avx2");
}

/* Checks each extension that the kernel uses, as older Xeons have AVX-512 without VPOPCNTDQ. */
static bool
has_avx512(void)
{
	return has_avx2() && __builtin_cpu_supports("avx512f") &&
	    __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512vpopcntdq");
}
#endif

const struct kernel kernels[] = {
#ifdef __x86_64__
	{ "avx512", has_avx512, kernel_avx512_32, kernel_avx2_64, &kernel_avx2_windowed },
	{ "avx2", has_avx2, kernel_avx2_32, kernel_avx2_64, &kernel_avx2_windowed },
	{ "portable", has_bmi, kernel_bmi_32, kernel_bmi_64, &kernel_bmi_windowed },
	{ "portable", has_popcnt, kernel_popcnt_32, kernel_popcnt_64, &kernel_popcnt_windowed },
#endif
	{ "portable", always, kernel_portable_32, kernel_portable_64, &kernel_portable_windowed },
};
const size_t kernel_count = COUNT_OF(kernels);

const struct kernel *
kernel_find(struct text name, struct error *error)
{
	static const char *const names[] = { "auto", "portable", "avx2", "avx512" };
	const int choice = choose("kernel", name, names, COUNT_OF(names), error);

	if (choice < 0)
		return NULL;
	for (size_t i = 0; i < kernel_count; i++)
		if ((choice == 0 || text_is(name, kernels[i].name)) && kernels[i].runs_here())
			return &kernels[i];
	error_format(
	    error, ERROR_USAGE, "this processor cannot run the %s kernel; use auto", names[choice]);
	return NULL;
}

/* ---- Merging the hits of each word ---- */

/* A kernel gives a hit for every path. This says what to keep of a word's paths. */
enum merging {
	MERGE_WORDS_ONLY,
	MERGE_WORTH, /* only the greatest worth */
	MERGE_BEST,  /* the set worth most; in a tie, the largest as an integer, so kernels agree */
	MERGE_UNION, /* the union of the sets. Each hit has its first vertex above its set */
};

enum { HIT_EFFORT = 3, HITS_AT_ONCE = 4096, SLOTS_PER_HIT = 2 };

struct merging_memory {
	struct word_vertices sets[WAVE_PATHS_MAX];
	uint64_t slots[2 * SLOTS_PER_HIT * WAVE_PATHS_MAX];
};
_Static_assert(sizeof(struct merging_memory) <= WAVE_MEMORY, "raise WAVE_MEMORY");

struct merger {
	const struct wave_hits *hits;
	const struct vertex_sets *sets;
	const struct worth_table *worths;
	uint64_t through; /* a path needs one of these vertices */
	bool is_wide;
	/*
	 * A hash table. A slot has a word's node in its low half, and its index plus one in its
	 * high half. The slots of shorter words count as empty, so it never needs clearing.
	 */
	uint64_t *slots;
	uint32_t shift, shorter_words;
	struct wave_words words;
};

/* The set of vertices of one hit. */
ALWAYS_INLINE uint64_t
used_by(const struct wave_hits *hits, size_t index, bool is_wide)
{
	return hits->used[0][index] | (is_wide ? (uint64_t)hits->used[1][index] << 32 : 0);
}

/* Groups the hits by letters, not by vertices. In a large alphabet a letter may have several. */
static void
sort_by_letters(struct wave *wave, const struct merger *merger)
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

/* The table and the sets take the kernel's memory, which it has finished with. */
static void
clear_table(struct merger *merger, const struct wave *wave)
{
	struct merging_memory *memory = wave->memory;
	uint32_t most = 0; /* hits of one length */

	for (uint32_t length = 1; length <= wave->depth; length++)
		most = MAX(most, wave->ends[length] - wave->ends[length - 1]);
	const uint32_t bits = 32 - (uint32_t)__builtin_clz(SLOTS_PER_HIT * most | 1);
	merger->shift = 32 - bits;
	merger->slots = memset(memory->slots, 0, sizeof(uint64_t) << bits);
	merger->words.sets =
	    memset(memory->sets, 0, wave->ends[wave->depth] * sizeof(struct word_vertices));
}

/* Returns the word's set, which is empty if the word is new. No branch depends on which. */
ALWAYS_INLINE struct word_vertices *
find_or_add(struct merger *merger, uint32_t node)
{
	uint32_t at = node * UINT32_C(0x9E3779B1) >> merger->shift;
	const uint64_t smallest_used = (uint64_t)(merger->shorter_words + 1) << 32;
	uint64_t slot;

	/* Probes until the slot is empty or has this node, with only one branch. */
	while (slot = merger->slots[at],
	    (((uint32_t)slot ^ node) & -(uint32_t)(slot >= smallest_used)) != 0)
		at = (at + 1) & UINT32_MAX >> merger->shift;
	const uint64_t is_new = slot < smallest_used,
	               fresh = node | (uint64_t)(merger->words.count + 1) << 32;
	merger->slots[at] = slot ^= (slot ^ fresh) & -is_new;
	merger->words.nodes[merger->words.count] = node;
	merger->words.count += (uint32_t)is_new;
	return &merger->words.sets[(slot >> 32) - 1];
}

/*
 * Merges a range of hits, and returns the count of words. The merger is copied, so that it stays in
 * registers.
 */
ALWAYS_INLINE uint32_t
merge(
    struct merger merger, size_t from, size_t to, const enum merging merging, const bool has_worths)
{
	const uint32_t vertices = merger.sets->count;

	for (size_t i = from; i < to; i++) {
		const uint64_t used = used_by(merger.hits, i, merger.is_wide);
		if ((used & merger.through) == 0)
			continue;
		struct word_vertices *word = find_or_add(&merger, merger.hits->nodes[i]);
		if (merging == MERGE_UNION) {
			word->vertices |= used & bits_first(vertices);
			word->starts |= bit((uint32_t)(used >> vertices));
		} else if (merging == MERGE_WORTH) {
			const uint64_t worth = worth_table_total(merger.worths, used);
			word->worth = MAX(word->worth, worth);
		} else if (!has_worths) {
			word->vertices = MAX(word->vertices, used);
		} else {
			const uint64_t worth = worth_table_total(merger.worths, used);
			/* More worth, or the same worth and a larger set. */
			const bool is_better = worth + (used > word->vertices) > word->worth;
			word->vertices ^= (word->vertices ^ used) & -(uint64_t)is_better;
			word->worth = MAX(word->worth, worth);
		}
	}
	return merger.words.count;
}

/* Merges the hits of one length. It is not inlined, as each loop needs all of the registers. */
__attribute__((noinline)) static bool
merge_level(struct merger *merger, size_t from, size_t end, enum merging merging, struct work *work)
{
	merger->shorter_words = merger->words.count;
	for (size_t to; from < end; from = to) {
		to = MIN(end, from + HITS_AT_ONCE);
		if (!work_spend(work, (to - from) * HIT_EFFORT))
			return false;
		if (merging == MERGE_UNION)
			merger->words.count = merge(*merger, from, to, MERGE_UNION, false);
		else if (merging == MERGE_WORTH)
			merger->words.count = merge(*merger, from, to, MERGE_WORTH, true);
		else if (merger->worths == NULL)
			merger->words.count = merge(*merger, from, to, MERGE_BEST, false);
		else
			merger->words.count = merge(*merger, from, to, MERGE_BEST, true);
	}
	return true;
}

/*
 * Keeps the first hit of each word, and returns the count of words. A node's mark is a whole byte,
 * as a bit would wait for the stores to its neighbours. A hash table, or two passes, is no quicker.
 */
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

/* The alphabetically first of the longest words; or the root, if there is none. */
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
 * Turns the wave's hits into words, in place. The longest word will be spelt later, which misses
 * the cache once for each letter, one after another. So each level prefetches one of those letters.
 */
static bool
merge_hits(struct wave_words *words, const struct search *search, const struct kernel_input *input,
    enum merging merging)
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
			sort_by_letters(wave, &merger);
	}
	if (merging == MERGE_WORDS_ONLY)
		wave_new_stamp(wave);
	else
		clear_table(&merger, wave);
	const uint32_t skipped = MIN(search->shortest - 1, merger.words.longest);
	uint32_t ancestor = first_longest(wave), from = wave->ends[skipped];
	wave->ends[skipped] = 0;
	for (uint32_t length = skipped + 1; length <= merger.words.longest; length++) {
		const uint32_t end = wave->ends[length];
		__builtin_prefetch(&trie->parents[ancestor]);
		if (merging == MERGE_WORDS_ONLY)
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

/* ---- Searching a piece of the trie at a time ---- */

/*
 * A board with a few wildcards has millions of paths, which do not fit in the wave. So a piece of
 * the trie that overflows is split into its node's children, and each is searched from the paths
 * that spell it. No word is in two pieces. Once there are very many paths for each word, it
 * declines, as an engine that stops at a word's first path is then quicker.
 */

enum { PATH_EFFORT = 1, SEED_EFFORT = 2, SEEDS_MAX = 1 << 15 };

/* It may take so many waves of paths. Except in a trial, it earns more for each word that it finds.
 */
enum { SPARE_WAVES = 6, PATHS_PER_WORD = 300, PATHS_PER_BEST_PATH = 20000 };

/* The words that begin with one node, and the paths that spell that node. */
struct piece {
	uint32_t node, depth;
	struct run *seeds;
	size_t count;
};

struct splitter {
	const struct search *search;
	struct kernel_input *input;
	enum merging merging;
	int64_t paths_left, paths_per_word;
	struct run *seeds[WAVE_DEPTH_MAX]; /* room for those of one piece, by its depth */
	struct wave_words *found;          /* by piece */
	size_t count;
};

/* Runs the kernel on an empty wave, or one that has seeds. It declines if the wave overflows. */
static enum outcome
run_kernel(const struct search *search, const struct kernel_input *input)
{
	const struct kernel *kernel = search->scratch->kernel;
	struct wave *wave = &search->scratch->wave;
	kernel_function *run = input->is_wide ? kernel->wide : kernel->narrow;
	const bool fitted = run(wave, input);

	if (!work_spend(search->work, (size_t)wave->paths * PATH_EFFORT))
		return OUTCOME_FAILED;
	return fitted ? OUTCOME_DONE : OUTCOME_DECLINED;
}

static void
empty_wave(struct wave *wave, const struct vertex_sets *sets)
{
	wave_empty(wave, DIRECTIONS + bits_count(sets->other_faces));
}

/* Merges the wave's hits, and copies them out of it. */
static bool
keep_words(struct splitter *splitter)
{
	struct work *work = splitter->search->work;
	struct wave_words words;

	splitter->found = work_extend(work, splitter->found, splitter->count, sizeof(words));
	if (splitter->found == NULL)
		return false;
	if (!merge_hits(&words, splitter->search, splitter->input, splitter->merging))
		return false;
	words.nodes = work_resize(work, words.nodes, words.count, words.count, sizeof(uint32_t));
	words.ends =
	    work_resize(work, words.ends, words.longest + 1, words.longest + 1, sizeof(uint32_t));
	if (words.sets != NULL)
		words.sets =
		    work_resize(work, words.sets, words.count, words.count, sizeof(*words.sets));
	splitter->found[splitter->count++] = words;
	splitter->paths_left += (int64_t)words.count * splitter->paths_per_word;
	return words.nodes != NULL && words.ends != NULL &&
	    (words.sets != NULL || splitter->merging == MERGE_WORDS_ONLY);
}

/* Adds each path that goes on from the seed by that symbol. It fails if they are too many. */
static bool
extend_seed(struct piece *child, const struct kernel_input *input, const struct piece *parent,
    struct run seed, uint32_t symbol)
{
	const struct vertex_sets *sets = input->sets;
	const uint64_t used = seed.used;
	uint64_t moves =
	    sets->next[seed.vertex] & ~used & ~vertex_sets_other_faces_used(sets, used);

	if (parent->node == TRIE_ROOT)
		moves = sets->starts;
	else if ((input->nodes[parent->node].children & NODE_INSIDE_LETTER) &&
	    (sets->wild & bit(seed.vertex)))
		moves = bit(seed.vertex); /* a wildcard takes all the symbols of a letter */
	for (moves &= sets->showing[symbol]; moves != 0; moves &= moves - 1) {
		const uint32_t vertex = bits_lowest(moves);
		const uint64_t start = parent->node == TRIE_ROOT ? vertex * input->start_unit : 0;
		if (child->count == SEEDS_MAX)
			return false;
		child->seeds[child->count++] =
		    (struct run){ used | bit(vertex) | start, child->node, 1, (uint8_t)vertex };
	}
	return true;
}

static enum outcome search_piece(struct splitter *splitter, const struct piece *piece);

static enum outcome
search_children(struct splitter *splitter, const struct piece *piece)
{
	const struct node node = splitter->input->nodes[piece->node];
	struct work *work = splitter->search->work;
	struct run **room = &splitter->seeds[piece->depth];
	enum outcome outcome = OUTCOME_DONE;

	if (piece->depth + 1 == WAVE_DEPTH_MAX)
		return OUTCOME_DECLINED;
	if (*room == NULL)
		*room = WORK_NEW(work, struct run, SEEDS_MAX);
	for (uint32_t rest = node.children & NODE_SYMBOLS; rest != 0 && outcome == OUTCOME_DONE;
	     rest &= rest - 1) {
		struct piece child = { node_child(node, bits_lowest(rest)), piece->depth + 1, *room,
			0 };
		if (child.seeds == NULL || !work_spend(work, piece->count * SEED_EFFORT))
			return OUTCOME_FAILED;
		for (size_t i = 0; i < piece->count; i++)
			if (!extend_seed(
			        &child, splitter->input, piece, piece->seeds[i], bits_lowest(rest)))
				return OUTCOME_DECLINED;
		if (child.count > 0)
			outcome = search_piece(splitter, &child);
	}
	return outcome;
}

static enum outcome
search_piece(struct splitter *splitter, const struct piece *piece)
{
	struct wave *wave = &splitter->search->scratch->wave;

	/* No kernel can start a wildcard in the middle of a letter. */
	if (splitter->input->nodes[piece->node].children & NODE_INSIDE_LETTER)
		return search_children(splitter, piece);
	empty_wave(wave, splitter->input->sets);
	wave_seed(wave, piece->seeds, piece->count, piece->depth);
	const enum outcome outcome = run_kernel(splitter->search, splitter->input);
	splitter->paths_left -= wave->paths;
	if (outcome == OUTCOME_DECLINED)
		wave->depth = piece->depth; /* keeps only the node's own word */
	if (outcome == OUTCOME_FAILED || !keep_words(splitter))
		return OUTCOME_FAILED;
	if (splitter->paths_left < 0)
		return OUTCOME_DECLINED;
	return outcome == OUTCOME_DONE ? OUTCOME_DONE : search_children(splitter, piece);
}

/* Appends those of a piece's words that have that length. */
static void
append_group(struct wave_words *all, const struct wave_words *piece, uint32_t length)
{
	const uint32_t from = piece->ends[length - 1], count = piece->ends[length] - from;

	memcpy(all->nodes + all->count, piece->nodes + from, count * sizeof(*all->nodes));
	if (all->sets != NULL)
		memcpy(all->sets + all->count, piece->sets + from, count * sizeof(*all->sets));
	all->count += count;
}

static bool
join_pieces(struct wave_words *all, const struct splitter *splitter)
{
	const struct wave_words *end = splitter->found + splitter->count;
	struct work *work = splitter->search->work;
	const bool has_sets = splitter->merging != MERGE_WORDS_ONLY;
	size_t count = 0;

	*all = (struct wave_words){ .ends = WORK_ZEROED(work, uint32_t, WAVE_DEPTH_MAX + 1) };
	for (const struct wave_words *piece = splitter->found; piece < end; piece++) {
		count += piece->count;
		all->longest = MAX(all->longest, piece->longest);
	}
	all->nodes = WORK_NEW(work, uint32_t, count);
	all->sets = has_sets ? WORK_NEW(work, struct word_vertices, count) : NULL;
	if (all->ends == NULL || all->nodes == NULL || (has_sets && all->sets == NULL))
		return false;
	for (uint32_t length = splitter->search->shortest; length <= all->longest; length++) {
		for (const struct wave_words *piece = splitter->found; piece < end; piece++)
			if (length <= piece->longest)
				append_group(all, piece, length);
		all->ends[length] = all->count;
	}
	return work_spend(work, count);
}

static enum outcome
find_words_in_pieces(struct wave_words *words, const struct search *search,
    struct kernel_input input, enum merging merging, bool is_trial)
{
	struct splitter splitter = { search, &input, merging,
		.paths_left = (int64_t)SPARE_WAVES * search->scratch->wave.room };
	struct run empty_path = { 0 };

	if (!is_trial)
		splitter.paths_per_word =
		    search_paths_differ(search) ? PATHS_PER_BEST_PATH : PATHS_PER_WORD;
	input.starts = 0;
	const enum outcome outcome =
	    search_children(&splitter, &(struct piece){ TRIE_ROOT, 0, &empty_path, 1 });
	if (outcome != OUTCOME_DONE)
		return outcome;
	search->scratch->splits++;
	return join_pieces(words, &splitter) ? OUTCOME_DONE : OUTCOME_FAILED;
}

/* ---- The engine ---- */

enum { WORD_EFFORT = 10 };

/* Whether each hit needs its path's set of vertices. */
static bool
needs_sets(const struct engine_input *input)
{
	return engine_needs_paths(input) || input->search->through != ANY_CELL;
}

/* Under reuse a set cannot show that a path came back, so it declines if sets are needed. */
bool
wavefront_accepts(const struct engine_input *input)
{
	return vertex_sets_can_hold(&input->graph, input->search) &&
	    !(input->search->grid->reuse && needs_sets(input));
}

/* Runs the kernel, and merges its hits. */
static enum outcome
find_words(struct wave_words *words, const struct search *search, const struct kernel_input *input,
    enum merging merging, bool is_trial)
{
	struct wave *wave = &search->scratch->wave;

	if (!wave_prepare(wave, input->sets->graph->trie, search->work))
		return OUTCOME_FAILED;
	empty_wave(wave, input->sets);
	const enum outcome outcome = run_kernel(search, input);
	/* Under reuse, so many paths are better left to the reach sets. */
	if (outcome == OUTCOME_DECLINED && !input->sets->reuse)
		return find_words_in_pieces(words, search, *input, merging, is_trial);
	if (outcome != OUTCOME_DONE)
		return outcome;
	return merge_hits(words, search, input, merging) ? OUTCOME_DONE : OUTCOME_FAILED;
}

/* Turns each word's set of vertices into its path. */
static bool
find_paths(struct best_path *paths, const struct wave_words *words, const struct vertex_sets *sets,
    struct work *work)
{
	struct set_path_finder finder;

	set_path_begin(&finder, sets, words->nodes, words->count);
	for (size_t i = 0; i < words->count; i++) {
		const uint64_t vertices = words->sets[i].vertices;
		const uint32_t count = bits_count(vertices & ~sets->tails);
		uint16_t *cells = WORK_NEW(work, uint16_t, count);
		if (cells == NULL)
			return false;
		if (!work_spend(work, WORD_EFFORT))
			return false;
		set_path_find(&finder, words->nodes[i], vertices, cells + count);
		paths[i].cells = (struct cells){ cells, count };
	}
	return true;
}

static bool
hits_with_paths(struct hits *hits, const struct wave_words *words, const struct vertex_sets *sets,
    const struct engine_input *input)
{
	struct work *work = input->search->work;
	struct best_path *paths = WORK_NEW(work, struct best_path, words->count);

	if (paths == NULL)
		return false;
	for (size_t i = 0; i < words->count; i++)
		paths[i] = (struct best_path){ .worth = words->sets[i].worth };
	if (input->paths_most > 0) {
		if (!find_paths(paths, words, sets, work))
			return false;
	}
	hits_from_groups(
	    hits, words->nodes, words->ends, words->longest, input->part, input->search);
	hits->paths = paths;
	hits->has_worth = input->graph.worths != NULL;
	return true;
}

/* If letters have values it keeps sets, as that is quicker than spelling each word. */
static enum merging
merging_for(const struct engine_input *input)
{
	if (input->graph.worths != NULL && input->paths_most == 0 && !input->search->grid->reuse)
		return MERGE_WORTH;
	return needs_sets(input) ? MERGE_BEST : MERGE_WORDS_ONLY;
}

/*
 * In a large alphabet one letter may take several levels. A word's length then comes from its set,
 * or under reuse from the trie.
 */
enum outcome
wavefront_run(const struct engine_input *input, struct hits *hits)
{
	const struct search *search = input->search;
	const struct graph *graph = &input->graph;
	const bool one_symbol_per_letter = alphabet_is_narrow(&graph->trie->alphabet);
	const bool reuse = search->grid->reuse;
	const enum merging merging = merging_for(input);
	const bool merges = merging != MERGE_WORDS_ONLY;
	const bool has_worths = merges && graph->worths != NULL;
	struct vertex_sets sets;
	struct worth_table worths;
	struct wave_words words;
	bool ok = true;

	vertex_sets_fill(&sets, graph, search);
	if (has_worths) {
		if (!worth_table_fill(&worths, graph->worths, graph->count))
			return OUTCOME_DECLINED;
	}
	const struct kernel_input kernel_input = { &sets, graph->trie->nodes, sets.starts,
		.keeps_used = merges || (!reuse && !one_symbol_per_letter),
		.is_wide = sets.count > 32, .worths = has_worths ? &worths : NULL };
	const enum outcome outcome =
	    find_words(&words, search, &kernel_input, merging, input->is_trial);
	if (outcome != OUTCOME_DONE)
		return outcome;
	if (merges)
		ok = hits_with_paths(hits, &words, &sets, input);
	else if (reuse && !one_symbol_per_letter)
		ok = hits_from_nodes(hits, words.nodes, words.count, input->part, search);
	else
		hits_from_groups(hits, words.nodes, words.ends, words.longest, input->part, search);
	return ok ? OUTCOME_DONE : OUTCOME_FAILED;
}

enum outcome
wavefront_cover(const struct search *search, const struct vertex_sets *sets, bool is_trial,
    struct wave_words *words)
{
	/* Above the set, 5 or 6 more bits hold the index of its first vertex. */
	const uint32_t bits = sets->count + (sets->count <= 32 ? 5 : 6);

	if (sets->reuse || bits > SET_VERTICES_MAX)
		return OUTCOME_DECLINED;
	const struct kernel_input input = { sets, sets->graph->trie->nodes, sets->starts,
		.keeps_used = true, .start_unit = bit(sets->count), .is_wide = bits > 32 };
	return find_words(words, search, &input, MERGE_UNION, is_trial);
}
