#include "search/skill.h"

#include <xxhash.h>

#include "base/sort.h"

enum {
	/* Up to about this rank, one word is as well known as another. */
	FAMILIAR_RANK = 5000,
	LUCK_BITS = 20, /* with a rank and a length squared, that fills 64 */
};

struct skill
skill_from(struct text seed)
{
	return (struct skill){ .luck = XXH3_64bits(seed.at, seed.length) };
}

/* The luck comes from the letters, as a word's number changes with the list. */
uint64_t
skill_difficulty(const struct skill *skill, const struct lexicon *lexicon, word_number_t number)
{
	struct word word;

	lexicon_spell(lexicon, number, &word);
	const uint64_t luck =
	    XXH3_64bits_withSeed(word.letters, word.length * sizeof(letter_t), skill->luck);
	return (luck >> (64 - LUCK_BITS)) * word.length * word.length *
	    (lexicon_rank(lexicon, number) + FAMILIAR_RANK);
}

static int
compare_difficulties(const void *a, const void *b)
{
	const uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;

	return (first > second) - (first < second);
}

bool
skill_set(
    struct skill *skill, uint64_t percent, uint64_t *difficulties, size_t count, struct work *work)
{
	const size_t found = (count * percent + SKILL_MAX / 2) / SKILL_MAX;

	if (!sort_within(work, difficulties, count, sizeof(*difficulties), compare_difficulties))
		return false;
	skill->beyond = found < count ? difficulties[found] : UINT64_MAX;
	return true;
}
