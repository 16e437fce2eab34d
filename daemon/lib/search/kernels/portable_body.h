/*
 * The portable kernel of the wavefront engine. portable.c includes it once for each type of SET.
 * Every store is made whether or not it is wanted; only the index after it depends on the data.
 * Fusing the two passes, or listing indexes in place of copying paths, is no quicker.
 */

/* In each pair, the second set is the vertices that the path has not used. */
struct SIZED(paths) {
	/* Paths that have just moved; the first set is the unused vertices that may follow. */
	size_t arriving_node[WAVE_CAPACITY];
	uint64_t arriving[sizeof(PAIR) / 8][WAVE_CAPACITY];
	/* Paths with moves left to try, which are the first set. */
	uint64_t leaving_node[WAVE_CAPACITY];
	uint64_t leaving[sizeof(PAIR) / 8][WAVE_CAPACITY];
};
_Static_assert(sizeof(struct SIZED(paths)) <= WAVE_MEMORY, "raise WAVE_MEMORY");

struct SIZED(tables) {
	/* A part of a node's children -> the vertices that show none of them. */
	_Alignas(16) SET lacking_low[1 << LOW_SYMBOLS], lacking_middle[1 << LOW_SYMBOLS];
	_Alignas(16) SET lacking_high[1 << HIGH_SYMBOLS];
	uint32_t high_mask; /* the last table is filled only as far as the board needs */
	/* By vertex: those that may follow it, and those that stay unused after it. */
	PAIR after[8 * sizeof(SET)];
	uint32_t smaller[8 * sizeof(SET)]; /* by vertex: the symbols below its own */
};

/*
 * Sets each entry to the vertices of none of the symbols that the bits of its index name. The table
 * is rows of eight vectors; each row is the first, less the vertices of its number's symbols.
 */
ALWAYS_INLINE void
SIZED(fill_lacking)(SET *table, const uint64_t *showing, uint32_t symbols)
{
	typedef SET piece __attribute__((vector_size(16), may_alias));
	enum {
		WIDTH = sizeof(piece) / sizeof(SET),
		BITS = WIDTH / 2,
		ROW_BITS = 3,
		ROW = 1 << ROW_BITS
	};
	piece row[ROW], *out = (piece *)table;

#pragma GCC unroll 4
	for (uint32_t i = 0; i < WIDTH; i++)
		row[0][i] = (SET) ~((i & 1 ? showing[0] : 0) | (i & 2 ? showing[1] : 0));
#pragma GCC unroll 8
	for (uint32_t i = 1; i < ROW; i++)
		row[i] = row[i & (i - 1)] & (SET)~showing[BITS + bits_lowest(i)];
	for (size_t r = 0; r < bit(symbols - BITS - ROW_BITS); r++) {
		const SET lacking = r == 0 ? ~(SET)0
		                           : table[(r & (r - 1)) * ROW * WIDTH] &
		        (SET)~showing[BITS + ROW_BITS + bits_lowest(r)];
#pragma GCC unroll 8
		for (size_t i = 0; i < ROW; i++)
			out[r * ROW + i] = row[i] & lacking;
	}
}

ALWAYS_INLINE void
SIZED(fill_tables)(struct SIZED(tables) * tables, const struct vertex_sets *sets)
{
	uint32_t high = HIGH_SYMBOLS;
	const uint64_t *middle = sets->showing + LOW_SYMBOLS, *rest = middle + LOW_SYMBOLS;

	while (high > LOW_SYMBOLS && rest[high - 1] == 0)
		high--;
	tables->high_mask = bit32(high) - 1;
	SIZED(fill_lacking)(tables->lacking_low, sets->showing, LOW_SYMBOLS);
	SIZED(fill_lacking)(tables->lacking_middle, middle, LOW_SYMBOLS);
	SIZED(fill_lacking)(tables->lacking_high, rest, high);
	for (uint32_t vertex = 0; vertex < sets->count; vertex++) {
		tables->after[vertex] =
		    PAIR_OF(sets->next[vertex], (SET)(sets->reuse ? UINT64_MAX : ~bit(vertex)));
		tables->smaller[vertex] = bit32(sets->symbol[vertex]) - 1;
	}
}

ALWAYS_INLINE void
SIZED(put_path)(struct SIZED(paths) * paths, const struct SIZED(tables) * tables, size_t at,
    size_t node, size_t vertex, SET unused_before)
{
	paths->arriving_node[at] = node;
	PUT(paths->arriving, at, BOTH_AND(tables->after[vertex], unused_before));
}

/* Takes each path's first move, and queues it again if it has more. Returns the moves taken. */
ALWAYS_INLINE size_t
SIZED(move)(struct SIZED(paths) * paths, const struct SIZED(tables) * tables,
    const struct node *nodes, size_t open)
{
	for (size_t i = 0; i < open; i++) {
		const uint64_t whole = paths->leaving_node[i];
		const struct node node = unpack_node(whole);
		const PAIR sets = GET(paths->leaving, i), rest = WITHOUT_LOWEST(sets);
		const size_t vertex = bits_lowest(FIRST(sets));
		const size_t child =
		    node.first + bits_count_natively(node.children & tables->smaller[vertex]);
		paths->leaving_node[open] = whole;
		PUT(paths->leaving, open, rest);
		open += FIRST(rest) != 0;
		__builtin_prefetch(&nodes[child]);
		SIZED(put_path)(paths, tables, i, child, vertex, SECOND(sets));
	}
	return open;
}

