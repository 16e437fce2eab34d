#include "prove/tileset.h"

#include <sys/param.h>

#include "search/selection.h"

/* ---- The tiles ---- */

enum { TILE_EFFORT = 100 };

/* Puts the tile in its place by its notation, unless it is there already. */
static bool
add_tile(struct tileset *set, struct text *notations, const struct tile *tile, struct work *work)
{
	struct buffer written = { 0 };
	uint32_t at = 0, count = set->all.to;

	tile_write(tile, &written);
	const struct text own = { work_resize(work, buffer_text(&written).at,
		                      buffer_length(&written), buffer_length(&written) + 1, 1),
		buffer_length(&written) };
	const bool failed = written.failed;
	buffer_free(&written);
	if (failed)
		return FAIL_NO_MEMORY(&work->error);
	if (own.at == NULL)
		return false;
	if (!tile_is_fixed(tile) || tile->has_value || tile->letter_multiplier > 1 ||
	    tile->word_multiplier > 1)
		return WORK_FAIL(work, ERROR_USAGE,
		    "PROVE takes only tiles of plain letters, such as E and [TH], not %s",
		    quote(own).text);
	while (at < count && text_compare(notations[at], own) < 0)
		at++;
	if (at < count && text_equal(notations[at], own))
		return true;
	if (count == PROOF_TILES_MAX)
		return WORK_FAIL(work, ERROR_LIMIT,
		    "PROVE takes up to %d letters; choose some with letters=", PROOF_TILES_MAX);
	for (; count > at; count--) {
		notations[count] = notations[count - 1];
		set->tiles[count] = set->tiles[count - 1];
	}
	notations[at] = own;
	set->tiles[at].tile = tile;
	set->all.to++;
	return true;
}

static bool
take_tiles(struct tileset *set, const struct bag *bag, struct work *work)
{
	struct text notations[PROOF_TILES_MAX] = { 0 };

	for (uint32_t i = 0; i < bag->count; i++) {
		if (!work_spend(work, TILE_EFFORT + set->all.to))
			return false;
		if (!add_tile(set, notations, bag_tile(bag, i), work))
			return false;
	}
	for (uint32_t i = 0; i < set->all.to; i++)
		set->tiles[i].order = i;
	return true;
}

/* ---- Spelling the words with them ---- */

enum { BUCKETS = 256, NO_TILE = PROOF_TILES_MAX, NODE_EFFORT = 2, STEP_EFFORT = 4 };

struct speller {
	struct tileset *set;
	struct work *work;
	uint32_t cells, longest; /* the most tiles in a word, and the most letters */
	/* Chains of the tiles, by their first letter modulo BUCKETS. */
	uint8_t first[BUCKETS], next[PROOF_TILES_MAX];
	uint64_t *values; /* by tiling */

	struct word word;
	uint64_t value;
	struct tiling tiling;
};

static bool
keep_tiling(struct speller *speller)
{
	struct tileset *set = speller->set;
	const size_t count = set->tiling_count;

	set->tilings = work_extend(speller->work, set->tilings, count, sizeof(*set->tilings));
	speller->values = work_extend(speller->work, speller->values, count, sizeof(uint64_t));
	if (set->tilings == NULL || speller->values == NULL)
		return false;
	speller->values[count] = speller->value;
	set->tilings[set->tiling_count++] = speller->tiling;
	return true;
}

/* Finds every way to spell the word from that letter on, after `length` tiles. */
static bool
spell_from(struct speller *speller, uint32_t from, uint8_t length)
{
	const struct word *word = &speller->word;

	speller->tiling.length = length;
	if (!work_spend(speller->work, STEP_EFFORT))
		return false;
	if (from == word->length)
		return keep_tiling(speller);
	if (length == speller->cells)
		return true;
	for (uint8_t tile = speller->first[word->letters[from] % BUCKETS]; tile != NO_TILE;
	     tile = speller->next[tile]) {
		const struct face *face = &speller->set->tiles[tile].tile->face;
		if (!face_fits(face, word, from))
			continue;
		speller->tiling.tiles[length] = tile;
		if (!spell_from(speller, from + face->length, length + 1))
			return false;
	}
	return true;
}

static bool
spell_part(struct speller *speller, const struct lexicon_part *part, const struct search *search,
    enum goal_kind goal)
{
	const struct trie *trie = part->trie;
	struct word *word = &speller->word;

