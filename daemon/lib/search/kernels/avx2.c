/* The kernel for AVX2, for both engines. A vector holds one field of eight paths. */
#include "search/kernels/lanes.h"

#ifdef __x86_64__

#include <immintrin.h>

/* ---- Vectors ---- */

/* AVX2 cannot pack lanes or count bits, so tables stand in for both. */

#define TARGET __attribute__((target("popcnt,bmi,bmi2,avx2")))

/* For loops over vectors that must stay in registers. */
#define FOR_UNROLLED(i, count) /* NOLINTNEXTLINE(bugprone-macro-parentheses) */ \
	_Pragma("GCC unroll 32") for (size_t i = 0; i < (count); i++)

enum { LANES = 8, ALL_LANES = (1 << LANES) - 1 };

/* For each set of lanes, their numbers, a byte each: the permutation that packs them left. */
#define BITS_BELOW(set, lane) __builtin_popcount((set) & ((1 << (lane)) - 1))
#define PLACE(set, lane) ((uint64_t)((set) >> (lane)&1) * (lane) << 8 * BITS_BELOW(set, lane))
#define PACK_1(s) \
	(PLACE(s, 1) | PLACE(s, 2) | PLACE(s, 3) | PLACE(s, 4) | PLACE(s, 5) | PLACE(s, 6) | \
	    PLACE(s, 7))
#define PACK_4(s) PACK_1(s), PACK_1((s) + 1), PACK_1((s) + 2), PACK_1((s) + 3)
#define PACK_16(s) PACK_4(s), PACK_4((s) + 4), PACK_4((s) + 8), PACK_4((s) + 12)
#define PACK_64(s) PACK_16(s), PACK_16((s) + 16), PACK_16((s) + 32), PACK_16((s) + 48)
static const uint64_t packings[256] = { PACK_64(0), PACK_64(64), PACK_64(128), PACK_64(192) };

TARGET ALWAYS_INLINE __m256i
all(uint32_t value)
{
	return _mm256_set1_epi32((int)value);
}

TARGET ALWAYS_INLINE __m256i
load(const uint32_t *from)
{
	return _mm256_loadu_si256((const void *)from);
}

TARGET ALWAYS_INLINE void
store(uint32_t *to, __m256i values)
{
	_mm256_storeu_si256((void *)to, values);
}

TARGET ALWAYS_INLINE __m256i
permute(__m256i values, __m256i index)
{
	return _mm256_permutevar8x32_epi32(values, index);
}

/* The permutation that moves those lanes to the left. */
TARGET ALWAYS_INLINE __m256i
packing(uint32_t lanes)
{
	return _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)&packings[lanes]));
}

/* Permutes the values first, unless `order` is NULL. */
TARGET ALWAYS_INLINE void
store_in_order(uint32_t *to, __m256i values, const __m256i *order)
{
	if (order != NULL)
		values = permute(values, *order);
	store(to, values);
}

/* The set of the lanes whose top bit is set. */
TARGET ALWAYS_INLINE uint32_t
lanes_with_sign(__m256i values)
{
	return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(values));
}

TARGET ALWAYS_INLINE __m256i
is_zero(__m256i values)
{
	return _mm256_cmpeq_epi32(values, all(0));
}

TARGET ALWAYS_INLINE uint32_t
first_lanes(size_t count)
{
	return _bzhi_u32(ALL_LANES, count < LANES ? (uint32_t)count : LANES);
}

TARGET ALWAYS_INLINE uint32_t
lanes_not_zero(__m256i values)
{
	return ALL_LANES ^ lanes_with_sign(is_zero(values));
}

/* Sixteen bytes, in both halves of a vector. */
TARGET ALWAYS_INLINE __m256i
load_twice(const void *from)
{
	return _mm256_broadcastsi128_si256(_mm_loadu_si128(from));
}

TARGET ALWAYS_INLINE __m256i
lowest_bit(__m256i values)
{
	return values & _mm256_sub_epi32(all(0), values);
}

/*
 * The number of each lane's one bit, plus a multiple of 128. It is read from the exponent of a
 * float, which is that number plus 127.
 */
TARGET ALWAYS_INLINE __m256i
number_of_bit(__m256i lone_bits)
{
	const __m256i exponents =
	    _mm256_srli_epi32(_mm256_castps_si256(_mm256_cvtepi32_ps(lone_bits)), 23);

	return _mm256_add_epi32(exponents, all(1));
}

