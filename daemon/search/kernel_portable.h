/* The body of the portable kernel. kernel_portable.c includes it once for each type of SET. */

struct SIZED(leaving) {
	struct node node;
	SET used, moves;
};

struct SIZED(arriving) {
	uint32_t node;
	SET used, reach;
};

struct SIZED(tables) {
	SET showing[3][512];
	uint32_t smaller[8 * sizeof(SET)];
};

ALWAYS_INLINE SET
SIZED(showing)(const struct SIZED(tables) * t, uint32_t c)
{
	return t->showing[0][c & 511] | t->showing[1][c >> 9 & 511] | t->showing[2][c >> 18 & 511];
}

ALWAYS_INLINE bool
SIZED(run)(struct wave *wave, const struct node *nodes, const struct front *front)
{
	struct SIZED(leaving) *const leaving = wave->memory, *end = leaving;
	struct SIZED(arriving) *const arriving = (void *)(leaving + WAVE_CAPACITY);
	struct SIZED(tables) t;
	uint32_t *hits = wave->hits;
	const SET tails = (SET)front->tails;

	for (uint32_t part = 0; part < 3; part++) {
		t.showing[part][0] = 0;
#pragma GCC unroll 9
		for (uint32_t b = 0; b < 9; b++)
			for (uint32_t i = 0; i < bit32(b); i++)
				t.showing[part][bit32(b) + i] =
				    t.showing[part][i] | (SET)front->showing[9 * part + b];
	}
	for (uint32_t v = 0; v < front->count; v++)
		t.smaller[v] = bit32(front->symbol[v]) - 1;
	*end = (struct SIZED(leaving)){ nodes[0], 0,
		SIZED(showing)(&t, nodes[0].children) & (SET)front->starts };
	end += end->moves != 0;
	while (end != leaving) {
		struct SIZED(arriving) *last = arriving;
		for (const struct SIZED(leaving) *p = leaving; p < end; p++) {
			struct SIZED(leaving) s = *p;
			const uint32_t v = bits_lowest(s.moves),
			               child = s.node.first +
			    bits_count(s.node.children & t.smaller[v]);
			__builtin_prefetch(&nodes[child]);
			*last++ = (struct SIZED(arriving)){ child, s.used | (SET)1 << v,
				(SET)front->next[v] & ~s.used };
			s.moves &= s.moves - 1;
			*end = s;
			end += s.moves != 0;
		}
		end = leaving;
		for (const struct SIZED(arriving) *p = arriving; p < last; p++) {
			const struct SIZED(arriving) s = *p;
			const struct node n = nodes[s.node];
			const SET moves = s.reach & SIZED(showing)(&t, n.children);
			*end = (struct SIZED(leaving)){ n, s.used, moves };
			end += moves != 0;
			*hits = s.node;
			hits += n.children >> 31 & !(s.reach & tails);
		}
		if (!wave_end_level(wave, hits, (size_t)(last - arriving), (size_t)(end - leaving)))
			return false;
	}
	return true;
}
