/* Shakes are honest, and a rolled board meets its conditions. */
#include "generate/draft.h"
#include "generate/roll.h"
#include "tests/property/property.h"
#include "tests/property/reference.h"

enum { DICE = 16, SHAKES = 48000 };

static void
begin_draft(struct example *example, struct draft *draft, const char *dice)
{
	CHECK(example, draft_begin(draft, &example->board, &example->work));
	if (dice != NULL)
		draft->dice =
		    dice_make(dice_find(text_of(dice), &example->work.error), &example->work);
	else
		CHECK(example,
		    bag_fill(&draft->bag, &example->lexicon,
		        (struct notation_options){
		            example->lexicon.folding, example->rules.bare_q_is_qu },
		        &example->work));
}

/* Each die lies in one cell, and shows one of its own faces. */
static void
check_dice_show(struct example *example, const struct draft *draft)
{
	uint64_t used = 0;

	for (uint32_t cell = 0; cell < draft->board.cells; cell++) {
		bool shown = false;
		for (size_t face = 0; face < DIE_FACES; face++)
			shown |= draft->dice[draft->die_on[cell]].faces[face] ==
			    draft->board.tiles[cell];
		CHECK(example, shown);
		used |= bit(draft->die_on[cell]);
	}
	CHECK(example, used == bit(draft->board.cells) - 1);
}

/*
 * Pearson's test, over every die in every cell on every face. The seeds are as alike as people's.
 */
void
check_shakes(struct example *example)
{
	static uint32_t counts[DICE][DICE][DIE_FACES];
	struct die numbered[DICE];
	struct draft draft;
	double chi_squared = 0;

	example_draw(example, &(struct variety){ 4, 4, 26, 26, 3, 1, false, false });
	begin_draft(example, &draft, "1987");
	for (size_t i = 0; i < (size_t)DICE * DIE_FACES; i++)
		numbered[i / DIE_FACES].faces[i % DIE_FACES] = &tiles_a_to_z[i % DIE_FACES];
	draft.dice = numbered;
	const uint32_t stem = draw(example, 0, 999999);
	for (uint32_t i = 0; i < SHAKES; i++) {
		buffer_truncate(&example->rules_text, 0);
		buffer_printf(&example->rules_text, "%u.%u", stem, i);
		struct random random = random_from(buffer_text(&example->rules_text));
		draft_shake(&draft, &random);
		check_dice_show(example, &draft);
		for (uint32_t cell = 0; cell < DICE; cell++)
			counts[cell][draft.die_on[cell]][draft.board.tiles[cell] - tiles_a_to_z]++;
	}
	const double mean = (double)SHAKES / (DICE * DIE_FACES);
	for (size_t i = 0; i < (size_t)DICE * DICE * DIE_FACES; i++) {
		const uint32_t count =
		    counts[i / DIE_FACES / DICE][i / DIE_FACES % DICE][i % DIE_FACES];
		const double off = count - mean;
		chi_squared += off * off / mean;
	}
	/* Its mean is 1,520, and its deviation 55. */
	CHECK(example, chi_squared > 1250 && chi_squared < 1790);
}

static struct conditions
draw_conditions(struct example *example)
{
	struct conditions conditions = { { 0, UINT64_MAX }, { 0, UINT64_MAX }, .tries = 1500 };

	if (one_in(example, 2)) {
		conditions.count.least = draw(example, 0, 12);
		conditions.count.most = conditions.count.least + draw(example, 0, 30);
	}
	conditions.score.least = one_in(example, 3) ? draw(example, 1, 20) : 0;
	conditions.longest = one_in(example, 3) ? draw(example, 3, 7) : 0;
	conditions.cover = one_in(example, 5);
	if (one_in(example, 2))
		conditions.with = example->words[draw(example, 0, (uint32_t)example->count - 1)];
	return conditions;
}

static void
check_met(struct example *example, const struct board *board, const struct conditions *conditions,
    const struct summary *summary)
{
	bool used[REFERENCE_CELLS_MAX] = { false };
	uint64_t count = 0, score = 0, longest = 0;

	for (size_t i = 0; i < example->count; i++) {
		const struct findings findings =
		    reference_find(board, &example->rules, &example->words[i], NULL);
		count += findings.found;
		score += findings.points;
		longest = findings.found && example->words[i].length > longest
		    ? example->words[i].length
		    : longest;
		for (uint32_t cell = 0; cell < board->cells; cell++)
			used[cell] |= findings.uses[cell];
	}
	CHECK(example, summary->count == count && summary->score == score);
	CHECK(example, count >= conditions->count.least && count <= conditions->count.most);
	CHECK(example, score >= conditions->score.least && longest >= conditions->longest);
	CHECK(example,
	    conditions->with.length == 0 ||
	        reference_find(board, &example->rules, &conditions->with, NULL).found);
	for (uint32_t cell = 0; cell < board->cells; cell++) {
		CHECK(
		    example, used[cell] || !conditions->cover || tile_is_hole(board->tiles[cell]));
		CHECK(example,
		    tile_is_hole(board->tiles[cell]) == tile_is_hole(example->board.tiles[cell]));
	}
}

/* A dictionary of one short word, which may be below the rules' min=. */
static void
draw_avoided(struct example *example, struct dict *dict, struct word *word)
{
	char bytes[WORD_BYTES_MAX];

	*word = example->words[draw(example, 0, (uint32_t)example->count - 1)];
	word->length = word->length < 3 ? word->length : draw(example, 2, 3);
	const char *text = arena_string(&example->work.arena, word_spell(word, bytes));
	CHECK(example, trie_build(&dict->trie, &text, 1, NULL, &example->work));
}

/* It cannot be traced by the moves of the game, whatever its length. */
static void
check_avoided(struct example *example, const struct board *board, const struct word *word)
{
	struct rules rules = example->rules;

	rules.min = 1;
	CHECK(example, !reference_find(board, &rules, word, NULL).found);
}

void
check_rolls(struct example *example)
{
	size_t met = 0;

	for (int i = 0; i < 400; i++) {
		const bool dice = i % 2 == 0;
		struct evaluator evaluator = { &example->lexicon, &example->rules,
			&example->scratch, .work = &example->work };
		struct summary summary;
		struct draft draft;
		example_draw(example,
		    &(struct variety){ dice ? 4 : 2, 4, dice ? 20 : 7, 26, 7, 120, !dice, true });
		struct conditions conditions = draw_conditions(example);
		struct dict avoided = { .name = "avoided" };
		const struct lexicon avoid = { .dict = &avoided };
		struct word avoided_word;
		draw_avoided(example, &avoided, &avoided_word);
		conditions.avoid = i % 4 != 0 && i % 8 != 1 ? &avoid : NULL;
		begin_draft(example, &draft, dice ? "1987" : NULL);
		const bool rolled =
		    roll(&draft, &conditions, &evaluator, &example->random, &summary);
		CHECK(example, rolled || example->work.error.code == ERROR_UNSATISFIED);
		if (rolled)
			check_met(example, &draft.board, &conditions, &summary);
		if (rolled && conditions.avoid != NULL)
			check_avoided(example, &draft.board, &avoided_word);
		dict_free(&avoided);
		if (rolled && dice)
			check_dice_show(example, &draft);
		met += rolled;
	}
	CHECK(example, met > 150);
}
