/*
 * The windowed engine's kernel for AVX2. It has the wavefront's lanes, with other meanings:
 * - A path's *place* is its cell, above 16 bits for its moves, which are directions. That stands
 * for the vertex of an arriving path, and for the moves of a leaving one.
 * - Its *history* stands for the used set: a byte for each of its last eight cells, which is
 *   16 x rows + columns from where it is now. A path that meets itself dies on arrival.
 */
#include "search/wave/kernel_windowed.h"
#include "search/wave/lanes.h"

#ifdef __x86_64__

#include "search/wave/avx2.h"

enum { CELL_SHIFT = 16, HISTORY_CELLS = 8 };

/* Eight rows and columns away, so it leaves the history before a path can come to it. */
#define NO_HISTORY UINT32_C(0x88888888)

/* By direction. */
struct tables {
	__m256i places; /* what to add to the cell; and every move but straight back */
	__m256i drifts; /* what to add to each byte of the history */
};

struct paths {
	__m256i children, first, place, history[2];
};

TARGET ALWAYS_INLINE struct tables
make_tables(uint32_t columns)
{
	uint32_t places[DIRECTIONS], drifts[DIRECTIONS];

	FOR_UNROLLED (d, DIRECTIONS) {
		const uint32_t in_square = (uint32_t)d + (d >= DIRECTIONS / 2);
		const uint32_t down = in_square / 3 - 1, right = in_square % 3 - 1;
		places[d] = (down * columns + right) << CELL_SHIFT |
		    (ALL_DIRECTIONS ^ bit32(DIRECTIONS - 1 - (uint32_t)d));
		drifts[d] = (-(16 * down + right) & 0xFF) * 0x01010101;
	}
	return (struct tables){ load(places), load(drifts) };
}

/* The cell of a place, read by itself from memory. */
ALWAYS_INLINE size_t
cell_at(const uint32_t *place)
{
	uint16_t cell;

	memcpy(&cell, (const char *)place + CELL_SHIFT / 8, sizeof(cell));
	return cell;
}

/* For four paths: their first four directions in one half of the vector, and the rest in the other.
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
keep_moving(struct lanes *lanes, size_t open, const struct paths *paths, uint32_t live)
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

TARGET ALWAYS_INLINE struct paths
load_paths(
    struct lanes *lanes, const uint32_t *places, uint32_t (*history)[WAVE_CAPACITY], size_t at)
{
	return (struct paths){ load(lanes->leaving.children + at), load(lanes->leaving.first + at),
		load(places + at), { load(history[0] + at), load(history[1] + at) } };
}

TARGET ALWAYS_INLINE bool
arrive(struct wave *wave, const struct windowed_board *board, size_t *count)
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
		const struct paths paths = load_paths(lanes, places, lanes->arriving.used, i);
		const uint32_t words = lanes_with_sign(paths.children);
		const __m256i order = packing(words);
		store(hits->nodes + hit, permute(load(lanes->arriving.node + i), order));
		store(hits->used[0] + hit,
		    permute(_mm256_srli_epi32(paths.place, CELL_SHIFT), order));
		hit += bits_count_natively(words);
		open = keep_moving(lanes, open, &paths, ALL_LANES);
	}
	*count = open;
	return wave_end_level(wave, hit, open);
}

/*
 * Takes each path's first move, and queues it again if it has more. An arriving path is left with
 * its parent's `first` and `children`, in its node and in spare lanes.
 */
TARGET ALWAYS_INLINE size_t
move(struct lanes *lanes, struct tables tables, size_t open)
{
	for (size_t i = 0; i < open;) {
		struct paths paths =
		    load_paths(lanes, lanes->leaving.moves[0], lanes->leaving.used, i);
		const uint32_t live = first_lanes(open - i);
		const __m256i taken = lowest_bit(paths.place), direction = number_of_bit(taken);
		const __m256i drift = permute(tables.drifts, direction);
		store(lanes->arriving.node + i, paths.first);
		store(lanes->leaving.moves[1] + i, paths.children);
		store(lanes->arriving.vertex + i,
		    _mm256_add_epi32(paths.place & all(UINT32_MAX << CELL_SHIFT),
		        permute(tables.places, direction)));
		store(lanes->arriving.used[0] + i,
		    _mm256_add_epi8(_mm256_slli_epi32(paths.history[0], 8), drift));
		store(lanes->arriving.used[1] + i,
		    _mm256_add_epi8(_mm256_slli_epi32(paths.history[1], 8) |
		            _mm256_srli_epi32(paths.history[0], 24),
		        drift));
		paths.place ^= taken;
		i += bits_count_natively(live);
		open = keep_moving(lanes, open, &paths, live);
	}
	return open;
}

/* A dead path is at the root, where it spells no word, and it has no moves. */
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
run(struct wave *wave, const struct windowed_board *board, uint32_t from, uint32_t to)
{
	const struct tables tables = make_tables(board->columns);
	struct lanes *lanes = wave->memory;
	size_t count = 0;

	for (uint32_t cell = from; cell < to; cell++) {
		lanes->arriving.vertex[count] = cell << CELL_SHIFT | ALL_DIRECTIONS;
		lanes->arriving.used[0][count] = lanes->arriving.used[1][count] = NO_HISTORY;
		count += windowed_start(board, cell, &lanes->arriving.node[count]);
	}
	while (count > 0 && wave->depth < board->steps_most) {
		if (!wave_begin_level(wave, count) || !arrive(wave, board, &count))
			return false;
		count = move(lanes, tables, count);
		descend(lanes, board, count);
	}
	return true;
}

const struct windowed_kernel kernel_avx2_windowed = { run, HISTORY_CELLS + 1 };

#endif