	for (uint32_t node = TRIE_ROOT + 1; node < trie->size; node++) {
		if (!work_spend(speller->work, NODE_EFFORT))
			return false;
		if ((trie->nodes[node].children & NODE_WORD) == 0 ||
		    !selection_has(search, part, lexicon_part_number(part, node)))
			continue;
		trie_spell(trie, node, word);
		/* The nodes are in order of their symbols, and here those are letters. */
		if (word->length > speller->longest && alphabet_is_narrow(&trie->alphabet))
			break;
		if (word->length < search->shortest || word->length > speller->longest)
			continue;
		speller->value = goal == GOAL_SCORE
		    ? score_word(&search->scoring, word->length, word->letters, 0)
		    : 1;
		if (!work_spend(speller->work, SPELLING_EFFORT))
			return false;
		if (speller->value > 0 && !spell_from(speller, 0, 0))
			return false;
	}
	return true;
}

static uint64_t
common_divisor(uint64_t a, uint64_t b)
{
	return b == 0 ? a : common_divisor(b, a % b);
}

/* Bounds must fit in 32 bits. Rounding a word's value up can only loosen them. */
static bool
weigh_tilings(struct tileset *set, const uint64_t *values, struct work *work)
{
	uint64_t most = 1, divisor = 0;

	for (size_t i = 0; i < set->tiling_count; i++) {
		most = MAX(most, values[i]);
		divisor = divisor == 1 ? 1 : common_divisor(values[i], divisor);
		if (!work_spend(work, STEP_EFFORT))
			return false;
	}
	set->unit = MAX(divisor, howmany(most, WEIGHT_MAX));
	for (size_t i = 0; i < set->tiling_count; i++) {
		set->tilings[i].weight = (uint8_t)howmany(values[i], set->unit);
		if (!work_spend(work, STEP_EFFORT))
			return false;
	}
	return true;
}

static bool
spell_words(
    struct tileset *set, uint32_t cells, enum goal_kind goal, const struct evaluator *evaluator)
{
	const struct rules *rules = evaluator->rules;
	struct speller speller = { set, evaluator->work, .cells = cells };
	struct search search = { .shortest = rules->min };
	struct lexicon_parts parts;

	memset(speller.first, NO_TILE, sizeof(speller.first));
	for (uint32_t i = 0; i < set->all.to; i++) {
		const struct face *face = &set->tiles[i].tile->face;
		speller.longest = MAX(speller.longest, MIN(cells * face->length, rules->max));
		speller.next[i] = speller.first[face->letters[0] % BUCKETS];
		speller.first[face->letters[0] % BUCKETS] = (uint8_t)i;
	}
	if (!scoring_begin(&search.scoring, rules, &(struct board){ .cells = 0 }, speller.work))
		return false;
	if (!lexicon_parts(evaluator->lexicon, speller.work, &parts))
		return false;
	for (size_t i = 0; i < parts.count; i++)
		if (!spell_part(&speller, &parts.each[i], &search, goal))
			return false;
	set->unit = 1;
	if (speller.values == NULL)
		return true;
	return weigh_tilings(set, speller.values, speller.work);
}

/* ---- Sorting them into classes ---- */

/* Past this depth a class is cut in the middle, so that none is deeper than CLASS_DEPTH_MAX. */
enum { UNEVEN_DEPTH_MAX = CLASS_DEPTH_MAX - 8 };

/* Tiles are named here by their `order`, as their indexes change. */
struct sorter {
	struct tileset *set;
	struct work *work;
	int64_t (*repulsion)[PROOF_TILES_MAX];
};

/*
 * Two tiles repel each other for each time that they stand side by side. They also do so by how
 * common they are, which keeps the halves about equal.
 */
