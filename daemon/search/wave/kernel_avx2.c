/*
 * The wavefront kernel for AVX2: eight paths in a vector, one array for each of their fields.
 * AVX2 cannot pack lanes, count bits or look far, so tables stand in for all three.
 */
#include "search/wave/lanes.h"

#ifdef __x86_64__

#include <immintrin.h>

#define TARGET __attribute__((target("popcnt,bmi,bmi2,avx2")))

enum { LANES = 8, TRIPLES = SYMBOLS / 3 };

/* The board, in vectors. Those by vertex are indexed by slot_of() it. */
struct tables {
	__m256i
	    showing[TRIPLES]; /* three symbols of a node's children -> the vertices that show any */
	__m256i shifts[2];    /* vertex -> what leaves only the symbols below its own, in bytes */
	__m256i next[4];
	__m256i tails;
};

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

TARGET ALWAYS_INLINE __m256i
packing(uint32_t lanes)
{
	return _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)&packings[lanes]));
}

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
first_lanes(uint32_t count)
{
	return _bzhi_u32(0xFF, count < LANES ? count : LANES);
}

/* The second where that bit of the index is set, and else the first. */
TARGET ALWAYS_INLINE __m256i
choose_by_bit(__m256i first, __m256i second, __m256i index, int which)
{
	return _mm256_castps_si256(
	    _mm256_blendv_ps(_mm256_castsi256_ps(first), _mm256_castsi256_ps(second),
	        _mm256_castsi256_ps(_mm256_slli_epi32(index, 31 - which))));
}

/* A lone bit, made a float, has its number plus 127 for an exponent; we keep that modulo 32. */
TARGET ALWAYS_INLINE __m256i
slot_of(__m256i lone_bits)
{
	return _mm256_srli_epi32(_mm256_castps_si256(_mm256_cvtepi32_ps(lone_bits)), 23);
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

TARGET ALWAYS_INLINE void
fill_tables(struct tables *tables, const struct vertex_sets *sets, const uint32_t slots)
{
	const __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
	uint32_t next[32] = { 0 };
	uint8_t shifts[32] = { 0 };

	for (uint32_t vertex = 0; vertex < sets->count; vertex++) {
		next[(vertex + 127) % slots] = (uint32_t)sets->next[vertex];
		shifts[(vertex + 127) % slots] = (uint8_t)(32 - sets->symbol[vertex]);
	}
#pragma GCC unroll 9
	for (uint32_t triple = 0; triple < TRIPLES; triple++) {
		__m256i table = all(0);
#pragma GCC unroll 3
		for (uint32_t b = 0; b < 3; b++)
			table |= _mm256_andnot_si256(is_zero(lanes & all(bit32(b))),
			    all((uint32_t)sets->showing[3 * triple + b]));
		tables->showing[triple] = table;
	}
	for (size_t part = 0; part < slots / LANES; part++)
		tables->next[part] = load(next + part * LANES);
	for (size_t part = 0; part < slots / 16; part++)
		tables->shifts[part] = _mm256_broadcastsi128_si256(
		    _mm_loadu_si128((const void *)(shifts + part * 16)));
	tables->tails = all((uint32_t)sets->tails);
}

TARGET ALWAYS_INLINE __m256i
vertices_showing(const struct tables *tables, __m256i children)
{
	__m256i vertices = all(0);

#pragma GCC unroll 9
	for (int triple = 0; triple < TRIPLES; triple++)
		vertices |=
		    permute(tables->showing[triple], _mm256_srli_epi32(children, 3 * triple));
	return vertices;
}

TARGET ALWAYS_INLINE __m256i
next_of(const struct tables *tables, __m256i slot, const uint32_t slots)
{
	const __m256i low =
	    choose_by_bit(permute(tables->next[0], slot), permute(tables->next[1], slot), slot, 3);

	if (slots == 16)
		return low;
	return choose_by_bit(low,
	    choose_by_bit(permute(tables->next[2], slot), permute(tables->next[3], slot), slot, 3),
	    slot, 4);
}

TARGET ALWAYS_INLINE __m256i
shift_of(const struct tables *tables, __m256i slot, const uint32_t slots)
{
	const __m256i index = (slot & all(15)) | all(0x80808000); /* a set top bit looks up 0 */
	const __m256i low = _mm256_shuffle_epi8(tables->shifts[0], index);

	return slots == 16
	    ? low
	    : choose_by_bit(low, _mm256_shuffle_epi8(tables->shifts[1], index), slot, 4);
}

TARGET ALWAYS_INLINE __m256i
node_everywhere(const struct node *node)
{
	return _mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)node));
}

