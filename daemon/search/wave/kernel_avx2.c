/*
 * The wavefront kernel for AVX2. Its one quick look-up is of bytes, in a table of sixteen. So the
 * vertices are in groups of sixteen, with a table for each; and a set of them is looked up in
 * planes, a plane being the same byte of the sets of 32 paths.
 */
#include "search/wave/lanes.h"

#ifdef __x86_64__

#include "search/wave/avx2.h"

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

/* The moves of 32 arriving paths, used or not. */
TARGET ALWAYS_INLINE void
find_moves(struct lanes *lanes, const struct tables *tables, size_t at, const size_t groups)
{
	const uint32_t *vertex = lanes->arriving.vertex + at;
	const __m256i vertices =
	    _mm256_packus_epi16(_mm256_packus_epi32(load(vertex), load(vertex + 8)),
	        _mm256_packus_epi32(load(vertex + 16), load(vertex + 24)));
	__m256i nibbles[NIBBLES], planes[PLANES_MAX] = { 0 };

	/* Or the compiler copies every table to the stack, for each level. */
	__asm__ volatile("" : "+r"(tables));
	split_into_nibbles(lanes->leaving.children + at, nibbles);
	FOR_UNROLLED (plane, 2 * groups) {
		__m256i showing = all(0), next = all(0);
		if (groups > 2 && plane == 2 * groups - 1 && !tables->has_last_plane)
			break;
		FOR_UNROLLED (i, NIBBLES) {
			showing |= look_up(tables->showing[i][plane], nibbles[i]);
			/* Or the compiler does all look-ups first, and lacks the registers. */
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
		if (!wave_begin_level(wave, count) || !arrive(wave, input, &tables, &count, groups))
			return false;
		count = move(
		    wave->memory, &tables, lanes_sift_choices(wave, input, count, wide), groups);
		count = lanes_complete(wave, input, count, wide);
	}
	return true;
}

TARGET bool
kernel_avx2_32(struct wave *wave, const struct kernel_input *input)
{
	return input->sets->count <= GROUP ? run(wave, input, 1) : run(wave, input, 2);
}

TARGET bool
kernel_avx2_64(struct wave *wave, const struct kernel_input *input)
{
	return input->sets->count <= 3 * GROUP ? run(wave, input, 3) : run(wave, input, 4);
}

#endif