/* Looks each path's node up, notes the words, and keeps the paths that can go on. */
ALWAYS_INLINE bool
SIZED(arrive)(struct wave *wave, const struct kernel_input *input,
    const struct SIZED(tables) * tables, size_t *count, const bool is_plain)
{
	struct SIZED(paths) *paths = wave->memory;
	struct wave_hits *hits = wave->hits;
	const struct node *nodes = input->nodes;
	const SET tails = is_plain ? 0 : (SET)input->sets->tails;
	size_t open = 0, hit = wave->ends[wave->depth];

	const size_t end = *count;
	const uint32_t high_mask = tables->high_mask;
#pragma GCC unroll 2
	for (size_t i = 0; i < end; i++) {
		const size_t index = paths->arriving_node[i];
		const uint64_t whole = pack_node(&nodes[index]);
		const struct node node = unpack_node(whole);
		const PAIR sets = GET(paths->arriving, i);
		const SET lacking = tables->lacking_low[(uint8_t)node.children] &
		    tables->lacking_middle[(uint8_t)(node.children >> 8)] &
		    tables->lacking_high[node.children >> 16 & high_mask];
		const PAIR leaving = FIRST_WITHOUT(sets, lacking);
		paths->leaving_node[open] = whole;
		PUT(paths->leaving, open, leaving);
		open += FIRST(leaving) != 0;
		hits->nodes[hit] = (uint32_t)index;
		for (size_t half = 0; !is_plain && half < sizeof(SET) / 4; half++)
			hits->used[half][hit] = (uint32_t)((uint64_t)~SECOND(sets) >> 32 * half);
		hit += node.children / NODE_WORD & ((FIRST(sets) & tails) == 0);
	}
	*count = open;
	return wave_end_level(wave, hit, open);
}

/* Applies choices_sift() to the leaving paths. Returns how many still have a move. */
ALWAYS_INLINE size_t
SIZED(sift_choices)(struct wave *wave, const struct kernel_input *input, size_t open)
{
	struct SIZED(paths) *paths = wave->memory;
	size_t kept = 0;

	if (!choices_exist(input->sets))
		return open;
	for (size_t i = 0; i < open; i++) {
		const uint64_t node = paths->leaving_node[i];
		const PAIR sets = GET(paths->leaving, i);
		const SET moves = (SET)choices_sift(
		    wave, input, unpack_node(node), (SET)~SECOND(sets), FIRST(sets));
		paths->leaving_node[kept] = node;
		PUT(paths->leaving, kept, PAIR_OF(moves, SECOND(sets)));
		kept += moves != 0;
	}
	return kept;
}

/* Adds the wave's runs to the `count` arriving paths, and returns the size of the level. */
ALWAYS_INLINE size_t
SIZED(complete)(struct wave *wave, const struct SIZED(tables) * tables, size_t count)
{
	if (count + wave->run_paths > WAVE_PATHS_MAX)
		return count + wave->run_paths;
	for (size_t i = 0; i < wave->run_count; i++) {
		const struct run run = wave->runs[i];
		const SET unused = (SET) ~(run.used ^ bit(run.vertex));
		for (uint32_t node = run.first; node < run.first + run.count; node++)
			SIZED(put_path)(wave->memory, tables, count++, node, run.vertex, unused);
	}
	wave->run_count = wave->run_paths = 0;
	return count;
}

/* Writes the first level, and returns its size. */
ALWAYS_INLINE size_t
SIZED(start)(
    struct wave *wave, const struct kernel_input *input, const struct SIZED(tables) * tables)
{
	const struct vertex_sets *sets = input->sets;
	const struct node root = input->nodes[TRIE_ROOT];
	size_t count = 0;

	for (uint64_t rest = input->starts & ~sets->wild; rest != 0; rest &= rest - 1) {
		const uint32_t vertex = bits_lowest(rest), symbol = sets->symbol[vertex];
		const uint32_t node = kernel_child(root, symbol);
		const SET unused = (SET) ~(vertex * input->start_unit);
		SIZED(put_path)(wave->memory, tables, count, node, vertex, unused);
		count += root.children >> symbol & 1;
	}
	if (sets->wild != 0)
		choices_start_wild(wave, input);
	return SIZED(complete)(wave, tables, count);
}

ALWAYS_INLINE bool
SIZED(run)(struct wave *wave, const struct kernel_input *input)
{
	/* Most boards have no tile of two letters, and need no sets: they get a shorter loop. */
	const bool is_plain = input->sets->tails == 0 && !input->keeps_used;
	struct SIZED(tables) tables;

	SIZED(fill_tables)(&tables, input->sets);
	for (size_t count = SIZED(start)(wave, input, &tables); count > 0;) {
		bool fits;
		if (!wave_begin_level(wave, count))
			return false;
		if (is_plain)
			fits = SIZED(arrive)(wave, input, &tables, &count, true);
		else
			fits = SIZED(arrive)(wave, input, &tables, &count, false);
		if (!fits)
			return false;
		count = SIZED(sift_choices)(wave, input, count);
		count = SIZED(move)(wave->memory, &tables, input->nodes, count);
		count = SIZED(complete)(wave, &tables, count);
	}
	return true;
}

#undef SET
#undef PAIR
#undef PAIR_OF
#undef GET
#undef PUT
#undef FIRST
#undef SECOND
#undef BOTH_AND
#undef FIRST_WITHOUT
#undef WITHOUT_LOWEST
#undef SIZED
