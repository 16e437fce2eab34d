/* How one tile is written: "E", "?", ".", "[TH]", "[A|B]", "[RE-]", "[EN:8:2W]". */
#ifndef GAME_NOTATION_TILE_H
#define GAME_NOTATION_TILE_H

#include "game/board.h"
#include "proto/util/buffer.h"

/* Takes a letter, a sign, or a tile in brackets. A Q is left as it is. */
const struct tile *tile_read(struct text *rest, struct folding folding, struct work *work);
void tile_write(const struct tile *tile, struct buffer *out);

/* Gives the tile a multiplier, such as "2L" or "TW", if the text is one and it has none of that
 * kind. */
bool tile_read_multiplier(struct tile *tile, struct text text);

/* Fails, with the error of a tile that has too many letters. */
bool tile_refuse_long(struct text source, struct work *work);

#endif
