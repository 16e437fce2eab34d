/*
 * The body of the portable kernel. kernel_portable.c includes it once for each type of SET.
 * Every store is made whether or not it is wanted; only the index after it depends on the data.
 */

/* In each pair, the second set is the vertices that the path has not used. */
struct SIZED(paths) {
	/* Paths that have just moved; the first set is the unused vertices that may follow. */
	size_t arriving_node[WAVE_CAPACITY];
	PAIR arriving[WAVE_CAPACITY];
	/* Paths with moves left to try, which are the first set. */
	struct node leaving_node[WAVE_CAPACITY];
	PAIR leaving[WAVE_CAPACITY];
};
_Static_assert(sizeof(struct SIZED(paths)) <= WAVE_MEMORY, "raise WAVE_MEMORY");

struct SIZED(tables) {
	/* Nine symbols of a node's children -> the vertices that show any. */
	_Alignas(16) SET showing[THIRDS][1 << THIRD_BITS];
	/* By vertex: those that may follow it, and those that stay unused after it. */
	PAIR after[8 * sizeof(SET)];
	uint32_t smaller[8 * sizeof(SET)]; /* by vertex: the symbols below its own */
};

/* Sets each entry to the union of the sets that the bits of its index name. */
ALWAYS_INLINE void
SIZED(fill_unions)(SET *table, const uint64_t *sets, const uint32_t count)
{
	table[0] = 0;
#pragma GCC unroll 5
	for (uint32_t b = 0; b < count; b++)
#pragma GCC unroll 16
		for (uint32_t i = 0; i < bit32(b); i++)
			table[bit32(b) + i] = table[i] | (SET)sets[b];
}

ALWAYS_INLINE void
SIZED(fill_tables)(struct SIZED(tables) * tables, const struct vertex_sets *sets)
{
	enum { LOW_BITS = 4, LOW = 1 << LOW_BITS, HIGH = 1 << (THIRD_BITS - LOW_BITS) };
	typedef SET row __attribute__((vector_size(LOW * sizeof(SET)), aligned(16), may_alias));
	_Alignas(16) SET low[LOW];
	SET high[HIGH];

	for (size_t third = 0; third < THIRDS; third++) {
		const uint64_t *showing = sets->showing + THIRD_BITS * third;
		SIZED(fill_unions)(low, showing, LOW_BITS);
		SIZED(fill_unions)(high, showing + LOW_BITS, THIRD_BITS - LOW_BITS);
		const row lows = *(const row *)low;
		for (size_t i = 0; i < HIGH; i++)
			*(row *)&tables->showing[third][LOW * i] = lows | high[i];
	}
	for (uint32_t vertex = 0; vertex < sets->count; vertex++) {
		tables->after[vertex] =
		    PAIR_OF(sets->next[vertex], (SET)(sets->reuse ? UINT64_MAX : ~bit(vertex)));
		tables->smaller[vertex] = bit32(sets->symbol[vertex]) - 1;
	}
}

ALWAYS_INLINE SET
SIZED(vertices_showing)(const struct SIZED(tables) * tables, uint32_t children)
{
	const uint32_t mask = bit32(THIRD_BITS) - 1;

	return tables->showing[0][children & mask] |
	    tables->showing[1][children >> THIRD_BITS & mask] |
	    tables->showing[2][children >> 2 * THIRD_BITS & mask];
}

ALWAYS_INLINE void
SIZED(put_arriving)(struct SIZED(paths) * paths, const struct SIZED(tables) * tables, size_t at,
    size_t node, size_t vertex, SET unused_before)
{
	paths->arriving_node[at] = node;
	paths->arriving[at] =
	    PAIR_AND(PAIR_OF(unused_before, unused_before), tables->after[vertex]);
}

/* Takes each path's first move, and queues the path again if it has more. Returns the moves taken.
 */