TARGET ALWAYS_INLINE __m256i
count_bits(__m256i values)
{
	const __m256i counts = _mm256_broadcastsi128_si256(
	    _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
	const __m256i nibbles = all(0x0F0F0F0F);
	const __m256i by_byte = _mm256_add_epi8(_mm256_shuffle_epi8(counts, values & nibbles),
	    _mm256_shuffle_epi8(counts, _mm256_srli_epi32(values, 4) & nibbles));

	return _mm256_madd_epi16(_mm256_maddubs_epi16(by_byte, all(0x01010101)), all(0x00010001));
}

/* ---- Loading nodes ---- */

/* This is a pass of its own. Prefetching, or loading the nodes by scalar code, is no quicker. */

TARGET ALWAYS_INLINE __m256i
node_everywhere(const struct node *node)
{
	return _mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)node));
}

/*
 * Loads the nodes of indexes 0, 1, 4 and 5. Two such vectors shuffle into the order of the lanes.
 */
TARGET ALWAYS_INLINE __m256
load_four(const struct node *nodes, const uint32_t *index)
{
	const __m256i low = _mm256_blend_epi32(
	    node_everywhere(&nodes[index[0]]), node_everywhere(&nodes[index[1]]), 0x0C);
	const __m256i high = _mm256_blend_epi32(
	    node_everywhere(&nodes[index[4]]), node_everywhere(&nodes[index[5]]), 0xC0);

	return _mm256_castsi256_ps(_mm256_blend_epi32(low, high, 0xF0));
}

TARGET void
lanes_load_nodes(const struct node *nodes, const uint32_t *indexes, size_t count,
    uint32_t *children, uint32_t *first)
{
	for (size_t i = 0; i < count; i += LANES) {
		const __m256 a = load_four(nodes, indexes + i),
		             b = load_four(nodes, indexes + i + 2);
		store(children + i, _mm256_castps_si256(_mm256_shuffle_ps(a, b, 0x88)));
		store(first + i, _mm256_castps_si256(_mm256_shuffle_ps(a, b, 0xDD)));
	}
}

/* ---- The wavefront engine ---- */

/*
 * The one quick look-up of AVX2 is of bytes, in a table of sixteen. So the vertices are in groups
 * of sixteen, with a table for each. A set of vertices is looked up in planes: a plane is the same
 * byte of the sets of 32 paths.
 */

enum { GROUP = 16, GROUPS_MAX = SET_VERTICES_MAX / GROUP, PLANES_MAX = 2 * GROUPS_MAX };
enum { NIBBLES = (SYMBOLS + 3) / 4, PLANE_PATHS = 32 };

struct tables {
	/* Four symbols of a node's children -> the vertices that show any. */
	uint8_t showing[NIBBLES][PLANES_MAX][GROUP];
	uint8_t next[PLANES_MAX][SET_VERTICES_MAX];
	uint8_t shifts[SET_VERTICES_MAX]; /* what leaves only the symbols below the vertex's own */
	uint32_t inner[2];
	bool has_last_plane; /* of the last group */
};

/* Eight leaving paths. */
struct paths {
	__m256i children, first, used[2], moves[2];
};

/* Every function is given the count of groups as a constant, so each count gets its own code. */
ALWAYS_INLINE size_t
halves_of(size_t groups)
{
	return (groups + 1) / 2;
}

TARGET ALWAYS_INLINE __m256i
look_up(const uint8_t *table, __m256i index)
{
	return _mm256_shuffle_epi8(load_twice(table), index);
}

/* In each half of the vectors, four rows of four lanes become four columns. */
TARGET ALWAYS_INLINE void
transpose(__m256i *rows)
{
	const __m256i a = _mm256_unpacklo_epi32(rows[0], rows[1]);
	const __m256i b = _mm256_unpackhi_epi32(rows[0], rows[1]);
	const __m256i c = _mm256_unpacklo_epi32(rows[2], rows[3]);
	const __m256i d = _mm256_unpackhi_epi32(rows[2], rows[3]);

	rows[0] = _mm256_unpacklo_epi64(a, c);
	rows[1] = _mm256_unpackhi_epi64(a, c);
	rows[2] = _mm256_unpacklo_epi64(b, d);
	rows[3] = _mm256_unpackhi_epi64(b, d);
}

