/*
 * Words whose tiles are of the same classes have the same paths. So this follows a list of words
 * and a list of paths together, one class at a time, and pairs each word that ends with every path.
 */
#include "prove/terms.h"

enum { PATHS_MAX = 1 << 17, WORD_EFFORT = 1, PATH_EFFORT = 4, TERM_EFFORT = 2 };

/* A path, which a word's tiles will turn into a term. */
struct partial_term {
	uint64_t key; /* if every tile had the index 0 */
	uint8_t shifts[PROOF_CELLS_MAX];
	uint32_t unused, next; /* sets of cells: those that it has not been on, and may go to */
};

enum { NO_MORE_TILES = PROOF_TILES_MAX };

/* A word at some depth. */
struct begun_word {
	uint32_t index; /* among the tilings */
	uint32_t next;  /* its tile there, or NO_MORE_TILES */
};

/* Words that have the same classes up to `depth`, and the paths that have those classes. Each list
 * lies after that of the stage before. */
struct stage {
	struct begun_word *words;
	size_t word_count;
	struct partial_term *paths;
	size_t path_count;
	uint32_t depth;
};

static bool
write_terms(struct term_finder *finder, const struct stage *stage, uint32_t index)
{
	const struct tiling word = finder->set->tilings[index];
	struct term *terms = finder->terms + finder->count;

	for (size_t i = 0; i < stage->path_count; i++) {
		const struct partial_term *path = &stage->paths[i];
		uint64_t key = path->key;
		for (uint32_t at = 0; at < stage->depth; at++)
			key -= (uint64_t)word.tiles[at] << path->shifts[at];
		terms[i] = (struct term){ key, index, word.weight };
	}
	return work_spend(finder->work, stage->path_count * TERM_EFFORT);
}

/* Looks up each word's next tile, and takes the terms of those that have none. */
static enum outcome
advance_words(struct term_finder *finder, const struct stage *stage)
{
	for (struct begun_word *word = stage->words; word < stage->words + stage->word_count;
	     word++) {
		const struct tiling *tiling = &finder->set->tilings[word->index];
		if (!work_spend(finder->work, WORD_EFFORT))
			return OUTCOME_FAILED;
		word->next =
		    tiling->length > stage->depth ? tiling->tiles[stage->depth] : NO_MORE_TILES;
		if (word->next != NO_MORE_TILES)
			continue;
		const size_t count = finder->count + stage->path_count;
		if (count > finder->most)
			return OUTCOME_DECLINED;
		if (count <= finder->room && !write_terms(finder, stage, word->index))
			return OUTCOME_FAILED;
		finder->count = count;
	}
	return OUTCOME_DONE;
}

/* Gives the next stage each path that goes on to one of those cells, which are of one class. */
static enum outcome
extend_paths(
    struct term_finder *finder, const struct stage *stage, uint32_t cells, struct stage *next)
{
	const struct family *family = finder->family;
	const uint64_t digit =
	    family_highest_digit(family) + family->classes[bits_lowest(cells)]->from;

	for (const struct partial_term *path = stage->paths; path < next->paths; path++) {
		if (next->paths + next->path_count + PROOF_CELLS_MAX > finder->paths + PATHS_MAX)
			return OUTCOME_DECLINED;
		for (uint32_t rest = path->next & cells; rest != 0; rest &= rest - 1) {
			const uint32_t cell = bits_lowest(rest), shift = family_shift(family, cell);
			struct partial_term *longer = &next->paths[next->path_count++];
			*longer = *path;
			longer->key += digit << shift;
			longer->shifts[stage->depth] = (uint8_t)shift;
			longer->unused &= ~bit32(cell);
			longer->next = longer->unused & family->touching[cell];
		}
		if (!work_spend(finder->work, PATH_EFFORT))
			return OUTCOME_FAILED;
	}
	return OUTCOME_DONE;
}

/* Copies the words that go on with a tile of the class, and returns their count. */
static size_t
choose_words(struct stage stage, struct tile_class class, struct begun_word *chosen)
{
	size_t count = 0;

	for (size_t i = 0; i < stage.word_count; i++) {
		chosen[count] = stage.words[i];
		count += stage.words[i].next - class.from < class_size(&class);
	}
	return count;
}

static uint32_t
cells_of_class(const struct family *family, const struct tile_class *class)
{
	uint32_t cells = 0;

	for (uint32_t cell = 0; cell < family->cells; cell++)
		cells |= family->classes[cell] == class ? bit32(cell) : 0;
	return cells;
}

static enum outcome
follow(struct term_finder *finder, const struct stage *stage)
{
	const struct family *family = finder->family;
	enum outcome outcome = advance_words(finder, stage);
	uint32_t cells_left = 0;

	for (size_t i = 0; i < stage->path_count; i++)
		cells_left |= stage->paths[i].next;
	while (cells_left != 0 && outcome == OUTCOME_DONE) {
		const struct tile_class *class = family->classes[bits_lowest(cells_left)];
		const uint32_t cells = cells_of_class(family, class);
		struct stage next = { stage->words + stage->word_count, 0,
			stage->paths + stage->path_count, 0, stage->depth + 1 };
		cells_left &= ~cells;
		next.word_count = choose_words(*stage, *class, next.words);
		if (!work_spend(finder->work, stage->word_count / 2))
			return OUTCOME_FAILED;
		if (next.word_count == 0)
			continue;
		outcome = extend_paths(finder, stage, cells, &next);
		if (outcome == OUTCOME_DONE)
			outcome = follow(finder, &next);
	}
	return outcome;
}

enum outcome
terms_find(struct term_finder *finder)
{
	const struct family *family = finder->family;
	const uint32_t all = bit32(family->cells) - 1;

	for (uint32_t cell = 0; cell < family->cells; cell++)
		if (class_size(family->classes[cell]) > family_highest_digit(family))
			return OUTCOME_DECLINED;
	finder->paths[0] = (struct partial_term){ .unused = all, .next = all };
	finder->count = 0;
	return follow(
	    finder, &(struct stage){ finder->words, finder->word_count, finder->paths, 1, 0 });
}

bool
terms_begin(struct term_finder *finder, uint32_t stride)
{
	const size_t count = finder->set->tiling_count / stride;

	finder->word_count = count;
	finder->words =
	    WORK_NEW(finder->work, struct begun_word, (finder->family->cells + 1) * count + 1);
	finder->paths = WORK_NEW(finder->work, struct partial_term, PATHS_MAX);
	if (finder->words == NULL || finder->paths == NULL)
		return false;
	for (uint32_t i = 0; i < count; i++)
		finder->words[i].index = i * stride;
	return work_spend(finder->work, count);
}