/* Plain loads and blends: the gather instruction is slower on most processors with only AVX2. */
TARGET ALWAYS_INLINE __m256
load_four(const struct node *nodes, const uint32_t *index)
{
	const __m256i low = _mm256_blend_epi32(
	    node_everywhere(&nodes[index[0]]), node_everywhere(&nodes[index[1]]), 0x0C);
	const __m256i high = _mm256_blend_epi32(
	    node_everywhere(&nodes[index[4]]), node_everywhere(&nodes[index[5]]), 0xC0);

	return _mm256_castsi256_ps(_mm256_blend_epi32(low, high, 0xF0));
}

/* Appends the paths that have a move to the leaving ones, and returns the new count. */
TARGET ALWAYS_INLINE uint32_t
keep_moving(struct lanes *lanes, uint32_t open, uint32_t live, __m256i children, __m256i first,
    __m256i used, __m256i moves)
{
	const uint32_t going = live & ~lanes_with_sign(is_zero(moves));
	const __m256i order = packing(going);

	store(lanes->leaving.children + open, permute(children, order));
	store(lanes->leaving.first + open, permute(first, order));
	store(lanes->leaving.used + open, permute(used, order));
	store(lanes->leaving.moves + open, permute(moves, order));
	return open + bits_count(going);
}

/* Looks each path's node up, notes the words, and returns how many paths can go on. */
TARGET ALWAYS_INLINE uint32_t
arrive(struct lanes *lanes, const struct tables *tables, const struct node *nodes, uint32_t count,
    uint32_t **hits)
{
	uint32_t open = 0;

	store(lanes->arriving.node + count, all(TRIE_ROOT));
	for (uint32_t i = 0; i < count; i += LANES) {
		const __m256 a = load_four(nodes, lanes->arriving.node + i),
		             b = load_four(nodes, lanes->arriving.node + i + 2);
		const __m256i children = _mm256_castps_si256(_mm256_shuffle_ps(a, b, 0x88));
		const __m256i first = _mm256_castps_si256(_mm256_shuffle_ps(a, b, 0xDD));
		const __m256i reach = load(lanes->arriving.reach + i);
		const uint32_t words = lanes_with_sign(children & is_zero(reach & tables->tails));
		const __m256i moves = reach & vertices_showing(tables, children);
		const __m256i used = load(lanes->arriving.used + i),
		              node = load(lanes->arriving.node + i);
		open =
		    keep_moving(lanes, open, first_lanes(count - i), children, first, used, moves);
		store(*hits, permute(node, packing(words)));
		*hits += bits_count(words);
	}
	return open;
}

/*
 * Takes each leaving path's first move, and queues it again if it has more. Returns the moves
 * taken.
 */
TARGET ALWAYS_INLINE uint32_t
move(struct lanes *lanes, const struct tables *tables, uint32_t open, const uint32_t slots)
{
	for (uint32_t i = 0; i < open;) {
		const uint32_t live = first_lanes(open - i);
		const __m256i moves = load(lanes->leaving.moves + i),
		              children = load(lanes->leaving.children + i);
		const __m256i first = load(lanes->leaving.first + i),
		              used = load(lanes->leaving.used + i);
		const __m256i taken = moves & _mm256_sub_epi32(all(0), moves),
		              slot = slot_of(taken);
		const __m256i rank =
		    count_bits(_mm256_sllv_epi32(children, shift_of(tables, slot, slots)));
		store(lanes->arriving.node + i, _mm256_add_epi32(first, rank));
		store(lanes->arriving.used + i, used | taken);
		store(lanes->arriving.reach + i,
		    _mm256_andnot_si256(used, next_of(tables, slot, slots)));
		i += bits_count(live);
		open = keep_moving(lanes, open, live, children, first, used, moves ^ taken);
	}
	return open;
}

TARGET ALWAYS_INLINE bool
run(struct wave *wave, const struct node *nodes, const struct vertex_sets *sets,
    const uint32_t slots)
{
	struct lanes *lanes = wave->memory;
	uint32_t *hits = wave->hits;
	struct tables tables;

	fill_tables(&tables, sets, slots);
	for (uint32_t count = lanes_start(lanes, sets, nodes); count > 0;) {
		const uint32_t open = arrive(lanes, &tables, nodes, count, &hits);
		if (!wave_end_level(wave, hits, count, open))
			return false;
		count = move(lanes, &tables, open, slots);
	}
	return true;
}

/* Sixteen vertices need half of the look-ups. */
TARGET bool
kernel_avx2_32(struct wave *wave, const struct node *nodes, const struct vertex_sets *sets)
{
	return sets->count <= 16 ? run(wave, nodes, sets, 16) : run(wave, nodes, sets, 32);
}

#endif