/* Two planes of a table at once, each entry being the union of up to four symbols' vertices. */
TARGET ALWAYS_INLINE void
fill_showing(struct tables *tables, const uint64_t *showing, size_t group)
{
	static const uint16_t without_bit[4] = { 0x5555, 0x3333, 0x0F0F, 0x00FF };
	uint8_t picks[4][2 * GROUP];

	FOR_UNROLLED (b, 4)
		FOR_UNROLLED (i, sizeof(picks[b]))
			picks[b][i] = without_bit[b] >> i % GROUP & 1
			    ? 0x80 /* which looks up 0 */
			    : (uint8_t)(b % 2 * sizeof(*showing) + 2 * group + i / GROUP);
	FOR_UNROLLED (nibble, NIBBLES) {
		__m256i table = all(0);
		FOR_UNROLLED (b, 4)
			if (4 * nibble + b < SYMBOLS)
				table |= look_up((const uint8_t *)&showing[4 * nibble + b / 2 * 2],
				    load((const void *)picks[b]));
		store((void *)tables->showing[nibble][2 * group], table);
	}
}

TARGET ALWAYS_INLINE void
fill_tables(struct tables *tables, const struct vertex_sets *sets, const size_t groups)
{
	FOR_UNROLLED (group, groups)
		fill_showing(tables, sets->showing, group);
	for (size_t vertex = 0; vertex < GROUP * groups; vertex++) {
		FOR_UNROLLED (plane, 2 * groups)
			tables->next[plane][vertex] = (uint8_t)(sets->next[vertex] >> 8 * plane);
		tables->shifts[vertex] = (uint8_t)(32 - sets->symbol[vertex]);
	}
	tables->has_last_plane = sets->count > GROUP * groups - GROUP / 2;
	tables->inner[0] = (uint32_t)sets->inner;
	tables->inner[1] = (uint32_t)(sets->inner >> 32);
}

/* A byte that is a vertex of the group becomes its index there; any other looks up 0. */
TARGET ALWAYS_INLINE __m256i
index_in_group(__m256i vertices, size_t group, uint32_t bytes_wanted)
{
	return _mm256_adds_epu8(vertices ^ all(0x10101010 * (uint32_t)group & bytes_wanted),
	    all((0x70707070 & bytes_wanted) | ~bytes_wanted));
}

/* Cuts the children of 32 nodes into vectors of four symbols, with a byte for each node. */
TARGET ALWAYS_INLINE void
split_into_nibbles(const uint32_t *children, __m256i *nibbles)
{
	static const uint8_t by_byte[] = { 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15 };
	__m256i planes[4];

	FOR_UNROLLED (i, 4)
		planes[i] = _mm256_shuffle_epi8(load(children + LANES * i), load_twice(by_byte));
	transpose(planes);
	FOR_UNROLLED (i, NIBBLES)
		nibbles[i] = _mm256_srli_epi16(planes[i / 2], i % 2 == 0 ? 0 : 4) & all(0x0F0F0F0F);
}

/* Turns four planes back into the sets of 32 paths. */
TARGET ALWAYS_INLINE void
join_planes(const __m256i *planes, uint32_t *sets)
{
	const __m256i a = _mm256_unpacklo_epi8(planes[0], planes[1]);
	const __m256i b = _mm256_unpackhi_epi8(planes[0], planes[1]);
	const __m256i c = _mm256_unpacklo_epi8(planes[2], planes[3]);
	const __m256i d = _mm256_unpackhi_epi8(planes[2], planes[3]);

	store(sets, _mm256_unpacklo_epi16(a, c));
	store(sets + 8, _mm256_unpackhi_epi16(a, c));
	store(sets + 16, _mm256_unpacklo_epi16(b, d));
	store(sets + 24, _mm256_unpackhi_epi16(b, d));
}

/* Finds the moves of 32 arriving paths, including those onto vertices that they have used. */
TARGET ALWAYS_INLINE void
find_moves(struct lanes *lanes, const struct tables *tables, size_t at, const size_t groups)
{
	const uint32_t *vertex = lanes->arriving.vertex + at;
	const __m256i vertices =
	    _mm256_packus_epi16(_mm256_packus_epi32(load(vertex), load(vertex + 8)),
	        _mm256_packus_epi32(load(vertex + 16), load(vertex + 24)));
	__m256i nibbles[NIBBLES], planes[PLANES_MAX] = { 0 };

	/* This stops the compiler from copying every table to the stack, for each level. */
	__asm__ volatile("" : "+r"(tables));
	split_into_nibbles(lanes->leaving.children + at, nibbles);
	FOR_UNROLLED (plane, 2 * groups) {
		__m256i showing = all(0), next = all(0);
		if (groups > 2 && plane == 2 * groups - 1 && !tables->has_last_plane)
			break;
		FOR_UNROLLED (i, NIBBLES) {
			showing |= look_up(tables->showing[i][plane], nibbles[i]);
			/* Stops the compiler from doing all look-ups first, which spills. */
			__asm__("" : "+x"(showing));
		}
		FOR_UNROLLED (group, groups)
			next |= look_up(tables->next[plane] + GROUP * group,
			    index_in_group(vertices, group, UINT32_MAX));
		planes[plane] = showing & next;
	}
	FOR_UNROLLED (half, halves_of(groups))
		join_planes(planes + 4 * half, lanes->leaving.moves[half] + at);
}

