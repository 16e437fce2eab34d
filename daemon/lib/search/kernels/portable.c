/* The portable kernel, for both engines: plain C that any processor runs. */
#include "search/kernels/kernel.h"

/* ---- The wavefront engine ---- */

/*
 * portable_body.h is built twice, for sets of 32 and of 64 vertices. A path has a pair of sets. The
 * speed is bound by stores, so a pair of 32 is kept in one word.
 */

/* A node's children are looked up in three parts: two bytes, and the rest. */
enum { LOW_SYMBOLS = 8, HIGH_SYMBOLS = SYMBOLS - 2 * LOW_SYMBOLS };

/* As one word, a node is moved by one instruction. */
ALWAYS_INLINE uint64_t
pack_node(const struct node *node)
{
	return node->children | (uint64_t)node->first << 32;
}

ALWAYS_INLINE struct node
unpack_node(uint64_t word)
{
	return (struct node){ (uint32_t)word, (uint32_t)(word >> 32) };
}

#define SET uint32_t
#define PAIR uint64_t
#define PAIR_OF(first, second) ((SET)(first) | (PAIR)(second) << 32)
#define FIRST(pair) ((SET)(pair))
#define SECOND(pair) ((SET)((pair) >> 32))
#define BOTH_AND(pair, set) ((pair) & ((set) | (PAIR)(set) << 32))
#define FIRST_WITHOUT(pair, set) ((pair) & ~(PAIR)(set))
#define WITHOUT_LOWEST(pair) ((pair) & ((pair)-1))
#define GET(a, i) ((a)[0][i])
#define PUT(a, i, pair) ((a)[0][i] = (pair))
#define SIZED(name) name##_32
#include "search/kernels/portable_body.h"

struct wide_pair {
	uint64_t first, second;
};

#define SET uint64_t
#define PAIR struct wide_pair
#define PAIR_OF(first, second) ((PAIR){ first, second })
#define FIRST(pair) ((pair).first)
#define SECOND(pair) ((pair).second)
#define BOTH_AND(pair, set) PAIR_OF(FIRST(pair) & (set), SECOND(pair) & (set))
#define FIRST_WITHOUT(pair, set) PAIR_OF(FIRST(pair) & ~(set), SECOND(pair))
#define WITHOUT_LOWEST(pair) PAIR_OF(FIRST(pair) & (FIRST(pair) - 1), SECOND(pair))
#define GET(a, i) PAIR_OF((a)[0][i], (a)[1][i])
#define PUT(a, i, pair) ((a)[0][i] = FIRST(pair), (a)[1][i] = SECOND(pair))
#define SIZED(name) name##_64
#include "search/kernels/portable_body.h"

#define BUILD(build, size, target) \
	target bool kernel_##build##_##size(struct wave *wave, const struct kernel_input *input) \
	{ \
		return run_##size(wave, input); \
	}
#define BUILD_BOTH(build, target) BUILD(build, 32, target) BUILD(build, 64, target)

EACH_PORTABLE_BUILD(BUILD_BOTH)

/* ---- The windowed engine ---- */

/*
 * A path's window is 8 rows of 8 bits, with a bit for each nearby cell that it has used. Its own
 * cell is at row 3, column 3. It forgets a cell only four steps away, and needs four more to land
 * on it again. A move is a direction, named by its bit in the rows and columns from 2 on: 0 is up
 * and to the left.
 */
enum { WINDOW_CENTRE = 27, WINDOW_CORNER = 18, MOVE_STAY = 9, MOVE_NAMES = 19, EXACT_STEPS = 8 };

struct arriving {
	uint32_t node, cell;
	uint64_t window;
};

struct leaving {
	struct node node;
	uint64_t window;
	uint32_t cell, moves;
};

struct windowed_paths {
	struct arriving arriving[WAVE_CAPACITY];
	struct leaving leaving[WAVE_CAPACITY];
	uint32_t offsets[MOVE_NAMES]; /* by move: what to add to a cell's number */
};
_Static_assert(sizeof(struct windowed_paths) <= WAVE_MEMORY, "raise WAVE_MEMORY");

/* Every x86-64 and arm64 has vectors of this size. */
typedef uint32_t quad __attribute__((vector_size(16), aligned(4), may_alias));

#define TOP_ROW UINT64_C(0xFF)
#define LEFT_COLUMN UINT64_C(0x0101010101010101)
#define BOTTOM_ROW (TOP_ROW << 56)
#define RIGHT_COLUMN (LEFT_COLUMN << 7)

/* A window is rotated as its path moves. By move, this masks off what came round the edges. */
static const uint64_t kept[MOVE_NAMES] = {
	[0] = ~(TOP_ROW | LEFT_COLUMN),
	[1] = ~TOP_ROW,
	[2] = ~(TOP_ROW | RIGHT_COLUMN),
	[8] = ~LEFT_COLUMN,
	[10] = ~RIGHT_COLUMN,
	[16] = ~(BOTTOM_ROW | LEFT_COLUMN),
	[17] = ~BOTTOM_ROW,
	[18] = ~(BOTTOM_ROW | RIGHT_COLUMN),
};

