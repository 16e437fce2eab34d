#include "generate/plant.h"

enum { PATH_STEPS_MAX = 2000, STEP_EFFORT = 8, NO_DIE = UINT8_MAX };

enum { CELL_HOLE, CELL_LOOSE, CELL_FIXED, CELL_ON_PATH };

struct walk {
	const struct planter *planter;
	const struct tile *tiles[WORD_LETTERS_MAX];
	uint32_t length, steps_left;
	uint32_t directions; /* of its heading */
};

struct matching {
	const struct planter *planter;
	uint8_t cell_of[DICE_MAX]; /* by die */
	bool tried[DICE_MAX];
	uint32_t first_die;
};

bool
planter_begin(struct planter *planter, struct draft *draft, const struct rules *rules,
    struct scratch *scratch, struct random *random, struct work *work)
{
	*planter = (struct planter){ draft, rules, &scratch->grid, random, work,
		WORK_ZEROED(work, uint8_t, draft->board.cells + 1) };
	return planter->states != NULL && grid_prepare(&scratch->grid, &draft->board, rules, work);
}

static bool
is_same_tile(const struct tile *a, const struct tile *b)
{
	return a->face.length == b->face.length &&
	    memcmp(a->face.letters, b->face.letters, a->face.length * sizeof(letter_t)) == 0;
}

/* No die has a Q without its U. */
static bool
cut_into_tiles(struct walk *walk, const struct word *word)
{
	const struct planter *planter = walk->planter;
	const bool joins_qu = planter->draft->dice != NULL || planter->rules->bare_q_is_qu;

	for (uint32_t i = 0, size; i < word->length; i += size) {
		size = joins_qu && face_fits(&tile_qu.face, word, i) ? 2 : 1;
		while (i + size < word->length && size < TILE_LETTERS_MAX &&
		    letter_combines(word->letters[i + size]))
			size++;
		walk->tiles[walk->length] = tile_of_letters(&word->letters[i], size, planter->work);
		if (walk->tiles[walk->length++] == NULL)
			return false;
	}
	return true;
}

static bool
step_onto(struct walk *walk, uint32_t cell, uint32_t index)
{
	const struct planter *planter = walk->planter;
	const struct tile **tile = &planter->draft->board.tiles[cell];
	const uint8_t before = planter->states[cell];

	if (walk->steps_left == 0 || before == CELL_HOLE || before == CELL_ON_PATH ||
	    (before == CELL_FIXED && !is_same_tile(*tile, walk->tiles[index])))
		return false;
	walk->steps_left--;
	*tile = walk->tiles[index];
	planter->states[cell] = planter->grid->reuse ? CELL_FIXED : CELL_ON_PATH;
	bool laid = index + 1 >= walk->length;
	/* Any odd stride visits all eight directions. */
	const uint32_t first =
	    bits_count(walk->directions) > 1 ? random_below(planter->random, DIRECTIONS) : 0;
	const uint32_t stride = 2 * random_below(planter->random, DIRECTIONS / 2) + 1;
	for (uint32_t turn = 0; !laid && turn < DIRECTIONS; turn++) {
		const uint32_t direction = (first + turn * stride) % DIRECTIONS;
		laid = (walk->directions & bit32(direction)) != 0 &&
		    step_onto(walk, planter->grid->around[cell][direction], index + 1);
	}
	planter->states[cell] = laid ? CELL_FIXED : before;
	return laid;
}

static enum outcome
lay_word(const struct planter *planter, const struct word *word)
{
	const struct draft *draft = planter->draft;
	const struct grid *grid = planter->grid;
	struct walk walk = { planter, .steps_left = PATH_STEPS_MAX };
	bool laid = false;

	if (!cut_into_tiles(&walk, word))
		return OUTCOME_FAILED;
	if (walk.length == 0 || draft->tile_count == 0 ||
	    (walk.length > draft->tile_count && !planter->grid->reuse))
		return OUTCOME_DECLINED;
	for (uint32_t start = 0; !laid && start < DIRECTIONS; start++) {
		walk.directions =
		    grid->headings[random_below(planter->random, grid->heading_count)].forwards;
		laid = step_onto(
		    &walk, draft->loose[random_below(planter->random, draft->tile_count)], 0);
	}
	if (!work_spend(planter->work, (size_t)(PATH_STEPS_MAX - walk.steps_left) * STEP_EFFORT))
		return OUTCOME_FAILED;
	return laid ? OUTCOME_DONE : OUTCOME_DECLINED;
}

static bool
can_show(const struct die *die, const struct tile *tile)
{
	for (size_t face = 0; face < DIE_FACES; face++)
		if (is_same_tile(die->faces[face], tile))
			return true;
	return false;
}

/*
 * Kuhn's algorithm: a cell takes a die that can show its tile, and may send the last holder to look
 * again.
 */