TARGET ALWAYS_INLINE struct paths
load_paths(struct lanes *lanes, uint32_t (*used)[WAVE_CAPACITY], size_t at, const size_t groups)
{
	struct paths paths = { load(lanes->leaving.children + at),
		.first = load(lanes->leaving.first + at) };

	FOR_UNROLLED (half, halves_of(groups)) {
		paths.used[half] = load(used[half] + at);
		paths.moves[half] = load(lanes->leaving.moves[half] + at);
	}
	return paths;
}

/* Appends the paths that have a move to the leaving ones, and returns the new count. */
TARGET ALWAYS_INLINE size_t
keep_moving(struct lanes *lanes, size_t open, const struct paths *paths, const size_t groups)
{
	const uint32_t going = lanes_not_zero(paths->moves[0] | paths->moves[1]);
	const __m256i order = packing(going);

	store(lanes->leaving.children + open, permute(paths->children, order));
	store(lanes->leaving.first + open, permute(paths->first, order));
	FOR_UNROLLED (half, halves_of(groups)) {
		store(lanes->leaving.used[half] + open, permute(paths->used[half], order));
		store(lanes->leaving.moves[half] + open, permute(paths->moves[half], order));
	}
	return open + bits_count_natively(going);
}

/* The lanes whose node is a word, and whose vertex ends its face. */
TARGET ALWAYS_INLINE uint32_t
lanes_with_word(
    const struct tables *tables, __m256i children, __m256i vertices, const size_t groups)
{
	__m256i inner = _mm256_srlv_epi32(all(tables->inner[0]), vertices);

	if (halves_of(groups) == 2)
		inner |= _mm256_srlv_epi32(all(tables->inner[1]), vertices ^ all(32));
	return lanes_with_sign(_mm256_andnot_si256(_mm256_slli_epi32(inner, 31), children));
}

/* Looks each path's node up, notes the words, and keeps the paths that can go on. */
TARGET ALWAYS_INLINE bool
arrive(struct wave *wave, const struct kernel_input *input, const struct tables *tables,
    size_t *count, const size_t groups)
{
	struct lanes *lanes = wave->memory;
	struct wave_hits *hits = wave->hits;
	const bool keeps_used = input->keeps_used;
	const size_t end = *count;
	size_t open = 0, hit = wave->ends[wave->depth];

	/* The lanes after the last path spell no word, and have no move. */
	store(lanes->arriving.node + end, all(TRIE_ROOT));
	FOR_UNROLLED (half, halves_of(groups))
		store(lanes->arriving.used[half] + end, all(UINT32_MAX));
	lanes_load_nodes(
	    input->nodes, lanes->arriving.node, end, lanes->leaving.children, lanes->leaving.first);
	for (size_t i = 0; i < end; i += PLANE_PATHS)
		find_moves(lanes, tables, i, groups);
	for (size_t i = 0; i < end; i += LANES) {
		struct paths paths = load_paths(lanes, lanes->arriving.used, i, groups);
		const uint32_t words = lanes_with_word(
		    tables, paths.children, load(lanes->arriving.vertex + i), groups);
		const __m256i order = packing(words);
		store(hits->nodes + hit, permute(load(lanes->arriving.node + i), order));
		FOR_UNROLLED (half, halves_of(groups)) {
			if (keeps_used)
				store(hits->used[half] + hit, permute(paths.used[half], order));
			paths.moves[half] =
			    _mm256_andnot_si256(paths.used[half], paths.moves[half]);
		}
		hit += bits_count_natively(words);
		open = keep_moving(lanes, open, &paths, groups);
	}
	*count = open;
	return wave_end_level(wave, hit, open);
}

