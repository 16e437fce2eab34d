#include "generate/plant/planting.h"

enum { WEIGHT_MAX = 1000 };

/* A letter with the marks that combine with it; or QU, where the rules or the dice join the two. */
static uint32_t
usual_size(const struct word *word, uint32_t from, bool joins_qu)
{
	uint32_t size = joins_qu && face_fits(&tile_qu.face, word, from) ? 2 : 1;

	while (from + size < word->length && size < TILE_LETTERS_MAX &&
	    letter_combines(word->letters[from + size]))
		size++;
	return size;
}

/* The face that is nearest to the usual size, of those after which the rest can be spelt. */
static const struct tile *
best_face(const struct dice *dice, const struct word *word, uint32_t from,
    const struct tile *const *from_there)
{
	const uint32_t usual = usual_size(word, from, true);
	const struct tile *best = NULL;

	for (const struct die *die = dice->each; die < dice->each + dice->count; die++)
		for (uint32_t i = 0; i < die->count; i++) {
			const struct face *face = &die->faces[i]->face;
			if (!tile_is_fixed(die->faces[i]) || !face_fits(face, word, from) ||
			    (from + face->length < word->length &&
			        from_there[from + face->length] == NULL))
				continue;
			if (best == NULL || face->length == usual ||
			    (best->face.length != usual && face->length < best->face.length))
				best = die->faces[i];
		}
	return best;
}

bool
planted_cut(struct planted *planted, const struct word *word, const struct planting *planting)
{
	const struct dice *dice = &planting->draft->dice;
	const bool joins_qu = planting->rules->bare_q_is_qu && !planting->rules->fill;
	const struct tile *from_there[WORD_LETTERS_MAX];
	struct work *work = planting->work;

	*planted = (struct planted){ word, WORK_NEW(work, const struct tile *, word->length),
		WORK_NEW(work, uint16_t, word->length), .weight = 1 };
	if (planted->tiles == NULL || planted->path == NULL)
		return false;
	for (uint32_t from = word->length; from-- > 0;) {
		if (!work_spend(work, 8 + 8 * (size_t)dice->count))
			return false;
		from_there[from] = dice->count > 0
		    ? best_face(dice, word, from, from_there)
		    : tile_of_letters(&word->letters[from], usual_size(word, from, joins_qu), work);
		if (dice->count == 0 && from_there[from] == NULL)
			return false;
	}
	for (uint32_t from = 0; from < word->length && from_there[from] != NULL;
	     from += from_there[from]->face.length)
		planted->tiles[planted->steps++] = from_there[from];
	return true;
}

bool
planted_is_part(
    const struct planted *part, const struct planted *whole, bool backwards, uint32_t *step)
{
	for (uint32_t from = 0; from + part->steps <= whole->steps; from++) {
		uint32_t same = 0;
		*step = backwards ? from + part->steps - 1 : from;
		while (same < part->steps &&
		    tile_spells_same(
		        part->tiles[same], whole->tiles[backwards ? *step - same : from + same]))
			same++;
		if (same == part->steps)
			return true;
	}
	return false;
}

void
planting_clear(struct planting *planting)
{
	struct draft *draft = planting->draft;

	for (uint32_t i = 0; i < draft->tile_count; i++) {
		planting->load[draft->cells[i]] = 0;
		draft->board.tiles[draft->cells[i]] = &tile_hole;
	}
	for (uint32_t i = 0; i < planting->count; i++) {
		planting->words[i].is_laid = false;
		planting->words[i].weight = 1;
	}
}

void
planting_lay(struct planting *planting, struct planted *planted)
{
	for (uint32_t i = 0; i < planted->steps; i++) {
		planting->load[planted->path[i]] += planted->weight;
		planting->draft->board.tiles[planted->path[i]] = planted->tiles[i];
	}
	planted->is_laid = true;
}

void
planting_lift(struct planting *planting, struct planted *planted)
{
	for (uint32_t i = 0; i < planted->steps; i++)
		if ((planting->load[planted->path[i]] -= planted->weight) == 0)
			planting->draft->board.tiles[planted->path[i]] = &tile_hole;
	planted->is_laid = false;
}

void
planting_lift_at(struct planting *planting, uint32_t cell)
{
	for (uint32_t i = 0; i < planting->count && planting->load[cell] > 0; i++) {
		struct planted *planted = &planting->words[i];
		for (uint32_t step = 0; planted->is_laid && step < planted->steps; step++)
			if (planted->path[step] == cell) {
				planting_lift(planting, planted);
				planted->weight += planted->weight < WEIGHT_MAX;
			}
	}
}

void
planting_settle(struct planting *planting)
{
	struct draft *draft = planting->draft;

	for (struct planted *part = planting->words; part < planting->words + planting->count;
	     part++)
		for (uint32_t i = 0; part->host != NULL && i < part->steps; i++)
			part->path[i] =
			    part->host->path[part->runs_backwards ? part->host_step - i
			                                          : part->host_step + i];
	draft->loose_count = 0;
	for (uint32_t i = 0; i < draft->tile_count; i++)
		if (planting->load[draft->cells[i]] == 0)
			draft->loose[draft->loose_count++] = draft->cells[i];
}
