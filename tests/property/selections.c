/* Ranks and tiers, the words that are left, and opponents; under any rules, and with edits. */
#include <stdlib.h>

#include "search/coverage.h"
#include "search/selection.h"
#include "tests/property/expected.h"

/* What is wanted of each of the example's words, in plain terms. */
struct wishes {
	bool present[WORDS_MAX], is_common[WORDS_MAX], is_rude[WORDS_MAX];
	struct selection selection;
};

/* So many different counts, or more than a byte can tell apart. A count of 0 is none. */
static void
draw_ranks(struct example *example, struct wishes *wishes, uint32_t counts_most)
{
	uint32_t counts[WORDS_MAX], ranked = 0, rude = 0;
	uint32_t *by_node = WORK_ZEROED(&example->work, uint32_t, example->dict.trie.size);

	for (size_t i = 0; i < example->count; i++)
		ranked += (counts[i] = one_in(example, 9) ? 0 : draw(example, 0, counts_most)) > 0;
	for (size_t i = 0; i < example->count; i++)
		rude += wishes->is_rude[i] = ranked > 0 && counts[i] == 0 && one_in(example, 2);
	rude = rude > 0 ? (uint32_t)example->count - rude + 1 : 0;
	example->lexicon.common = draw(example, 1, (uint32_t)example->count + 2);
	for (size_t i = 0; i < example->count; i++) {
		uint32_t rank = 1;
		for (size_t j = 0; j < example->count; j++)
			rank += counts[j] > counts[i];
		rank = wishes->is_rude[i] ? rude : rank;
		expected.ranks[i] = rank;
		wishes->is_common[i] =
		    ranked == 0 || (counts[i] > 0 && rank <= example->lexicon.common);
		wishes->present[i] = true;
		by_node[trie_find(&example->dict.trie, &example->words[i])] =
		    counts[i] > 0 || wishes->is_rude[i] ? rank : 0;
	}
	CHECK(example,
	    ranked == 0 ||
	        ranks_build(&example->dict.ranks, by_node, example->dict.trie.size, ranked, rude));
}

static void
draw_edits(struct example *example, struct wishes *wishes)
{
	struct text word;
	size_t changed;

	example->lexicon.edits = edits_new();
	for (int i = 0; i < 12; i++) {
		const size_t index = draw(example, 0, (uint32_t)example->count - 1);
		wishes->present[index] = !one_in(example, 3);
		wishes->is_common[index] = true;
		wishes->is_rude[index] = false;
		expected.ranks[index] = 1;
		CHECK(example,
		    word_to_utf8_alloc(&example->words[index], &word, &example->work) &&
		        edits_apply(example->lexicon.edits, &example->dict, &word, 1,
		            wishes->present[index] ? EDIT_ADDED : EDIT_REMOVED, &changed,
		            &example->work));
	}
}

static void
draw_tier(struct example *example, struct wishes *wishes)
{
	const enum tier only = (enum tier)draw(example, TIER_ANY, TIER_BONUS);

	example->lexicon.only = only;
	for (size_t i = 0; i < example->count; i++) {
		wishes->present[i] &=
		    only == TIER_ANY || wishes->is_common[i] == (only == TIER_COMMON);
		const word_number_t number = lexicon_find(&example->lexicon, &example->words[i]);
		CHECK(example, (number != NO_WORD) == wishes->present[i]);
		CHECK(example,
		    number == NO_WORD ||
		        lexicon_rank(&example->lexicon, number) == expected.ranks[i]);
	}
}

static void
draw_excepted(struct example *example, struct wishes *wishes)
{
	const uint32_t count = draw(example, 0, (uint32_t)example->count / 2);

	CHECK(example, selection_reserve_excepted(&wishes->selection, count + 1, &example->work));
	for (uint32_t i = 0; i < count; i++) {
		const size_t index = draw(example, 0, (uint32_t)example->count - 1);
		selection_except(
		    &wishes->selection, lexicon_find(&example->lexicon, &example->words[index]));
		wishes->present[index] = false;
	}
	wishes->selection.omits_rude = one_in(example, 2);
	for (size_t i = 0; i < example->count && wishes->selection.omits_rude; i++)
		wishes->present[i] &= !wishes->is_rude[i];
}

