/* Which cells touch. A thread keeps the table of its last shape, as the next is mostly the same. */
#ifndef GAME_GRID_H
#define GAME_GRID_H

#include "game/board.h"
#include "game/rules.h"

/* Directions d and DIRECTIONS - 1 - d are opposite. */
enum { DIRECTIONS = 8, GRID_SMALL_CELLS = 64 };

struct grid {
	uint32_t rows, columns, cells;
	enum moves moves;
	bool wrap;
	/* A cell's neighbour in each direction; where there is none, `cells`. */
	uint32_t (*around)[DIRECTIONS];
	uint32_t capacity;
	uint64_t touching[GRID_SMALL_CELLS]; /* the same as sets, on a small grid */
};

bool grid_prepare(
    struct grid *grid, const struct board *board, const struct rules *rules, struct work *work);
void grid_free(struct grid *grid);

#endif