ALWAYS_INLINE size_t
SIZED(move)(struct SIZED(paths) * paths, const struct SIZED(tables) * tables,
    const struct node *nodes, size_t open)
{
	for (size_t i = 0; i < open; i++) {
		const struct node node = paths->leaving_node[i];
		const PAIR sets = paths->leaving[i], rest = WITHOUT_LOWEST(sets);
		const size_t vertex = bits_lowest(FIRST(sets));
		const size_t child =
		    node.first + bits_count(node.children & tables->smaller[vertex]);
		memcpy(&paths->leaving_node[open], &paths->leaving_node[i], sizeof(node));
		paths->leaving[open] = rest;
		open += FIRST(rest) != 0;
		__builtin_prefetch(&nodes[child]);
		SIZED(put_arriving)(paths, tables, i, child, vertex, SECOND(sets));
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

#pragma GCC unroll 2
	for (size_t i = 0, end = *count; i < end; i++) {
		const size_t index = paths->arriving_node[i];
		const struct node node = nodes[index];
		const PAIR sets = paths->arriving[i];
		const PAIR leaving = PAIR_AND(
		    sets, PAIR_OF(SIZED(vertices_showing)(tables, node.children), ~(SET)0));
		paths->leaving_node[open] = node;
		paths->leaving[open] = leaving;
		open += FIRST(leaving) != 0;
		hits->nodes[hit] = (uint32_t)index;
		for (size_t half = 0; !is_plain && half < sizeof(SET) / sizeof(uint32_t); half++)
			hits->used[half][hit] = (uint32_t)((uint64_t)~SECOND(sets) >> 32 * half);
		hit += node.children / NODE_WORD & ((FIRST(sets) & tails) == 0);
	}
	*count = open;
	return wave_end_level(wave, hit, open);
}

/* Sets aside the moves that are choices, and returns how many paths have others. */
ALWAYS_INLINE size_t
SIZED(take_choices)(struct wave *wave, const struct kernel_input *input, size_t open)
{
	struct SIZED(paths) *paths = wave->memory;
	const SET choices = (SET)input->sets->choices;
	size_t kept = 0;

	if (choices == 0)
		return open;
	for (size_t i = 0; i < open; i++) {
		const struct node node = paths->leaving_node[i];
		const PAIR sets = paths->leaving[i];
		if (FIRST(sets) & choices)
			choices_take(wave, input, node, (SET)~SECOND(sets), FIRST(sets) & choices);
		paths->leaving_node[kept] = node;
		paths->leaving[kept] = PAIR_OF(FIRST(sets) & ~choices, SECOND(sets));
		kept += (FIRST(sets) & ~choices) != 0;
	}
	return kept;
}

/* Completes a level that has so many arriving paths with the wave's runs, and returns its size. */
ALWAYS_INLINE size_t
SIZED(complete)(struct wave *wave, const struct SIZED(tables) * tables, size_t count)
{
	if (count + wave->run_paths > WAVE_PATHS_MAX)
		return count + wave->run_paths;
	for (size_t i = 0; i < wave->run_count; i++) {
		const struct run run = wave->runs[i];
		for (uint32_t node = run.first; node < run.first + run.count; node++)
			SIZED(put_arriving)
		(wave->memory, tables, count++, node, run.vertex,
		    (SET) ~(run.used ^ bit(run.vertex)));
	}
	wave->run_count = wave->run_paths = 0;
	return count;
}

ALWAYS_INLINE size_t
SIZED(start)(
    struct wave *wave, const struct kernel_input *input, const struct SIZED(tables) * tables)
{
	const struct vertex_sets *sets = input->sets;
	const struct node root = input->nodes[TRIE_ROOT];
	size_t count = 0;

	for (uint64_t rest = sets->starts & ~sets->choices; rest != 0; rest &= rest - 1) {
		const uint32_t vertex = bits_lowest(rest), symbol = sets->symbol[vertex];
		SIZED(put_arriving)
		(wave->memory, tables, count, node_child(root, symbol), vertex,
		    (SET) ~(vertex * input->start_unit));
		count += root.children >> symbol & 1;
	}
	if (sets->choices != 0)
		choices_start(wave, input);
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
		if (!wave_begin_level(wave, count) ||
		    !(is_plain ? SIZED(arrive)(wave, input, &tables, &count, true)
		               : SIZED(arrive)(wave, input, &tables, &count, false)))
			return false;
		count = SIZED(take_choices)(wave, input, count);
		count = SIZED(move)(wave->memory, &tables, input->nodes, count);
		count = SIZED(complete)(wave, &tables, count);
	}
	return true;
}

#undef SET
#undef PAIR
#undef PAIR_OF
#undef FIRST
#undef SECOND
#undef PAIR_AND
#undef WITHOUT_LOWEST
#undef SIZED