static void
draw_prefix(struct example *example, struct wishes *wishes)
{
	struct word prefix = example->words[draw(example, 0, (uint32_t)example->count - 1)];

	prefix.length = draw(example, 1, one_in(example, 2) ? 1 : prefix.length);
	prefix.letters[prefix.length - 1] += one_in(example, 8);
	CHECK(example,
	    selection_set_prefix(&wishes->selection, &example->lexicon, &prefix, &example->work));
	for (size_t i = 0; i < example->count; i++)
		wishes->present[i] &= example->words[i].length >= prefix.length &&
		    memcmp(example->words[i].letters, prefix.letters,
		        prefix.length * sizeof(letter_t)) == 0;
}

/* Each skill finds its share of the words, and all that a lower one does. */
static void
check_opponents(struct example *example, const struct wishes *wishes)
{
	struct skill skill = { .luck = random_next(&example->random) };
	const struct selection selection = { .skill = &skill };
	bool found[WORDS_MAX] = { false };

	consult_reference(example, wishes->present);
	const size_t all = expected.totals.count;
	for (uint32_t percent = 0; percent <= SKILL_MAX; percent += draw(example, 1, 50)) {
		example->search.selection = NULL;
		CHECK(example, solve_skill(&example->search, &example->lexicon, percent, &skill));
		example->search.selection = &selection;
		for (size_t i = 0; i < example->count; i++) {
			const bool finds = wishes->present[i] &&
			    skill_difficulty(&skill, &example->lexicon,
			        lexicon_find(&example->lexicon, &example->words[i])) < skill.beyond;
			CHECK(example, finds || !found[i]);
			found[i] = finds;
		}
		consult_reference(example, found);
		check_solution(example, false);
		CHECK(example,
		    labs((long)(expected.totals.count * SKILL_MAX) - (long)(all * percent)) <=
		        SKILL_MAX);
	}
}

static size_t
check_one(struct example *example, uint32_t counts_most)
{
	struct wishes wishes = { .selection = { .skill = NULL } };

	draw_ranks(example, &wishes, counts_most);
	if (one_in(example, 2))
		draw_edits(example, &wishes);
	draw_tier(example, &wishes);
	check_opponents(example, &wishes);
	example->search.selection = &wishes.selection;
	example->search.counts_lengths = true;
	if (one_in(example, 2))
		draw_excepted(example, &wishes);
	consult_reference(example, wishes.present);
	check_coverage(example);
	if (one_in(example, 3))
		draw_prefix(example, &wishes);
	if (one_in(example, 3))
		example_anchor(example);
	consult_reference(example, wishes.present);
	check_totals(example);
	check_solution(example, one_in(example, 2));
	example->search.selection = NULL;
	return expected.totals.count;
}

void
check_selections(struct example *example)
{
	size_t words = 0, by_level = 0, by_node = 0;

	for (int i = 0; i < 600; i++) {
		const bool any = i % 3 != 0, many = i % 20 == 0;
		example_draw(example,
		    &(struct variety){ many ? 4 : 2, 5, many ? 8 : 4, any || many ? 40 : 8,
		        many ? 7 : 5, many ? WORDS_MAX : 60, any, any });
		if (example->count == 0)
			continue;
		words += check_one(example, many ? 1000000 : draw(example, 0, 6));
		by_level += example->dict.ranks.has_levels;
		by_node += example->dict.ranks.block != NULL && !example->dict.ranks.has_levels;
	}
	CHECK(example, words > 1000 && by_level > 100 && by_node > 3);
}
