/*
 * The wavefront kernel for AVX-512: sixteen paths in a vector, one array for each of their fields.
 * The property tests also build this file against SIMDe, so that every machine checks it.
 */
#include "search/wave/lanes.h"

#if defined(__x86_64__) || defined(KERNEL_EMULATED)

#ifndef __OPTIMIZE__
#pragma GCC diagnostic ignored "-Wsign-conversion" /* in GCC's own macros for the gathers */
#endif

#ifndef KERNEL_EMULATED
#include <immintrin.h>
#define TARGET __attribute__((target("popcnt,bmi,bmi2,avx512f,avx512cd,avx512vpopcntdq")))
#endif

enum { LANES = 16, NIBBLES = (SYMBOLS + 3) / 4 };

/* The board, in registers: a permutation is a look-up in one or two of them. */
struct tables {
	__m512i
	    showing[NIBBLES]; /* four symbols of a node's children -> the vertices that show any */
	__m512i smaller[2];   /* vertex -> the symbols below its own */
	__m512i next[2];
	__m512i tails;
};

TARGET ALWAYS_INLINE __m512i
all(uint32_t value)
{
	return _mm512_set1_epi32((int)value);
}

TARGET ALWAYS_INLINE __m512i
load(const uint32_t *from)
{
	return _mm512_loadu_si512(from);
}

/* In a register, then stored: the instruction's own form for memory is very slow on Zen 4. */
TARGET ALWAYS_INLINE void
store_packed(uint32_t *to, __mmask16 kept, __m512i values)
{
	_mm512_storeu_si512(to, _mm512_maskz_compress_epi32(kept, values));
}

TARGET ALWAYS_INLINE __mmask16
first_lanes(uint32_t count)
{
	return (__mmask16)(bit32(count < LANES ? count : LANES) - 1);
}

TARGET ALWAYS_INLINE void
fill_tables(struct tables *tables, const struct vertex_sets *sets)
{
	static const __mmask16 with_bit[4] = { 0xAAAA, 0xCCCC, 0xF0F0, 0xFF00 };
	uint32_t smaller[2 * LANES] = { 0 }, next[2 * LANES] = { 0 };

#pragma GCC unroll 7
	for (uint32_t nibble = 0; nibble < NIBBLES; nibble++) {
		__m512i table = all(0);
#pragma GCC unroll 4
		for (uint32_t b = 0; b < 4; b++)
			if (4 * nibble + b < SYMBOLS)
				table = _mm512_mask_or_epi32(table, with_bit[b], table,
				    all((uint32_t)sets->showing[4 * nibble + b]));
		tables->showing[nibble] = table;
	}
	for (uint32_t vertex = 0; vertex < sets->count; vertex++) {
		smaller[vertex] = bit32(sets->symbol[vertex]) - 1;
		next[vertex] = (uint32_t)sets->next[vertex];
	}
	for (size_t half = 0; half < 2; half++) {
		tables->smaller[half] = load(smaller + half * LANES);
		tables->next[half] = load(next + half * LANES);
	}
	tables->tails = all((uint32_t)sets->tails);
}

TARGET ALWAYS_INLINE __m512i
vertices_showing(const struct tables *tables, __m512i children)
{
	__m512i vertices = all(0);

#pragma GCC unroll 7
	for (uint32_t nibble = 0; nibble < NIBBLES; nibble++)
		vertices = _mm512_or_si512(vertices,
		    _mm512_permutexvar_epi32(
		        _mm512_srli_epi32(children, 4 * nibble), tables->showing[nibble]));
	return vertices;
}

/* Two gathers of whole nodes load half as often as one gather for each field. */
TARGET ALWAYS_INLINE void
gather_nodes(
    const struct node *nodes, __m512i index, __mmask16 live, __m512i *children, __m512i *first)
{
	const __m512i even =
	    _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
	const __m512i low = _mm512_mask_i32gather_epi64(
	    all(0), (__mmask8)live, _mm512_castsi512_si256(index), nodes, sizeof(*nodes));
	const __m512i high = _mm512_mask_i32gather_epi64(all(0), (__mmask8)(live >> 8),
	    _mm512_extracti64x4_epi64(index, 1), nodes, sizeof(*nodes));

	*children = _mm512_permutex2var_epi32(low, even, high);
	*first = _mm512_permutex2var_epi32(low, _mm512_add_epi32(even, all(1)), high);
}

