/* Boards as people type them, and their canonical form. */
#ifndef GAME_NOTATION_H
#define GAME_NOTATION_H

#include "game/board.h"
#include "proto/util/buffer.h"

/* What a board's text does not say for itself. */
struct notation_options {
	struct folding folding;
	bool bare_q_is_qu;
};

bool board_read(
    struct board *board, struct text text, struct notation_options notation, struct work *work);
void board_write(const struct board *board, struct buffer *out);

/* Reads "4x5" as rows and columns. A side too large to hold reads as UINT64_MAX. */
bool board_read_size(struct text text, uint64_t *rows, uint64_t *columns);

/* Takes a letter, a sign, or a tile in brackets. A Q is left as it is. */
const struct tile *tile_read(struct text *rest, struct folding folding, struct work *work);
void tile_write(const struct tile *tile, struct buffer *out);
bool tile_refuse_long(struct text source, struct work *work);

/* The tile that a letter written without brackets stands for. */
static inline const struct tile *
tile_of_bare_letter(const struct tile *tile, struct notation_options notation)
{
	return tile == &tiles_a_to_z['Q' - 'A'] && notation.bare_q_is_qu ? &tile_qu : tile;
}

#endif