/* Takes each path's first move, and writes where it arrives: in that order, if one is given. */
TARGET ALWAYS_INLINE void
step(struct lanes *lanes, const struct tables *tables, const struct paths *paths, size_t at,
    const __m256i *order, const size_t groups)
{
	const __m256i is_high = halves_of(groups) == 2 ? is_zero(paths->moves[0]) : all(0);
	const __m256i taken[2] = { lowest_bit(paths->moves[0]),
		lowest_bit(paths->moves[1]) & is_high };
	const __m256i vertex = (number_of_bit(taken[0] | taken[1]) & all(31)) | (is_high & all(32));
	__m256i shift = all(0);

	FOR_UNROLLED (group, groups)
		shift |=
		    look_up(tables->shifts + GROUP * group, index_in_group(vertex, group, 0xFF));
	const __m256i node =
	    _mm256_add_epi32(paths->first, count_bits(_mm256_sllv_epi32(paths->children, shift)));
	store_in_order(lanes->arriving.node + at, node, order);
	store_in_order(lanes->arriving.vertex + at, vertex, order);
	FOR_UNROLLED (half, halves_of(groups))
		store_in_order(
		    lanes->arriving.used[half] + at, paths->used[half] | taken[half], order);
}

TARGET ALWAYS_INLINE struct paths
without_first_move(struct paths paths)
{
	paths.moves[1] &= _mm256_add_epi32(paths.moves[1], is_zero(paths.moves[0]));
	paths.moves[0] &= _mm256_sub_epi32(paths.moves[0], all(1));
	return paths;
}

/*
 * Takes each leaving path's first move, and queues it again if it has more. The last few stay in
 * registers, as reading what was only just queued would stall. Returns the moves taken.
 */
TARGET ALWAYS_INLINE size_t
move(struct lanes *lanes, const struct tables *tables, size_t open, const size_t groups)
{
	size_t taken = 0;

	for (; open - taken > LANES; taken += LANES) {
		const struct paths paths = load_paths(lanes, lanes->leaving.used, taken, groups);
		const struct paths rest = without_first_move(paths);
		open = keep_moving(lanes, open, &rest, groups);
		step(lanes, tables, &paths, taken, NULL, groups);
	}
	struct paths last = load_paths(lanes, lanes->leaving.used, taken, groups);
	for (uint32_t going = first_lanes(open - taken); going != 0;) {
		const __m256i order = packing(going);
		step(lanes, tables, &last, taken, &order, groups);
		taken += bits_count_natively(going);
		last = without_first_move(last);
		going &= lanes_not_zero(last.moves[0] | last.moves[1]);
	}
	return taken;
}

TARGET ALWAYS_INLINE bool
run(struct wave *wave, const struct kernel_input *input, const size_t groups)
{
	const bool wide = halves_of(groups) == 2;
	struct tables tables;

	fill_tables(&tables, input->sets, groups);
	for (size_t count = lanes_start(wave, input, wide); count > 0;) {
		if (!wave_begin_level(wave, count))
			return false;
		if (!arrive(wave, input, &tables, &count, groups))
			return false;
		count = lanes_sift_choices(wave, input, count, wide);
		count = move(wave->memory, &tables, count, groups);
		count = lanes_complete(wave, input, count, wide);
	}
	return true;
}

TARGET bool
kernel_avx2_32(struct wave *wave, const struct kernel_input *input)
{
	if (input->sets->count <= GROUP)
		return run(wave, input, 1);
	return run(wave, input, 2);
}

TARGET bool
kernel_avx2_64(struct wave *wave, const struct kernel_input *input)
{
	if (input->sets->count <= 3 * GROUP)
		return run(wave, input, 3);
	return run(wave, input, 4);
}

/* ---- Wildcards ---- */

/* The fields of runs. They lie in the high halves of sets, which a narrow input does not use. */
struct run_lanes {
	uint32_t *first, *used, *vertex; /* above the vertex is how many paths follow the first */
};

enum { MORE_SHIFT = 8, ONE_MORE = 1 << MORE_SHIFT };

ALWAYS_INLINE struct run_lanes
run_lanes_of(struct lanes *lanes)
{
	return (struct run_lanes){ lanes->leaving.moves[1], lanes->leaving.used[1],
		lanes->arriving.used[1] };
}

/* Appends the runs of those lanes to the `count` that there are, and returns the new count. */
TARGET ALWAYS_INLINE size_t
keep_runs(
    struct run_lanes runs, size_t count, uint32_t kept, __m256i first, __m256i used, __m256i vertex)
{
	const __m256i order = packing(kept);

