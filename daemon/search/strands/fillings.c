#include "search/strands/fillings.h"

#include <stdlib.h>

enum {
	LETTERS_MAX = GRID_SMALL_CELLS * TILE_LETTERS_MAX,
	WORDS_BYTES_MAX = 4 * LETTERS_MAX + GRID_SMALL_CELLS,
	STRAND_COST = 100,
	COMPARISON_COST = 3,
};

struct spelt {
	struct text word;
	const struct strand *strand;
};

static int
compare_spelt(const void *a, const void *b)
{
	return text_compare(((const struct spelt *)a)->word, ((const struct spelt *)b)->word);
}

static void
spell(struct spelt *spelt, char *bytes, const struct layout *layout, const struct puzzle *puzzle)
{
	struct word word;

	for (uint32_t i = 0; i < layout->count; i++) {
		const struct strand *strand = layout->strands[i];
		if (strand->known == NOT_KNOWN)
			lexicon_spell(puzzle->lexicon, strand->number, &word);
		const struct word *letters =
		    strand->known == NOT_KNOWN ? &word : &puzzle->known[strand->known];
		char *end = letters_write(bytes, letters->letters, letters->length);
		spelt[i] = (struct spelt){ { bytes, (size_t)(end - bytes) }, strand };
		bytes = end;
	}
	qsort(spelt + layout->spangram_words, layout->count - layout->spangram_words,
	    sizeof(*spelt), compare_spelt);
}

/* Its words go in `bytes`. Fails if one is there twice. */
static bool
describe(
    struct filling *filling, char *bytes, const struct layout *layout, const struct puzzle *puzzle)
{
	struct spelt spelt[GRID_SMALL_CELLS];
	char letters[WORDS_BYTES_MAX], *end = bytes;
	struct text spangram = { bytes, 0 };
	uint32_t cells = 0;

	spell(spelt, letters, layout, puzzle);
	for (uint32_t i = 0; i < layout->count; i++) {
		const bool is_part = i < layout->spangram_words;
		if (!is_part &&
		    (text_equal(spelt[i].word, spangram) ||
		        (i > layout->spangram_words &&
		            text_equal(spelt[i].word, spelt[i - 1].word))))
			return false;
		if (!is_part)
			*end++ = ',';
		end = mempcpy(end, spelt[i].word.at, spelt[i].word.length);
		spangram.length += is_part ? spelt[i].word.length : 0;
		filling->count += i == 0 || !is_part;
		filling->steps[filling->count - 1] += spelt[i].strand->steps;
		for (uint32_t step = 0; step < spelt[i].strand->steps; step++)
			filling->cells[cells++] = (uint8_t)spelt[i].strand->path[step];
	}
	filling->words = (struct text){ bytes, (size_t)(end - bytes) };
	return true;
}

/* It takes the place of the one at that index, which may be just past the last; and then moves up.
 */
static bool
insert(struct fillings *fillings, size_t at, struct filling filling, struct work *work)
{
	struct filling *kept = WORK_NEW(work, struct filling, 1);
	char *words = WORK_NEW(work, char, filling.words.length);

	if (at == fillings->count)
		fillings->each =
		    work_extend(work, (void *)fillings->each, fillings->count++, sizeof(kept));
	if (kept == NULL || words == NULL || fillings->each == NULL)
		return false;
	*kept = filling;
	kept->words.at = memcpy(words, filling.words.at, filling.words.length);
	for (; at > 0 && fillings->each[at - 1]->cost > filling.cost; at--)
		fillings->each[at] = fillings->each[at - 1];
	fillings->each[at] = kept;
	return true;
}

bool
fillings_add(
    struct fillings *fillings, const struct layout *layout, uint32_t cost, struct puzzle *puzzle)
{
	struct filling filling = { .cost = cost };
	char bytes[WORDS_BYTES_MAX];
	size_t at = 0;

	if (!puzzle_spend(
	        puzzle, (size_t)layout->count * STRAND_COST + fillings->count * COMPARISON_COST))
		return false;
	if (!describe(&filling, bytes, layout, puzzle))
		return true;
	while (at < fillings->count && !text_equal(fillings->each[at]->words, filling.words))
		at++;
	if (at < fillings->count && fillings->each[at]->cost <= cost)
		return true;
	return insert(fillings, MIN(at, puzzle->limit - 1), filling, puzzle->search->work);
}
