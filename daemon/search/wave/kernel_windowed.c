/*
 * One level of the windowed engine: the portable kernel's two passes, with directions in place of
 * vertices.
 */
#include "search/wave/kernel_windowed.h"

/* Every x86-64 and arm64 has vectors of this size. */
typedef uint32_t quad __attribute__((vector_size(16), aligned(4), may_alias));

#define TOP_ROW UINT64_C(0xFF)
#define LEFT_COLUMN UINT64_C(0x0101010101010101)
#define BOTTOM_ROW (TOP_ROW << 56)
#define RIGHT_COLUMN (LEFT_COLUMN << 7)

/* A window is rotated as its path moves. By move, this is all but what came round the edges. */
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

ALWAYS_INLINE struct windowed_leaving *
arrive(struct windowed_paths *paths, const struct windowed_board *board)
{
	const struct node *nodes = board->nodes;
	const uint32_t(*entries)[DIRECTIONS] = board->entries;
	struct windowed_leaving *out = paths->leaving;
	struct windowed_hit *hit = paths->hits;

	for (const struct windowed_arriving *path = paths->arriving, *end = path + paths->count;
	     path < end; path++) {
		const struct windowed_arriving here = *path;
		const struct node node = nodes[here.node];
		const uint32_t moves = moves_showing(entries[here.cell], node.children) &
		    ~(uint32_t)(here.window >> WINDOW_CORNER);
		*out = (struct windowed_leaving){ node, here.window, here.cell, moves };
		out += moves != 0;
		*hit = (struct windowed_hit){ here.node, here.cell };
		hit += node.children / NODE_WORD;
	}
	paths->hit_count = (size_t)(hit - paths->hits);
	return out;
}

ALWAYS_INLINE void
move(struct windowed_paths *paths, const struct windowed_board *board, struct windowed_leaving *end)
{
	const struct node *nodes = board->nodes;
	const uint8_t *symbols = board->symbols;
	struct windowed_arriving *out = paths->arriving;

	for (const struct windowed_leaving *path = paths->leaving; path < end; path++) {
		const struct windowed_leaving here = *path;
		const uint32_t taken = bits_lowest(here.moves),
		               rest = here.moves & (here.moves - 1);
		const uint32_t cell = here.cell + board->offsets[taken], symbol = symbols[cell];
		uint32_t child = node_child(here.node, symbol % 32);
		*end = (struct windowed_leaving){ here.node, here.window, here.cell, rest };
		end += rest != 0;
		if (__builtin_expect(symbol >= WINDOWED_LONG_TILE, 0) &&
		    !windowed_finish_tile(board, cell, &child))
			continue;
		__builtin_prefetch(&nodes[child]);
		*out++ =
		    (struct windowed_arriving){ child, cell, moved_window(here.window, taken) };
	}
	paths->count = (size_t)(out - paths->arriving);
}

#define BUILD(build, target) \
	target bool kernel_##build##_windowed( \
	    struct windowed_paths *paths, const struct windowed_board *board) \
	{ \
		struct windowed_leaving *end = arrive(paths, board); \
\
		if (end - paths->leaving > WAVE_OPEN_MAX) \
			return false; \
		move(paths, board, end); \
		return true; \
	}

EACH_PORTABLE_BUILD(BUILD)
