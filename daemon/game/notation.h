/*
 * Reads a board as people type it, and writes it in the canonical form: the one spelling that
 * replies use, which reads back as the same board under any rules.
 */
#ifndef GAME_NOTATION_H
#define GAME_NOTATION_H

#include "game/notation_tile.h"

/* What a board's text does not say for itself. */
struct notation_options {
	struct folding folding;
	bool bare_q_is_qu;
};

bool board_read(
    struct board *board, struct text text, struct notation_options notation, struct work *work);
void board_write(const struct board *board, struct buffer *out);

/* The tile that a letter written without brackets stands for. */
static inline const struct tile *
tile_of_bare_letter(const struct tile *tile, struct notation_options notation)
{
	return tile == &tiles_a_to_z['Q' - 'A'] && notation.bare_q_is_qu ? &tile_qu : tile;
}

#endif