/* Appends the paths that have a move to the leaving ones, and returns the new count. */
TARGET ALWAYS_INLINE uint32_t
keep_moving(struct lanes *lanes, uint32_t open, __m512i children, __m512i first, __m512i used,
    __m512i moves)
{
	const __mmask16 going = _mm512_test_epi32_mask(moves, moves);

	store_packed(lanes->leaving.children + open, going, children);
	store_packed(lanes->leaving.first + open, going, first);
	store_packed(lanes->leaving.used + open, going, used);
	store_packed(lanes->leaving.moves + open, going, moves);
	return open + bits_count(going);
}

/* Looks each path's node up, notes the words, and returns how many paths can go on. */
TARGET ALWAYS_INLINE uint32_t
arrive(struct lanes *lanes, const struct tables *tables, const struct node *nodes, uint32_t count,
    uint32_t **hits)
{
	uint32_t open = 0;

	for (uint32_t i = 0; i < count; i += LANES) {
		const __m512i node = load(lanes->arriving.node + i),
		              reach = load(lanes->arriving.reach + i);
		__m512i children, first;
		gather_nodes(nodes, node, first_lanes(count - i), &children, &first);
		const __mmask16 words = _mm512_mask_test_epi32_mask(
		    _mm512_testn_epi32_mask(reach, tables->tails), children, all(NODE_WORD));
		store_packed(*hits, words, node);
		*hits += bits_count(words);
		open = keep_moving(lanes, open, children, first, load(lanes->arriving.used + i),
		    _mm512_and_si512(reach, vertices_showing(tables, children)));
	}
	return open;
}

/* Takes one move of each leaving path, and returns how many have more. */
TARGET ALWAYS_INLINE uint32_t
move_once(struct lanes *lanes, const struct tables *tables, uint32_t open, uint32_t arrived)
{
	uint32_t kept = 0;

	for (uint32_t i = 0; i < open; i += LANES) {
		const __m512i moves =
		    _mm512_maskz_mov_epi32(first_lanes(open - i), load(lanes->leaving.moves + i));
		const __m512i children = load(lanes->leaving.children + i);
		const __m512i first = load(lanes->leaving.first + i),
		              used = load(lanes->leaving.used + i);
		const __m512i vertex = _mm512_xor_si512(_mm512_lzcnt_epi32(moves), all(31));
		const __m512i taken = _mm512_sllv_epi32(all(1), vertex);
		const __m512i smaller =
		    _mm512_permutex2var_epi32(tables->smaller[0], vertex, tables->smaller[1]);
		const __m512i next =
		    _mm512_permutex2var_epi32(tables->next[0], vertex, tables->next[1]);
		_mm512_storeu_si512(lanes->arriving.node + arrived + i,
		    _mm512_add_epi32(
		        first, _mm512_popcnt_epi32(_mm512_and_si512(children, smaller))));
		_mm512_storeu_si512(
		    lanes->arriving.used + arrived + i, _mm512_or_si512(used, taken));
		_mm512_storeu_si512(
		    lanes->arriving.reach + arrived + i, _mm512_andnot_si512(used, next));
		kept = keep_moving(
		    lanes, kept, children, first, used, _mm512_andnot_si512(taken, moves));
	}
	return kept;
}

TARGET bool
kernel_avx512_32(struct wave *wave, const struct node *nodes, const struct vertex_sets *sets)
{
	struct lanes *lanes = wave->memory;
	uint32_t *hits = wave->hits;
	struct tables tables;

	fill_tables(&tables, sets);
	uint32_t count = lanes_start(lanes, sets, nodes);
	while (count > 0) {
		uint32_t open = arrive(lanes, &tables, nodes, count, &hits);
		if (!wave_end_level(wave, hits, count, open))
			return false;
		for (count = 0; open > 0;) {
			const uint32_t kept = move_once(lanes, &tables, open, count);
			count += open;
			open = kept;
		}
	}
	return true;
}

#endif