static bool
find_die(struct matching *matching, uint32_t cell)
{
	const struct draft *draft = matching->planter->draft;

	for (uint32_t i = 0; i < draft->tile_count; i++) {
		const uint32_t die = (matching->first_die + i) % draft->tile_count;
		if (matching->tried[die] || !can_show(&draft->dice[die], draft->board.tiles[cell]))
			continue;
		matching->tried[die] = true;
		if (matching->cell_of[die] == NO_DIE ||
		    find_die(matching, matching->cell_of[die])) {
			matching->cell_of[die] = (uint8_t)cell;
			return true;
		}
	}
	return false;
}

/* The dice that show no planted tile go to the loose cells, in the order of the shake. */
static void
deal_dice(const struct matching *matching)
{
	const struct planter *planter = matching->planter;
	struct draft *draft = planter->draft;
	uint8_t shaken[DICE_MAX];
	uint32_t loose = 0;

	memcpy(shaken, draft->die_on, sizeof(shaken));
	for (uint32_t i = 0; i < draft->tile_count; i++) {
		uint32_t cell = matching->cell_of[shaken[i]];
		if (cell == NO_DIE) {
			while (planter->states[loose] != CELL_LOOSE)
				loose++;
			cell = loose++;
			draft->board.tiles[cell] =
			    draft->dice[shaken[i]].faces[random_below(planter->random, DIE_FACES)];
		}
		draft->die_on[cell] = shaken[i];
	}
}

static bool
match_dice(const struct planter *planter)
{
	struct matching matching = { .planter = planter };

	memset(matching.cell_of, NO_DIE, sizeof(matching.cell_of));
	for (uint32_t cell = 0; cell < planter->draft->tile_count; cell++) {
		memset(matching.tried, false, sizeof(matching.tried));
		matching.first_die = random_below(planter->random, planter->draft->tile_count);
		if (planter->states[cell] == CELL_FIXED && !find_die(&matching, cell))
			return false;
	}
	deal_dice(&matching);
	return true;
}

/* The loose cells go first. A walk that turned back has left its letters on some of them. */
static void
settle(const struct planter *planter)
{
	struct draft *draft = planter->draft;

	draft->loose_count = 0;
	for (uint32_t i = 0; i < draft->tile_count; i++) {
		const uint16_t cell = draft->loose[i];
		if (planter->states[cell] != CELL_LOOSE)
			continue;
		draft->loose[i] = draft->loose[draft->loose_count];
		draft->loose[draft->loose_count++] = cell;
		if (draft->dice == NULL)
			draft->board.tiles[cell] = bag_draw(&draft->bag, planter->random);
	}
}

enum outcome
planter_plant(struct planter *planter, const struct word *const *words, size_t count)
{
	struct draft *draft = planter->draft;
	enum outcome outcome = OUTCOME_DONE;

	draft_shake(draft, planter->random);
	for (uint32_t i = 0; i < draft->tile_count; i++)
		planter->states[draft->loose[i]] = CELL_LOOSE;
	for (size_t i = 0; i < count && outcome == OUTCOME_DONE; i++)
		outcome = lay_word(planter, words[i]);
	if (outcome == OUTCOME_DONE && draft->dice != NULL && !match_dice(planter))
		outcome = OUTCOME_DECLINED;
	if (outcome == OUTCOME_DONE)
		settle(planter);
	else
		draft_shake(draft, planter->random);
	return outcome;
}

/* A node's `first` is where the next depth begins, if it is itself the first of its own. */
static uint32_t
first_at_depth(const struct trie *trie, uint32_t depth)
{
	uint32_t node = TRIE_ROOT;

	while (depth-- > 0 && node < trie->size)
		node = trie->nodes[node].first;
	return node;
}

/* Candidates are the dictionary's nodes from some depth on, and then the connection's own words. */
static bool
read_candidate(
    const struct lexicon *lexicon, const struct edit_table *edited, size_t index, struct word *word)
{
	const struct trie *trie = &lexicon->dict->trie;

	if (index < trie->size) {
		if ((trie->nodes[index].children & NODE_WORD) == 0)
			return false;
		trie_spell(trie, (uint32_t)index, word);
	} else {
		word_read(word, edit_table_word(edited, &edited->entries[index - trie->size]));
	}
	return lexicon_find(lexicon, word) != NO_WORD;
}

bool
planter_pick(struct planter *planter, const struct lexicon *lexicon, uint32_t least, uint32_t most,
    struct word *word)
{
	static const struct edit_table no_edits;
	const struct edit_table *edited =
	    lexicon->edits != NULL ? &lexicon->edits->table : &no_edits;
	const struct trie *trie = &lexicon->dict->trie;
	const size_t first = first_at_depth(trie, least);
	const size_t count = trie->size - first + edited->count;
	const size_t start = count > 0 ? random_below(planter->random, (uint32_t)count) : 0;

	for (size_t i = 0; i < count && least <= most; i++) {
		if (!work_spend(planter->work, least))
			return false;
		if (read_candidate(lexicon, edited, first + (start + i) % count, word) &&
		    word->length >= least && word->length <= most)
			return true;
	}
	word->length = 0;
	return true;
}
