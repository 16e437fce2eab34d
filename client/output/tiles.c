#include "client/output/tiles.h"

#include <stdlib.h>

#include "client/output/output.h"
#include "proto/picture.h"

struct tiles
tiles_of(struct text board)
{
	struct tiles tiles = { .each =
		                   require_memory(calloc(board.length + 1, sizeof(struct text))) };

	while (board.length > 0)
		if (!text_skip(&board, TEXT("/")))
			tiles.each[tiles.count++] = picture_take_tile(&board);
		else if (tiles.columns == 0)
			tiles.columns = tiles.count;
	tiles.columns += tiles.columns == 0;
	tiles.rows = tiles.count / tiles.columns;
	return tiles;
}

void
tiles_free(struct tiles *tiles)
{
	free(tiles->each);
}

bool
tiles_next_cell(const struct tiles *tiles, struct text *path, size_t *cell)
{
	struct text item;
	uint64_t number;

	if (!text_split(path, ',', &item) || !text_number(item, 0, SIZE_MAX, &number) ||
	    number >= tiles->count)
		return false;
	*cell = (size_t)number;
	return true;
}
