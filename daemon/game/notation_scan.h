/* The first step in reading a board: its tiles as written, and what stands between them. */
#ifndef GAME_NOTATION_SCAN_H
#define GAME_NOTATION_SCAN_H

#include "game/notation_tile.h"

struct written_tile {
	const struct tile *tile;
	struct text source;
	bool is_letter;    /* written without brackets */
	bool begins_token; /* after a space, a comma or a row's end */
	bool begins_row;
};

struct scan {
	struct written_tile *tiles;
	size_t count;
	bool has_row_ends;
	bool capitals_but_qu;   /* no small letter but the u of "Qu" */
	uint64_t rows, columns; /* from a leading RxC; else 0 */
};

bool notation_scan(struct scan *scan, struct text text, struct folding folding, struct work *work);

/* Reads "4x5" as rows and columns. A side too large to hold reads as UINT64_MAX. */
bool board_read_size(struct text text, uint64_t *rows, uint64_t *columns);

/* Whether the written tile is a letter U that directly follows a letter Q. */
bool notation_ends_qu(const struct scan *scan, size_t index);

#endif