/* The moves onto neighbours that show one of the node's children. */
ALWAYS_INLINE uint32_t
moves_showing(const uint32_t *entries, uint32_t children)
{
	const quad before = { 1 << 0, 1 << 1, 1 << 2, 1 << 8 },
	           after = { 1 << 10, 1 << 16, 1 << 17, 1 << 18 };
	const quad *neighbours = (const quad *)entries;
	quad moves = (before & (quad)((neighbours[0] & children) != 0)) |
	    (after & (quad)((neighbours[1] & children) != 0));

	moves |= (quad){ moves[2], moves[3], moves[0], moves[1] };
	moves |= (quad){ moves[1], moves[0], moves[3], moves[2] };
	return moves[0];
}

ALWAYS_INLINE uint64_t
moved_window(uint64_t window, uint32_t move)
{
	const uint32_t by = (move - MOVE_STAY) % 64;

	return ((window >> by | window << (-by % 64)) & kept[move]) | bit(WINDOW_CENTRE);
}

/* Looks each path's node up, notes the words, and keeps the paths that can go on. */
ALWAYS_INLINE bool
windowed_arrive(struct wave *wave, const struct windowed_board *board, size_t *count)
{
	const struct node *nodes = board->nodes;
	const uint32_t(*entries)[DIRECTIONS] = board->entries;
	struct windowed_paths *paths = wave->memory;
	struct wave_hits *hits = wave->hits;
	struct leaving *out = paths->leaving;
	size_t hit = wave->ends[wave->depth];

	for (const struct arriving *path = paths->arriving, *end = path + *count; path < end;
	     path++) {
		const struct arriving here = *path;
		const struct node node = nodes[here.node];
		const uint32_t moves = moves_showing(entries[here.cell], node.children) &
		    ~(uint32_t)(here.window >> WINDOW_CORNER);
		*out = (struct leaving){ node, here.window, here.cell, moves };
		out += moves != 0;
		hits->nodes[hit] = here.node;
		hits->used[0][hit] = here.cell;
		hit += node.children / NODE_WORD;
	}
	*count = (size_t)(out - paths->leaving);
	return wave_end_level(wave, hit, *count);
}

/*
 * Takes each path's first move, and queues it again if it has more. Returns the new level's size.
 */
ALWAYS_INLINE size_t
windowed_move(struct windowed_paths *paths, const struct windowed_board *board, size_t open)
{
	const struct node *nodes = board->nodes;
	const uint8_t *symbols = board->symbols;
	struct arriving *out = paths->arriving;

	for (struct leaving *path = paths->leaving, *end = path + open; path < end; path++) {
		const struct leaving here = *path;
		const uint32_t taken = bits_lowest(here.moves),
		               rest = here.moves & (here.moves - 1);
		const uint32_t cell = here.cell + paths->offsets[taken], symbol = symbols[cell];
		uint32_t child = kernel_child(here.node, symbol % 32);
		*end = (struct leaving){ here.node, here.window, here.cell, rest };
		end += rest != 0;
		if (__builtin_expect(symbol >= WINDOWED_LONG_TILE, 0)) {
			if (!windowed_finish_tile(board, cell, &child))
				continue;
		}
		__builtin_prefetch(&nodes[child]);
		*out++ = (struct arriving){ child, cell, moved_window(here.window, taken) };
	}
	return (size_t)(out - paths->arriving);
}

ALWAYS_INLINE bool
windowed_kernel_run(
    struct wave *wave, const struct windowed_board *board, uint32_t from, uint32_t to)
{
	struct windowed_paths *paths = wave->memory;
	size_t count = 0;

	for (uint32_t name = 0; name < MOVE_NAMES; name++)
		paths->offsets[name] = (name / 8 - 1) * board->columns + name % 8 - 1;
	for (uint32_t cell = from, node; cell < to; cell++)
		if (windowed_start(board, cell, &node))
			paths->arriving[count++] =
			    (struct arriving){ node, cell, bit(WINDOW_CENTRE) };
	while (count > 0 && wave->depth < board->steps_most) {
		if (!wave_begin_level(wave, count))
			return false;
		if (!windowed_arrive(wave, board, &count))
			return false;
		count = windowed_move(paths, board, count);
	}
	return true;
}

#define BUILD_WINDOWED(build, target) \
	target static bool run_##build( \
	    struct wave *wave, const struct windowed_board *board, uint32_t from, uint32_t to) \
	{ \
		return windowed_kernel_run(wave, board, from, to); \
	} \
	const struct windowed_kernel kernel_##build##_windowed = { run_##build, EXACT_STEPS };

EACH_PORTABLE_BUILD(BUILD_WINDOWED)
