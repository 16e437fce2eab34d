/*
 * The tiles that a proof may lay, sorted into classes, and the words as rows of those tiles. A
 * class is split in two, and each half again, down to single tiles. Tiles that often stand side by
 * side go to different halves, so the first two classes are about the vowels and the consonants.
 */
#ifndef PROVE_TILESET_H
#define PROVE_TILESET_H

#include "make/draft.h"

enum { PROOF_CELLS_MAX = 16, PROOF_TILES_MAX = 255, CLASS_DEPTH_MAX = 24, WEIGHT_MAX = 127 };

/* The tiles with the indexes from `from` up to `to`. */
struct tile_class {
	uint32_t from, to;
	const struct tile_class *halves; /* two; or NULL if it is a single tile */
};

struct classed_tile {
	const struct tile *tile;
	uint32_t order;  /* its place by the code points of its notation */
	uint32_t halves; /* bit n says which half it is in, at depth n */
};

/* One way to spell a word. */
struct tiling {
	uint8_t tiles[PROOF_CELLS_MAX];
	uint8_t length;
	uint8_t weight; /* the word's value in units, rounded up */
};

struct tileset {
	struct classed_tile tiles[PROOF_TILES_MAX];
	struct tile_class all;
	struct tiling *tilings;
	size_t tiling_count;
	uint64_t unit;
};

/* Takes the tiles of the draft's bag, and the words that could count on its board. */
bool tileset_fill(struct tileset *set, const struct draft *draft, enum goal_kind goal,
    const struct evaluator *evaluator);

static inline uint32_t
class_size(const struct tile_class *class)
{
	return class->to - class->from;
}

#endif
