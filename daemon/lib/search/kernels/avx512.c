/*
 * The wavefront kernel for AVX-512: sixteen paths in a vector, one array for each of their fields.
 * The property tests also build this file against SIMDe, so that every machine checks it.
 */
#include "search/kernels/lanes.h"

#if defined(__x86_64__) || defined(KERNEL_EMULATED)

#ifndef KERNEL_EMULATED
#include <immintrin.h>
#define TARGET __attribute__((target("popcnt,bmi,bmi2,avx512f,avx512cd,avx512vpopcntdq")))
#endif

enum { LANES = 16, NIBBLES = (SYMBOLS + 3) / 4 };

/* The board, in registers: a permutation is a look-up in one or two of them. */
struct tables {
	/* Four symbols of a node's children -> the vertices that show any. */
	__m512i showing[NIBBLES];
	__m512i smaller[2]; /* vertex -> the symbols below its own */
	__m512i next[2];
	__m512i inner;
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

/*
 * Stores the kept lanes side by side. On Zen 4, the instruction is very slow if it writes to memory
 * itself, so it packs in a register. It merges into its source, because the form that zeroes the
 * other lanes waits for the register's old value.
 */
TARGET ALWAYS_INLINE void
store_packed(uint32_t *to, __mmask16 kept, __m512i values)
{
	_mm512_storeu_si512(to, _mm512_mask_compress_epi32(values, kept, values));
}

TARGET ALWAYS_INLINE __mmask16
first_lanes(size_t count)
{
	return (__mmask16)(bit32(count < LANES ? (uint32_t)count : LANES) - 1);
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
	tables->inner = all((uint32_t)sets->inner);
}

/* The vertices that show any of each node's children. */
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

/* Appends the paths that have a move to the leaving ones, and returns the new count. */
TARGET ALWAYS_INLINE size_t
keep_moving(
    struct lanes *lanes, size_t open, __m512i children, __m512i first, __m512i used, __m512i moves)
{
	const __mmask16 going = _mm512_test_epi32_mask(moves, moves);

	store_packed(lanes->leaving.children + open, going, children);
	store_packed(lanes->leaving.first + open, going, first);
	store_packed(lanes->leaving.used[0] + open, going, used);
	store_packed(lanes->leaving.moves[0] + open, going, moves);
	return open + bits_count_natively(going);
}

/* Looks each path's node up, notes the words, and keeps the paths that can go on. */
TARGET ALWAYS_INLINE bool
arrive(
    struct wave *wave, const struct kernel_input *input, const struct tables *tables, size_t *count)
{
	struct lanes *lanes = wave->memory;
	struct wave_hits *hits = wave->hits;
	const bool keeps_used = input->keeps_used;
	const size_t end = *count;
	size_t open = 0, hit = wave->ends[wave->depth];

	_mm512_storeu_si512(lanes->arriving.node + end, all(TRIE_ROOT));
	lanes_load_nodes(
	    input->nodes, lanes->arriving.node, end, lanes->leaving.children, lanes->leaving.first);
	for (size_t i = 0; i < end; i += LANES) {
		const __m512i children =
		    _mm512_maskz_mov_epi32(first_lanes(end - i), load(lanes->leaving.children + i));
		const __m512i vertex = load(lanes->arriving.vertex + i);
		const __m512i used = load(lanes->arriving.used[0] + i);
		const __m512i inner =
		    _mm512_slli_epi32(_mm512_srlv_epi32(tables->inner, vertex), 31);
		const __mmask16 words =
		    _mm512_test_epi32_mask(_mm512_andnot_si512(inner, children), all(NODE_WORD));
		const __m512i reach = _mm512_andnot_si512(
		    used, _mm512_permutex2var_epi32(tables->next[0], vertex, tables->next[1]));
		store_packed(hits->nodes + hit, words, load(lanes->arriving.node + i));
		if (keeps_used)
			store_packed(hits->used[0] + hit, words, used);
		hit += bits_count_natively(words);
		open = keep_moving(lanes, open, children, load(lanes->leaving.first + i), used,
		    _mm512_and_si512(reach, vertices_showing(tables, children)));
	}
	*count = open;
	return wave_end_level(wave, hit, open);
}

/* Takes one move of each leaving path, and returns how many have more. */
TARGET ALWAYS_INLINE size_t
move_once(struct lanes *lanes, const struct tables *tables, size_t open, size_t arrived)
{
	size_t kept = 0;

	for (size_t i = 0; i < open; i += LANES) {
		const __m512i moves = _mm512_maskz_mov_epi32(
		    first_lanes(open - i), load(lanes->leaving.moves[0] + i));
		const __m512i children = load(lanes->leaving.children + i);
		const __m512i first = load(lanes->leaving.first + i),
		              used = load(lanes->leaving.used[0] + i);
		const __m512i vertex = _mm512_xor_si512(_mm512_lzcnt_epi32(moves), all(31));
		const __m512i taken = _mm512_sllv_epi32(all(1), vertex);
		const __m512i smaller =
		    _mm512_permutex2var_epi32(tables->smaller[0], vertex, tables->smaller[1]);
		_mm512_storeu_si512(lanes->arriving.node + arrived + i,
		    _mm512_add_epi32(
		        first, _mm512_popcnt_epi32(_mm512_and_si512(children, smaller))));
		_mm512_storeu_si512(lanes->arriving.vertex + arrived + i, vertex);
		_mm512_storeu_si512(
		    lanes->arriving.used[0] + arrived + i, _mm512_or_si512(used, taken));
		kept = keep_moving(
		    lanes, kept, children, first, used, _mm512_andnot_si512(taken, moves));
	}
	return kept;
}

TARGET bool
kernel_avx512_32(struct wave *wave, const struct kernel_input *input)
{
	struct tables tables;

	fill_tables(&tables, input->sets);
	for (size_t count = lanes_start(wave, input, false); count > 0;) {
		if (!wave_begin_level(wave, count))
			return false;
		if (!arrive(wave, input, &tables, &count))
			return false;
		size_t open = lanes_sift_choices(wave, input, count, false);
		for (count = 0; open > 0;) {
			const size_t kept = move_once(wave->memory, &tables, open, count);
			count += open;
			open = kept;
		}
		count = lanes_complete(wave, input, count, false);
	}
	return true;
}

#endif
