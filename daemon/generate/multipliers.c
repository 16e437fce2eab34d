#include "generate/multipliers.h"

#include "proto/util/quote.h"

bool
multipliers_read(struct multipliers *multipliers, struct text list, const struct draft *draft,
    struct random random, struct work *work)
{
	struct text item;

	*multipliers = (struct multipliers){ .cells = WORK_NEW(work, uint16_t, draft->tile_count) };
	while (text_split(&list, ',', &item)) {
		if (multipliers->count == draft->tile_count)
			return WORK_FAIL(work, ERROR_USAGE,
			    "there are more multipliers than the board's %u tiles; give fewer",
			    draft->tile_count);
		multipliers->tiles =
		    work_extend(work, multipliers->tiles, multipliers->count, sizeof(struct tile));
		if (multipliers->tiles == NULL || !work_spend(work, 20))
			return false;
		struct tile *tile = &multipliers->tiles[multipliers->count++];
		*tile = tile_hole;
		if (!tile_read_multiplier(tile, item))
			return WORK_FAIL(work, ERROR_USAGE,
			    "multipliers must be such as 2L,3L,2W, or DL,TL,DW, not %s",
			    quote(item).text);
	}
	if (multipliers->cells == NULL ||
	    !board_allot(&multipliers->board, draft->board.rows, draft->board.columns, work))
		return false;
	random.state = ~random.state;
	random_shuffle(&random, multipliers->cells, draft->tile_count);
	return true;
}

struct board *
multipliers_apply(struct multipliers *multipliers, struct draft *draft, uint32_t *unplaced)
{
	const struct tile **tiles = multipliers->board.tiles;
	uint32_t placed = 0;

	*unplaced = 0;
	if (multipliers->count == 0)
		return &draft->board;
	memcpy((void *)tiles, draft->board.tiles, draft->board.cells * sizeof(*tiles));
	for (uint32_t i = 0; i < draft->tile_count && placed < multipliers->count; i++) {
		const struct tile **on = &tiles[draft->cells[multipliers->cells[i]]];
		if (tile_is_hole(*on) || (*on)->letter_multiplier > 1 || (*on)->word_multiplier > 1)
			continue;
		struct tile *tile = &multipliers->tiles[placed++];
		*tile = (struct tile){ (*on)->face, (*on)->has_value, tile->letter_multiplier,
			tile->word_multiplier, (*on)->value };
		*on = tile;
	}
	*unplaced = multipliers->count - placed;
	return &multipliers->board;
}