	store(runs.first + count, permute(first, order));
	store(runs.used + count, permute(used, order));
	store(runs.vertex + count, permute(vertex, order));
	return count + bits_count_natively(kept);
}

TARGET size_t
lanes_sift_wildcards(struct wave *wave, const struct kernel_input *input, size_t open)
{
	struct lanes *lanes = wave->memory;
	const struct run_lanes runs = run_lanes_of(lanes);
	const uint32_t wild = (uint32_t)input->sets->wild;
	size_t kept = 0, count = 0;

	store(lanes->leaving.moves[0] + open, all(0));
	for (size_t i = 0; i < open; i += LANES) {
		struct paths paths = load_paths(lanes, lanes->leaving.used, i, 1);
		const __m256i more =
		    _mm256_sub_epi32(count_bits(paths.children & all(NODE_SYMBOLS)), all(1));
		for (uint32_t rest = wild; rest != 0; rest &= rest - 1) {
			const __m256i onto = all(rest & -rest);
			count = keep_runs(runs, count, lanes_not_zero(paths.moves[0] & onto),
			    paths.first, paths.used[0] | onto,
			    _mm256_slli_epi32(more, MORE_SHIFT) | all(bits_lowest(rest)));
		}
		paths.moves[0] &= all(~wild);
		kept = keep_moving(lanes, kept, &paths, 1);
	}
	wave->lane_runs = count;
	return kept;
}

/* Takes each run's first path, and queues the rest again. The last few go to the wave's runs. */
TARGET size_t
lanes_add_runs(struct wave *wave, size_t count)
{
	struct lanes *lanes = wave->memory;
	const struct run_lanes runs = run_lanes_of(lanes);
	size_t at = 0, end = wave->lane_runs;

	for (; end - at >= LANES; at += LANES) {
		if (count + end > WAVE_PATHS_MAX)
			return count + end;
		const __m256i first = load(runs.first + at), used = load(runs.used + at);
		const __m256i vertex = load(runs.vertex + at);
		const __m256i rest = _mm256_sub_epi32(vertex, all(ONE_MORE));
		store(lanes->arriving.node + count + at, first);
		store(lanes->arriving.used[0] + count + at, used);
		store(lanes->arriving.vertex + count + at, vertex & all(ONE_MORE - 1));
		end = keep_runs(runs, end, ALL_LANES ^ lanes_with_sign(rest),
		    _mm256_add_epi32(first, all(1)), used, rest);
	}
	for (size_t i = at; i < end; i++) {
		const uint8_t paths = (uint8_t)((runs.vertex[i] >> MORE_SHIFT) + 1);
		wave->runs[wave->run_count++] =
		    (struct run){ runs.used[i], runs.first[i], paths, (uint8_t)runs.vertex[i] };
		wave->run_paths += paths;
	}
	wave->lane_runs = 0;
	return count + at;
}

/* ---- The windowed engine ---- */

/*
 * It uses the wavefront's lanes, with other meanings:
 * - A path's *place* is its cell, above 16 bits for its moves, which are directions. It stands for
 *   the vertex of an arriving path, and for the moves of a leaving one.
 * - Its *history* stands for the used set. It has a byte for each of the last eight cells, which is
 *   16 x rows + columns from where the path is now. A path that meets itself dies on arrival.
 */

enum { CELL_SHIFT = 16, HISTORY_CELLS = 8 };

/* Cells that are eight rows and columns away. They leave the history before a path gets there. */
#define NO_HISTORY UINT32_C(0x88888888)

/* By direction. */
struct directions {
	__m256i places; /* what to add to the cell; and every move but straight back */
	__m256i drifts; /* what to add to each byte of the history */
};

/* Eight leaving paths. */
struct windowed_paths {
	__m256i children, first, place, history[2];
};

TARGET ALWAYS_INLINE struct directions
make_directions(uint32_t columns)
{
	uint32_t places[DIRECTIONS], drifts[DIRECTIONS];

	FOR_UNROLLED (d, DIRECTIONS) {
		const uint32_t in_square = (uint32_t)d + (d >= DIRECTIONS / 2);
		const uint32_t down = in_square / 3 - 1, right = in_square % 3 - 1;
		places[d] = (down * columns + right) << CELL_SHIFT |
		    (ALL_DIRECTIONS ^ bit32(DIRECTIONS - 1 - (uint32_t)d));
		drifts[d] = (-(16 * down + right) & 0xFF) * 0x01010101;
	}
	return (struct directions){ load(places), load(drifts) };
}

