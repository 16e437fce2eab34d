/* The protocol's fixed limits. */
#ifndef PROTO_BOUNDS_H
#define PROTO_BOUNDS_H

#include <stdint.h>

enum {
	PROTOCOL_VERSION = 1,
	REQUEST_BYTES_MAX = 1 << 20,
	BOARD_SIDE_MAX = 256,
	BOARD_CELLS_MAX = BOARD_SIDE_MAX * BOARD_SIDE_MAX,
	WORD_LETTERS_MAX = 255,
	WORD_BYTES_MAX = 4 * WORD_LETTERS_MAX,
	TILE_LETTERS_MAX = 8,
	PLANTED_MAX = 1000,    /* the words of with= */
	BEST_LIMIT_MAX = 1000, /* the boards of BEST limit= */
	SEED_BYTES_MAX = 64,
	NAME_BYTES_MAX = 64,
};

/* The largest run of integers that a JSON reader with doubles keeps exact. */
#define SCORE_MAX (UINT64_C(1) << 53)

/* The most parts that a proof can be cut into. */
#define PARTS_MAX SCORE_MAX

#endif
