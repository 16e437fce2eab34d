/*
 * Boards and tiles as text. Reading accepts the many ways in which people type a board. Writing
 * gives the canonical form, which replies use, and which reads as the same board under any rules.
 *
 * A tile is written as "E", "?", ".", "[TH]", "[A|B]", "[RE-]" or "[EN:8:2W]". A bare letter is one
 * that has no brackets.
 */
#ifndef GAME_NOTATION_H
#define GAME_NOTATION_H

#include "game/board.h"
#include "proto/buffer.h"

/* What the reader must know besides the text. */
struct notation_options {
	struct folding folding;
	bool bare_q_is_qu;
};

bool board_read(
    struct board *board, struct text text, struct notation_options notation, struct work *work);
void board_write(const struct board *board, struct buffer *out);

/* Reads "4x5" as rows and columns. A side too large to hold reads as UINT64_MAX. */
bool board_read_size(struct text text, uint64_t *rows, uint64_t *columns);

/*
 * Takes one tile off the front of `rest`, which must not be empty. Returns NULL on failure. A bare
 * Q stays a Q: see tile_of_bare_letter().
 */
const struct tile *tile_read(struct text *rest, struct folding folding, struct work *work);
void tile_write(const struct tile *tile, struct buffer *out);

/*
 * Gives the tile a multiplier, such as "2L" or "TW". Returns false if the text is not a multiplier,
 * or if the tile already has one of that kind.
 */
bool tile_read_multiplier(struct tile *tile, struct text text);

/* Turns a bare Q into QU, if the rules say so. Any other tile, [Q] too, is returned as it is. */
static inline const struct tile *
tile_of_bare_letter(const struct tile *tile, struct notation_options notation)
{
	return tile == &tiles_a_to_z['Q' - 'A'] && notation.bare_q_is_qu ? &tile_qu : tile;
}

#endif
