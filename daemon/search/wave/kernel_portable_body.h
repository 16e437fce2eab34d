/*
 * The body of the portable kernel. kernel_portable.c includes it once for each type of SET.
 * Every store is made whether or not it is wanted; only the pointer after it depends on the data.
 */

/* A path with moves left to try. */
struct SIZED(leaving) {
	struct node node;
	SET unused, moves;
};

/* A path that has just moved; `reach` is the unused vertices that may follow it. */
struct SIZED(arriving) {
	SET unused, reach;
	size_t node;
};

struct SIZED(tables) {
	SET showing[THIRDS]
	           [1 << THIRD_BITS]; /* nine symbols of a node's children -> their vertices */
	SET next[8 * sizeof(SET)], others[8 * sizeof(SET)]; /* by vertex */
	uint32_t smaller[8 * sizeof(SET)];                  /* the symbols below its own */
};

ALWAYS_INLINE void
SIZED(fill_tables)(struct SIZED(tables) * tables, const struct vertex_sets *sets)
{
	for (uint32_t third = 0; third < THIRDS; third++) {
		SET *table = tables->showing[third];
		table[0] = 0;
#pragma GCC unroll 9
		for (uint32_t b = 0; b < THIRD_BITS; b++) {
			const SET vertices = (SET)sets->showing[THIRD_BITS * third + b];
			for (uint32_t i = 0; i < bit32(b); i++)
				table[bit32(b) + i] = table[i] | vertices;
		}
	}
	for (uint32_t vertex = 0; vertex < sets->count; vertex++) {
		tables->next[vertex] = (SET)sets->next[vertex];
		tables->others[vertex] = (SET)~bit(vertex);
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

/*
 * Takes each path's first move, and queues the path again if it has more: one loop for a whole
 * level.
 */
ALWAYS_INLINE struct SIZED(arriving) *
    SIZED(move)(const struct SIZED(tables) * tables, const struct node *nodes,
        const struct SIZED(leaving) * path, struct SIZED(leaving) * end,
        struct SIZED(arriving) * out)
{
	for (; path < end; path++) {
		const SET moves = path->moves, unused = path->unused, rest = moves & (moves - 1);
		const size_t vertex = bits_lowest(moves);
		const size_t child =
		    path->node.first + bits_count(path->node.children & tables->smaller[vertex]);
		__builtin_prefetch(&nodes[child]);
		*out++ = (struct SIZED(arriving)){ unused & tables->others[vertex],
			unused & tables->next[vertex], child };
		memcpy(end, path, sizeof(*end));
		end->moves = rest;
		end += rest != 0;
	}
	return out;
}

/* Looks each path's node up, notes the words, and keeps the paths that can go on. */
ALWAYS_INLINE struct SIZED(leaving) *
    SIZED(arrive)(const struct SIZED(tables) * tables, const struct node *nodes,
        const struct SIZED(arriving) * path, const struct SIZED(arriving) * end,
        struct SIZED(leaving) * out, uint32_t **hits, SET tails)
{
	uint32_t *hit = *hits;

	for (; path < end; path++) {
		const size_t index = path->node;
		const uint32_t children = nodes[index].children;
		const SET reach = path->reach,
		          moves = reach & SIZED(vertices_showing)(tables, children);
		out->node = nodes[index];
		out->unused = path->unused;
		out->moves = moves;
		out += moves != 0;
		*hit = (uint32_t)index;
		hit += children / NODE_WORD & ((reach & tails) == 0);
	}
	*hits = hit;
	return out;
}

ALWAYS_INLINE bool
SIZED(run)(struct wave *wave, const struct node *nodes, const struct vertex_sets *sets)
{
	struct SIZED(leaving) *const leaving = wave->memory, *open = leaving;
	struct SIZED(arriving) *const arriving = (void *)(leaving + WAVE_CAPACITY);
	struct SIZED(tables) tables;
	uint32_t *hits = wave->hits;

	SIZED(fill_tables)(&tables, sets);
	*open = (struct SIZED(leaving)){ nodes[TRIE_ROOT], ~(SET)0,
		SIZED(vertices_showing)(&tables, nodes[TRIE_ROOT].children) & (SET)sets->starts };
	for (open += open->moves != 0; open != leaving;) {
		const struct SIZED(arriving) *end =
		    SIZED(move)(&tables, nodes, leaving, open, arriving);
		/* Most boards have no tile of two letters, and get a loop without that test. */
		open = sets->tails == 0
		    ? SIZED(arrive)(&tables, nodes, arriving, end, leaving, &hits, 0)
		    : SIZED(arrive)(
		          &tables, nodes, arriving, end, leaving, &hits, (SET)sets->tails);
		if (!wave_end_level(wave, hits, (size_t)(end - arriving), (size_t)(open - leaving)))
			return false;
	}
	return true;
}
