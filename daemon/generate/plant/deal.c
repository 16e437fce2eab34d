#include "generate/plant/deal.h"

enum { NOBODY = UINT16_MAX };

struct matching {
	const struct dice *dice;
	const struct tile *const *tiles;
	uint16_t order[DICE_MAX];  /* of the dice, at random */
	uint16_t holder[DICE_MAX]; /* by die: the index of its tile */
	bool tried[DICE_MAX];
	size_t steps;
};

const struct tile *
deal_face(const struct die *die, const struct tile *tile)
{
	for (uint32_t i = 0; i < die->count; i++)
		if (tile_is_fixed(die->faces[i]) && tile_spells_same(die->faces[i], tile))
			return die->faces[i];
	return NULL;
}

/* Kuhn's algorithm: a tile takes a die that can show it, and may send the last holder to look
 * again. */
static bool
find_die(struct matching *matching, uint32_t index)
{
	for (uint32_t i = 0; i < matching->dice->count; i++) {
		const uint32_t die = matching->order[i];
		matching->steps += matching->tried[die] ? 1 : matching->dice->each[die].count;
		if (matching->tried[die] ||
		    deal_face(&matching->dice->each[die], matching->tiles[index]) == NULL)
			continue;
		matching->tried[die] = true;
		if (matching->holder[die] == NOBODY || find_die(matching, matching->holder[die])) {
			matching->holder[die] = (uint16_t)index;
			return true;
		}
	}
	return false;
}

bool
deal_dice(struct planting *planting, const struct tile *const *tiles, uint32_t count,
    uint16_t *die_of, uint32_t *lacking)
{
	const struct dice *dice = &planting->draft->dice;
	const uint32_t first = random_below(planting->random, count);
	struct matching matching = { dice, .tiles = tiles };

	random_shuffle(planting->random, matching.order, dice->count);
	memset(matching.holder, 0xFF, sizeof(matching.holder));
	for (uint32_t i = 0; i < count; i++) {
		*lacking = (first + i) % count;
		memset(matching.tried, false, dice->count);
		matching.steps = 0;
		const bool has_die = tile_is_hole(tiles[*lacking]) || find_die(&matching, *lacking);
		if (!planting_spend(planting, matching.steps / 2))
			return false;
		if (!has_die)
			return true;
	}
	*lacking = count;
	for (uint32_t i = 0, empty = 0; i < dice->count; i++) {
		const uint16_t die = matching.order[i];
		while (
		    matching.holder[die] == NOBODY && empty < count && !tile_is_hole(tiles[empty]))
			empty++;
		if (matching.holder[die] != NOBODY || empty < count)
			die_of[matching.holder[die] != NOBODY ? matching.holder[die] : empty++] =
			    die;
	}
	return true;
}