static bool
measure_repulsion(const struct sorter *sorter)
{
	const struct tileset *set = sorter->set;
	int64_t uses[PROOF_TILES_MAX] = { 0 }, all = 1;

	for (size_t at = 0; at < set->tiling_count; at++) {
		const struct tiling *word = &set->tilings[at];
		for (uint32_t i = 1; i < word->length; i++) {
			sorter->repulsion[word->tiles[i - 1]][word->tiles[i]]++;
			sorter->repulsion[word->tiles[i]][word->tiles[i - 1]]++;
			uses[word->tiles[i]]++;
		}
		all += word->length - 1;
		if (!work_spend(sorter->work, word->length))
			return false;
	}
	for (uint32_t a = 0; a < set->all.to; a++)
		for (uint32_t b = 0; b < set->all.to; b++)
			sorter->repulsion[a][b] =
			    a == b ? 0 : sorter->repulsion[a][b] + uses[a] * uses[b] / all + 1;
	return true;
}

/* Moves a tile to the other half, while that lessens the repulsion within the halves. */
static bool
choose_halves(const struct sorter *sorter, const struct tile_class *class, uint32_t depth)
{
	struct classed_tile *tiles = sorter->set->tiles;

	for (;;) {
		int64_t best_gain = 0;
		uint32_t best = 0;
		for (uint32_t a = class->from; a < class->to; a++) {
			int64_t gain = 0;
			for (uint32_t b = class->from; b < class->to; b++)
				gain += (tiles[a].halves == tiles[b].halves ? 1 : -1) *
				    sorter->repulsion[tiles[a].order][tiles[b].order];
			best = gain > best_gain ? a : best;
			best_gain = MAX(gain, best_gain);
			if (!work_spend(sorter->work, class_size(class)))
				return false;
		}
		if (best_gain == 0)
			return true;
		tiles[best].halves ^= bit32(depth);
	}
}

/* Moves the tiles of the first half to the front, and returns where the second begins. */
static uint32_t
gather_halves(struct classed_tile *tiles, const struct tile_class *class, uint32_t depth)
{
	uint32_t middle = class->from;

	for (uint32_t i = class->from; i < class->to; i++) {
		const struct classed_tile tile = tiles[i];
		if (tile.halves & bit32(depth))
			continue;
		tiles[i] = tiles[middle];
		tiles[middle++] = tile;
	}
	return middle;
}

static bool
split_class(const struct sorter *sorter, struct tile_class *class, uint32_t depth)
{
	struct classed_tile *tiles = sorter->set->tiles;

	if (class_size(class) == 1)
		return true;
	struct tile_class *halves = WORK_NEW(sorter->work, struct tile_class, 2);
	if (halves == NULL)
		return false;
	if (depth >= UNEVEN_DEPTH_MAX) {
		for (uint32_t i = class->from + class_size(class) / 2; i < class->to; i++)
			tiles[i].halves |= bit32(depth);
	} else if (!choose_halves(sorter, class, depth)) {
		return false;
	}
	const uint32_t middle = gather_halves(tiles, class, depth);
	halves[0] = (struct tile_class){ class->from, middle, NULL };
	halves[1] = (struct tile_class){ middle, class->to, NULL };
	class->halves = halves;
	if (!split_class(sorter, &halves[0], depth + 1))
		return false;
	return split_class(sorter, &halves[1], depth + 1);
}

/* Gives the tilings the tiles' new indexes. */
static bool
renumber_tilings(struct tileset *set, struct work *work)
{
	uint8_t index_of[PROOF_TILES_MAX];

	for (uint32_t i = 0; i < set->all.to; i++)
		index_of[set->tiles[i].order] = (uint8_t)i;
	for (size_t at = 0; at < set->tiling_count; at++) {
		struct tiling *word = &set->tilings[at];
		for (uint32_t i = 0; i < word->length; i++)
			word->tiles[i] = index_of[word->tiles[i]];
		if (!work_spend(work, word->length))
			return false;
	}
	return true;
}

bool
tileset_fill(struct tileset *set, const struct draft *draft, enum goal_kind goal,
    const struct evaluator *evaluator)
{
	struct sorter sorter = { set, evaluator->work, NULL };

	*set = (struct tileset){ .tilings = NULL };
	if (!take_tiles(set, &draft->bag, sorter.work))
		return false;
	if (!spell_words(set, draft->board.cells, goal, evaluator))
		return false;
	sorter.repulsion = work_zeroed(sorter.work, set->all.to, sizeof(*sorter.repulsion));
	if (sorter.repulsion == NULL)
		return false;
	if (!measure_repulsion(&sorter))
		return false;
	if (!split_class(&sorter, &set->all, 0))
		return false;
	return renumber_tilings(set, sorter.work);
}