/* The cell of a place, read by itself from memory. */
ALWAYS_INLINE size_t
cell_at(const uint32_t *place)
{
	uint16_t cell;

	memcpy(&cell, (const char *)place + CELL_SHIFT / 8, sizeof(cell));
	return cell;
}

/*
 * The directions in which four paths can move. One half of the vector has the first four directions
 * of each path, and the other half has the rest.
 */
TARGET ALWAYS_INLINE __m256i
moves_of_four(
    const uint32_t (*entries)[DIRECTIONS], const uint32_t *places, const uint32_t *children)
{
	const __m256i weights =
	    _mm256_setr_m128i(_mm_set1_epi32(0x08040201), _mm_set1_epi32((int)0x80402010));
	__m256i shown[4];

	FOR_UNROLLED (i, 4)
		shown[i] = load(entries[cell_at(places + i)]) & all(children[i]);
	const __m256i bytes = _mm256_packs_epi16(
	    _mm256_packs_epi32(shown[0], shown[1]), _mm256_packs_epi32(shown[2], shown[3]));
	return _mm256_madd_epi16(
	    _mm256_maddubs_epi16(weights, _mm256_min_epu8(bytes, all(0x01010101))),
	    all(0x00010001));
}

/* Appends the paths that have a move to the leaving ones, and returns the new count. */
TARGET ALWAYS_INLINE size_t
windowed_keep_moving(
    struct lanes *lanes, size_t open, const struct windowed_paths *paths, uint32_t live)
{
	const uint32_t going = live & lanes_not_zero(paths->place & all(ALL_DIRECTIONS));
	const __m256i order = packing(going);

	store(lanes->leaving.children + open, permute(paths->children, order));
	store(lanes->leaving.first + open, permute(paths->first, order));
	store(lanes->leaving.moves[0] + open, permute(paths->place, order));
	FOR_UNROLLED (half, 2)
		store(lanes->leaving.used[half] + open, permute(paths->history[half], order));
	return open + bits_count_natively(going);
}

TARGET ALWAYS_INLINE struct windowed_paths
windowed_load_paths(
    struct lanes *lanes, const uint32_t *places, uint32_t (*history)[WAVE_CAPACITY], size_t at)
{
	return (struct windowed_paths){ load(lanes->leaving.children + at),
		load(lanes->leaving.first + at), load(places + at),
		{ load(history[0] + at), load(history[1] + at) } };
}

/* Looks each path's node up, notes the words, and keeps the paths that can go on. */
TARGET ALWAYS_INLINE bool
windowed_arrive(struct wave *wave, const struct windowed_board *board, size_t *count)
{
	struct lanes *lanes = wave->memory;
	struct wave_hits *hits = wave->hits;
	const uint32_t(*entries)[DIRECTIONS] = board->entries;
	uint32_t *places = lanes->arriving.vertex, *children = lanes->leaving.children;
	const size_t end = *count;
	size_t open = 0, hit = wave->ends[wave->depth];

	store(lanes->arriving.node + end, all(TRIE_ROOT));
	store(places + end, all(0));
	lanes_load_nodes(board->nodes, lanes->arriving.node, end, children, lanes->leaving.first);
	for (size_t i = 0; i < end; i += LANES) {
		const __m256i a = moves_of_four(entries, places + i, children + i);
		const __m256i b = moves_of_four(entries, places + i + 4, children + i + 4);
		const __m256i moves =
		    _mm256_blend_epi32(a, b, 0xF0) | _mm256_permute2x128_si256(a, b, 0x21);
		store(places + i, load(places + i) & (moves | all(UINT32_MAX << CELL_SHIFT)));
	}
	for (size_t i = 0; i < end; i += LANES) {
		const struct windowed_paths paths =
		    windowed_load_paths(lanes, places, lanes->arriving.used, i);
		const uint32_t words = lanes_with_sign(paths.children);
		const __m256i order = packing(words);
		store(hits->nodes + hit, permute(load(lanes->arriving.node + i), order));
		store(hits->used[0] + hit,
		    permute(_mm256_srli_epi32(paths.place, CELL_SHIFT), order));
		hit += bits_count_natively(words);
		open = windowed_keep_moving(lanes, open, &paths, ALL_LANES);
	}
	*count = open;
	return wave_end_level(wave, hit, open);
}

/*
 * Takes each path's first move, and queues it again if it has more. An arriving path is left with
 * its parent's `first` and `children`, in its node and in spare lanes.
 */
