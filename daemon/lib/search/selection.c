/* Drops the words that a request does not want, and those that an opponent would not find. */
#include "search/selection.h"

#include <sys/param.h>

#include <xxhash.h>

#include "base/sort.h"

/* ---- An opponent's skill ---- */

enum {
	/* Up to about this rank, one word is as well known as another. */
	FAMILIAR_RANK = 5000,
	LUCK_BITS = 20, /* times a rank and a length squared, that fits in 64 bits */
};

struct skill
skill_from_seed(struct text seed)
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
	const size_t found = (size_t)((count * percent + SKILL_MAX / 2) / SKILL_MAX);

	if (!sort_within(work, difficulties, count, sizeof(*difficulties), compare_difficulties))
		return false;
	skill->beyond = found < count ? difficulties[found] : UINT64_MAX;
	return true;
}

/* ---- Making a selection ---- */

/* At most an eighth of the table is used, so that few searches take a second step. */
bool
selection_reserve_excepted(struct selection *selection, size_t count, struct work *work)
{
	const uint32_t bits = 64 - (uint32_t)__builtin_clzll(8 * count + 1);

	selection->excepted_shift = 32 - bits;
	selection->excepted = WORK_ZEROED(work, word_number_t, (size_t)1 << bits);
	return selection->excepted != NULL;
}

/* The slot that has the number; else the empty one where it would go. */
ALWAYS_INLINE word_number_t *
slot_of(const struct selection *selection, word_number_t number)
{
	const uint32_t shift = selection->excepted_shift;
	uint32_t at = number * UINT32_C(0x9E3779B1) >> shift;

	while ((selection->excepted[at] != NO_WORD) & (selection->excepted[at] != number))
		at = (at + 1) & UINT32_MAX >> shift;
	return &selection->excepted[at];
}

void
selection_except(struct selection *selection, word_number_t number)
{
	*slot_of(selection, number) = number;
}

bool
selection_set_prefix(struct selection *selection, const struct lexicon *lexicon,
    const struct word *prefix, struct work *work)
{
	selection->prefix_node = trie_follow(&lexicon->dict->trie, prefix);
	return word_to_utf8_alloc(prefix, &selection->prefix, work);
}

/* ---- Applying a selection ---- */

enum { BATCH_MAX = 4096 };

struct sieve {
	const struct lexicon_part *part;
	const struct selection *selection;
};

typedef bool test_function(const struct sieve *sieve, word_number_t number);

static bool
is_not_hidden(const struct sieve *sieve, word_number_t number)
{
	return !bitmap_has(sieve->part->hidden, number);
}

static bool
is_in_tier(const struct sieve *sieve, word_number_t number)
{
	return lexicon_tier(sieve->part->lexicon, number) == sieve->part->lexicon->only;
}

static bool
is_not_excepted(const struct sieve *sieve, word_number_t number)
{
	return *slot_of(sieve->selection, number) == NO_WORD;
}

static bool
is_not_rude(const struct sieve *sieve, word_number_t number)
{
	return !lexicon_is_rude(sieve->part->lexicon, number);
}

/* It climbs the trie from the word. A node's ancestors have smaller numbers. */
static bool
has_prefix(const struct sieve *sieve, word_number_t number)
{
	const struct lexicon *lexicon = sieve->part->lexicon;
	const uint32_t wanted = sieve->selection->prefix_node;

	if (sieve->part->offsets != NULL) {
		struct text word = lexicon_added_text(lexicon, number);
		return text_skip(&word, sieve->selection->prefix);
	}
	while (number > wanted && wanted != TRIE_ROOT)
		number = trie_parent(&lexicon->dict->trie, number);
	return number == wanted;
}

static bool
is_within_skill(const struct sieve *sieve, word_number_t number)
{
	const struct skill *skill = sieve->selection->skill;

	return skill_difficulty(skill, sieve->part->lexicon, number) < skill->beyond;
}

/* Each test, what must hold for it to apply, and its effort. */
#define EACH_TEST(TEST, part, selection) \
	TEST(is_not_hidden, (part)->hidden != NULL, 1) \
	TEST(is_in_tier, (part)->lexicon->only != TIER_ANY, 1) \
	TEST(is_not_excepted, (selection) != NULL && (selection)->excepted != NULL, 2) \
	TEST(is_not_rude, (selection) != NULL && (selection)->omits_rude, 1) \
	TEST(has_prefix, (selection) != NULL && (selection)->prefix.length > 0, SPELLING_EFFORT) \
	TEST(is_within_skill, (selection) != NULL && (selection)->skill != NULL, SKILL_EFFORT)

/* Drops the hits that fail one test. It is inlined, so that each test has a loop of its own. */
ALWAYS_INLINE bool
sift(struct hits *hits, const struct sieve *sieve, test_function *test, size_t effort,
    struct work *work)
{
	uint32_t kept = hits->ends[hits->shortest - 1], i = kept;

	for (uint32_t length = hits->shortest; length <= hits->longest; length++) {
		while (i < hits->ends[length]) {
			const uint32_t end = MIN(hits->ends[length], i + BATCH_MAX);
			if (!work_spend(work, (end - i) * effort))
				return false;
			for (; i < end; i++) {
				const word_number_t number = hits->numbers[i];
				hits->numbers[kept] = number;
				if (hits->paths != NULL)
					hits->paths[kept] = hits->paths[i];
				kept += test(sieve, number);
			}
		}
		hits->ends[length] = kept;
	}
	return true;
}

bool
selection_has(const struct search *search, const struct lexicon_part *part, word_number_t number)
{
	const struct sieve sieve = { part, search->selection };

#define CHECK(test, applies, effort) \
	if ((applies) && !test(&sieve, number)) \
		return false;
	EACH_TEST(CHECK, part, search->selection)
	return true;
}

bool
selection_apply(const struct search *search, const struct lexicon_part *part, struct hits *hits)
{
	const struct sieve sieve = { part, search->selection };

	if (hits->longest < hits->shortest)
		return true;
#define SIFT(test, applies, effort) \
	if (applies) { \
		if (!sift(hits, &sieve, test, effort, search->work)) \
			return false; \
	}
	EACH_TEST(SIFT, part, search->selection)
	return true;
}
