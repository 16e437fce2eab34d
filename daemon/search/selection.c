#include "search/selection.h"

#include <sys/param.h>

enum { BATCH_MAX = 4096 };

struct sieve {
	const struct lexicon_part *part;
	const struct selection *selection;
};

typedef bool test_function(const struct sieve *sieve, word_number_t number);

/* At most an eighth of the table is used, so that few searches take a second step. */
bool
selection_allot_excepted(struct selection *selection, size_t count, struct work *work)
{
	const uint32_t bits = 64 - (uint32_t)__builtin_clzll(8 * count + 1);

	selection->excepted_shift = 32 - bits;
	selection->excepted = WORK_ZEROED(work, word_number_t, bit(bits));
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
	return word_keep(prefix, &selection->prefix, work);
}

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

/* A node's ancestors have smaller numbers. */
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

#define PASSES(test, applies, effort) (!(applies) || test(&sieve, number)) &&
	return EACH_TEST(PASSES, part, search->selection) true;
}

bool
selection_apply(const struct search *search, const struct lexicon_part *part, struct hits *hits)
{
	const struct sieve sieve = { part, search->selection };

#define SIFT(test, applies, effort) \
	(!(applies) || sift(hits, &sieve, test, effort, search->work)) &&
	return hits->longest < hits->shortest || (EACH_TEST(SIFT, part, search->selection) true);
}