TARGET ALWAYS_INLINE size_t
windowed_move(struct lanes *lanes, struct directions directions, size_t open)
{
	for (size_t i = 0; i < open;) {
		struct windowed_paths paths =
		    windowed_load_paths(lanes, lanes->leaving.moves[0], lanes->leaving.used, i);
		const uint32_t live = first_lanes(open - i);
		const __m256i taken = lowest_bit(paths.place), direction = number_of_bit(taken);
		const __m256i drift = permute(directions.drifts, direction);
		store(lanes->arriving.node + i, paths.first);
		store(lanes->leaving.moves[1] + i, paths.children);
		store(lanes->arriving.vertex + i,
		    _mm256_add_epi32(paths.place & all(UINT32_MAX << CELL_SHIFT),
		        permute(directions.places, direction)));
		store(lanes->arriving.used[0] + i,
		    _mm256_add_epi8(_mm256_slli_epi32(paths.history[0], 8), drift));
		store(lanes->arriving.used[1] + i,
		    _mm256_add_epi8(_mm256_slli_epi32(paths.history[1], 8) |
		            _mm256_srli_epi32(paths.history[0], 24),
		        drift));
		paths.place ^= taken;
		i += bits_count_natively(live);
		open = windowed_keep_moving(lanes, open, &paths, live);
	}
	return open;
}

/* Follows the rest of each long tile. A path that dies goes to the root, with no moves. */
static void
finish_tiles(struct lanes *lanes, const struct windowed_board *board, size_t at, uint32_t which)
{
	for (; which != 0; which &= which - 1) {
		uint32_t *node = &lanes->arriving.node[at + bits_lowest(which)];
		uint32_t *place = &lanes->arriving.vertex[at + bits_lowest(which)];
		if (!windowed_finish_tile(board, *place >> CELL_SHIFT, node)) {
			*node = TRIE_ROOT;
			*place = 0;
		}
	}
}

/* Takes each arriving path from its parent to its own node, or lets it die. */
TARGET ALWAYS_INLINE void
descend(struct lanes *lanes, const struct windowed_board *board, size_t count)
{
	const uint8_t *by_cell = board->symbols;
	uint32_t *places = lanes->arriving.vertex;

	store(places + count, all(0));
	for (size_t i = 0; i < count; i += LANES) {
		uint64_t eight = 0;
		FOR_UNROLLED (lane, LANES)
			eight |= (uint64_t)by_cell[cell_at(places + i + lane)] << 8 * lane;
		const __m256i symbols = _mm256_cvtepi8_epi32(_mm_cvtsi64_si128((int64_t)eight));
		const __m256i alive =
		    is_zero(_mm256_cmpeq_epi8(_mm256_min_epu8(load(lanes->arriving.used[0] + i),
		                                  load(lanes->arriving.used[1] + i)),
		        all(0)));
		const __m256i smaller =
		    _mm256_andnot_si256(_mm256_sllv_epi32(all(UINT32_MAX), symbols & all(31)),
		        load(lanes->leaving.moves[1] + i));
		store(lanes->arriving.node + i,
		    _mm256_add_epi32(load(lanes->arriving.node + i), count_bits(smaller)) & alive);
		store(places + i, load(places + i) & alive);
		if (lanes_with_sign(symbols & alive) != 0)
			finish_tiles(lanes, board, i,
			    lanes_with_sign(symbols & alive) & first_lanes(count - i));
	}
}

TARGET static bool
windowed_kernel_run(
    struct wave *wave, const struct windowed_board *board, uint32_t from, uint32_t to)
{
	const struct directions directions = make_directions(board->columns);
	struct lanes *lanes = wave->memory;
	size_t count = 0;

	for (uint32_t cell = from; cell < to; cell++) {
		lanes->arriving.vertex[count] = cell << CELL_SHIFT | ALL_DIRECTIONS;
		lanes->arriving.used[0][count] = lanes->arriving.used[1][count] = NO_HISTORY;
		count += windowed_start(board, cell, &lanes->arriving.node[count]);
	}
	while (count > 0 && wave->depth < board->steps_most) {
		if (!wave_begin_level(wave, count))
			return false;
		if (!windowed_arrive(wave, board, &count))
			return false;
		count = windowed_move(lanes, directions, count);
		descend(lanes, board, count);
	}
	return true;
}

const struct windowed_kernel kernel_avx2_windowed = { windowed_kernel_run, HISTORY_CELLS + 1 };

#endif
