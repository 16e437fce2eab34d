/* Shakes are honest, and a board that is made meets every condition that was asked. */
#include <inttypes.h>
#include <stdio.h>

#include "make/best.h"
#include "make/roll.h"
#include "tests/property/property.h"
#include "tests/property/reference.h"

enum { DICE = 16, DIE_FACES = 6, SHAKES = 48000, WITH_MAX = 5 };

static void
begin_draft(struct example *example, struct draft *draft, const char *dice)
{
	const struct notation_options notation = { example->lexicon.folding,
		example->rules.bare_q_is_qu };
	struct text spelling;

	CHECK(example, draft_begin(draft, &example->board, &example->work));
	CHECK(example,
	    dice != NULL ? dice_find(&spelling, text_of(dice), (struct named_list){ NULL, 0 },
	                       &example->work.error) &&
	            dice_read(&draft->dice, spelling, 0, notation, &example->work)
	                 : bag_fill(&draft->bag, &example->lexicon, notation, &example->work));
}

/* Each die lies in one cell, and shows one of its own faces. */
static void
check_dice_show(struct example *example, const struct draft *draft)
{
	uint64_t used = 0;

	for (uint32_t i = 0; i < draft->tile_count; i++) {
		const uint32_t cell = draft->cells[i];
		const struct die *die = &draft->dice.each[draft->die_on[cell]];
		bool shown = false;
		for (size_t face = 0; face < die->count; face++)
			shown |= die->faces[face] == draft->board.tiles[cell];
		CHECK(example, shown);
		used |= bit(draft->die_on[cell]);
	}
	CHECK(example, bits_count(used) == draft->tile_count);
}

/*
 * Pearson's test, over every die in every cell on every face. The seeds are as alike as people's.
 */
void
check_shakes(struct example *example)
{
	static uint32_t counts[DICE][DICE][DIE_FACES];
	struct draft draft;
	double chi_squared = 0;

	example_draw(example, &(struct variety){ 4, 4, 26, 26, 3, 1, false, false });
	begin_draft(example, &draft, "1987");
	for (size_t i = 0; i < (size_t)DICE * DIE_FACES; i++)
		draft.dice.each[i / DIE_FACES].faces[i % DIE_FACES] = &tiles_a_to_z[i % DIE_FACES];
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

/* One request to make a board. */
struct request_case {
	struct conditions conditions;
	struct word with[WITH_MAX], avoided_word, message;
	struct dict avoided;
	struct buffer dice, letters; /* empty, unless they are asked for */
	struct draft draft;
	struct evaluator evaluator;
};

/* How many boards were made under each kind of condition. */
struct tally {
	size_t all, several, once, hosted, dice, letters, multipliers, avoid, apart, messages;
};

static const struct word *
any_word(struct example *example)
{
	return &example->words[draw(example, 0, (uint32_t)example->count - 1)];
}

/* Some are a part of the word before, and so under once=yes may lie within it. */
static void
draw_with(struct example *example, struct request_case *request)
{
	struct contents *contents = &request->conditions.contents;

	contents->with = request->with;
	for (uint32_t left = one_in(example, 3) ? 0 : draw(example, 1, WITH_MAX); left > 0;
	     left--) {
		struct word *word = &request->with[contents->with_count];
		bool is_new = true;
		*word = contents->with_count > 0 && !example->rules.lookup && one_in(example, 3)
		    ? word[-1]
		    : *any_word(example);
		word->length -=
		    word->length > 1 && word > request->with && word_equal(word, word - 1);
		for (const struct word *other = request->with; other < word; other++)
			is_new &= !word_equal(other, word);
		contents->with_count += is_new && word->length >= example->rules.min &&
		    word->length <= example->rules.max;
	}
	contents->once = one_in(example, 2);
}

/* A dictionary of one short word, which may be below the rules' min=. */
static void
draw_avoided(struct example *example, struct request_case *request)
{
	struct word *word = &request->avoided_word;
	char bytes[WORD_BYTES_MAX];

	*word = *any_word(example);
	word->length = word->length < 3 ? word->length : draw(example, 2, 3);
	const char *text = arena_string(&example->work.arena, word_to_utf8(word, bytes));
	CHECK(example, trie_build(&request->avoided.trie, &text, 1, NULL, &example->work));
	request->conditions.contents.avoid.lists[0].words.dict = &request->avoided;
	request->conditions.contents.avoid.count = one_in(example, 3);
}

static void
draw_tile(struct example *example, struct buffer *out)
{
	static const char *const others[] = { "[QU]", "[AU]", "[A|E]", "[E:3]", ".", "?", "[U-]",
		"[B:2W]" };

	if (one_in(example, 12))
		buffer_add_string(out,
		    others[draw(
		        example, 0, COUNT_OF(others) - (example->rules.values.set == NULL) - 1)]);
	else
		buffer_add_rune(out, any_word(example)->letters[0]);
}

static void
draw_source(struct example *example, struct request_case *request)
{
	const struct notation_options notation = { example->lexicon.folding,
		example->rules.bare_q_is_qu };
	struct draft *draft = &request->draft;
	const uint32_t kind = draw(example, 0, 2);

	begin_draft(example, draft, NULL);
	for (uint32_t die = 0; kind == 0 && die < draft->tile_count; die++) {
		buffer_add_string(&request->dice, die > 0 ? "," : "");
		for (uint32_t faces = draw(example, 1, 8); faces > 0; faces--)
			draw_tile(example, &request->dice);
	}
	for (uint32_t i = 0; kind == 1 && i < 12; i++) {
		buffer_add_string(&request->letters, i > 0 ? "," : "");
		draw_tile(example, &request->letters);
		buffer_add_number(&request->letters, draw(example, 1, 9));
	}
	if (buffer_length(&request->dice) > 0)
		CHECK(example,
		    dice_read(
		        &draft->dice, buffer_text(&request->dice), 0, notation, &example->work));
	if (kind == 1)
		CHECK(example,
		    bag_read(
		        &draft->bag, buffer_text(&request->letters), notation, &example->work));
}

static void
draw_request(struct example *example, struct request_case *request)
{
	struct conditions *conditions = &request->conditions;

	example_draw(example, &(struct variety){ 3, 5, 9, 26, 6, 60, one_in(example, 4), true });
	example->rules.fill = false;
	*request = (struct request_case){ .conditions = { { 0, UINT64_MAX }, { 0, UINT64_MAX },
		                              .tries = 400 },
		.avoided = { .name = "avoided" },
		.evaluator = { &example->lexicon, &example->rules, &example->scratch,
		    .work = &example->work } };
	if (one_in(example, 3)) {
		conditions->count.least = draw(example, 0, 8);
		conditions->count.most = conditions->count.least + draw(example, 0, 30);
	}
	conditions->score.least = one_in(example, 4) ? draw(example, 1, 20) : 0;
	conditions->longest = one_in(example, 4) ? draw(example, 3, 5) : 0;
	conditions->cover = one_in(example, 8);
	draw_with(example, request);
	draw_avoided(example, request);
	draw_source(example, request);
}

static void
free_request(struct request_case *request)
{
	dict_free(&request->avoided);
	buffer_free(&request->dice);
	buffer_free(&request->letters);
}

static void
check_totals_met(struct example *example, const struct board *board,
    const struct conditions *conditions, const struct summary *summary)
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
	for (uint32_t cell = 0; cell < board->cells; cell++) {
		CHECK(
		    example, used[cell] || !conditions->cover || tile_is_hole(board->tiles[cell]));
		CHECK(example,
		    tile_is_hole(board->tiles[cell]) || !tile_is_hole(example->board.tiles[cell]));
	}
}

static bool
is_part_of(const struct word *part, const struct word *whole)
{
	for (uint32_t from = 0; from + part->length <= whole->length; from++) {
		bool forwards = true, backwards = true;
		for (uint32_t i = 0; i < part->length; i++) {
			forwards &= part->letters[i] == whole->letters[from + i];
			backwards &=
			    part->letters[part->length - 1 - i] == whole->letters[from + i];
		}
		if (forwards || backwards)
			return true;
	}
	return false;
}

/* All of the word's paths keep to its own cells, or to those of a word that it is part of. */
static void
check_once(struct example *example, const struct board *board, const struct planted *words,
    uint32_t count, uint32_t index)
{
	const struct findings findings =
	    reference_find(board, &example->rules, words[index].word, NULL);
	bool allowed[REFERENCE_CELLS_MAX] = { false };

	for (const struct planted *whole = words; whole < words + count; whole++)
		for (uint32_t i = 0;
		     i < whole->tile_count && is_part_of(words[index].word, whole->word); i++)
			allowed[whole->path[i]] = true;
	for (uint32_t cell = 0; cell < board->cells; cell++)
		CHECK(example, !findings.uses[cell] || allowed[cell]);
}

static bool
bag_has(const struct request_case *request, const struct tile *tile)
{
	struct buffer spelt = { 0 };

	tile_write(tile, &spelt);
	const char *bare =
	    tile == &tile_qu || tile == &tiles_a_to_z['Q' - 'A'] ? "Q" : buffer_string(&spelt);
	const bool has = memmem(request->letters.bytes, buffer_length(&request->letters), bare,
	                     strlen(bare)) != NULL;
	buffer_free(&spelt);
	return has;
}

/* What ROLL and BEST both promise, of the draft that holds the board. */
static void
check_contents(struct example *example, const struct request_case *request, struct draft *draft,
    struct tally *tally)
{
	const struct contents *contents = &request->conditions.contents;
	const bool has_letters = buffer_length(&request->letters) > 0 &&
	    contents->with_count == 0 && request->conditions.longest == 0;
	struct rules any_length = example->rules;

	any_length.min = 1;
	any_length.max = WORD_LETTERS_MAX;
	for (uint32_t i = 0; i < contents->with_count; i++)
		CHECK(example,
		    reference_find(&draft->board, &example->rules, &contents->with[i], NULL).found);
	CHECK(example,
	    contents->avoid.count == 0 ||
	        !reference_find(&draft->board, &any_length, &request->avoided_word, NULL).found);
	draft->dice = request->draft.dice;
	if (draft->dice.count > 0)
		check_dice_show(example, draft);
	for (uint32_t i = 0; has_letters && i < draft->tile_count; i++)
		CHECK(example, bag_has(request, draft->board.tiles[draft->cells[i]]));
	tally->all++;
	tally->several += contents->with_count > 1;
	tally->dice += draft->dice.count > 0;
	tally->letters += has_letters;
	tally->avoid += contents->avoid.count;
}

static void
draw_layout(struct example *example, struct request_case *request)
{
	struct contents *contents = &request->conditions.contents;

	contents->apart = one_in(example, 4);
	request->message = *any_word(example);
	if (contents->with_count > 0 && request->draft.dice.count == 0 && one_in(example, 3))
		contents->message = &request->message;
}

/* Under overlap=no no cell has two words; and the cells that have none begin with any message. */
static void
check_layout(struct example *example, const struct request_case *request,
    const struct rolled *rolled, struct tally *tally)
{
	const struct contents *contents = &request->conditions.contents;
	const struct planted *owners[REFERENCE_CELLS_MAX] = { NULL };
	uint32_t spelt = 0;

	for (const struct planted *word = rolled->words;
	     word < rolled->words + contents->with_count; word++)
		for (uint32_t i = 0; i < word->tile_count; i++) {
			const struct planted **owner = &owners[word->path[i]];
			CHECK(example, !contents->apart || *owner == NULL || *owner == word);
			*owner = word;
		}
	tally->apart += contents->apart && contents->with_count > 1;
	/* The word that longest= plants takes cells too. */
	if (contents->message == NULL || request->conditions.longest > 0)
		return;
	for (uint32_t i = 0; spelt < contents->message->length; i++) {
		CHECK(example, i < request->draft.tile_count);
		const uint32_t cell = request->draft.cells[i];
		const struct face *face = &rolled->board->tiles[cell]->face;
		if (owners[cell] != NULL)
			continue;
		CHECK(example, face_fits(face, contents->message, spelt));
		spelt += face->length;
	}
	tally->messages++;
}

static void
check_rolled(struct example *example, struct request_case *request, const struct rolled *rolled,
    struct tally *tally)
{
	const struct contents *contents = &request->conditions.contents;
	uint32_t multiplied = 0;

	check_totals_met(example, rolled->board, &request->conditions, &rolled->summary);
	check_contents(example, request, &request->draft, tally);
	check_layout(example, request, rolled, tally);
	for (uint32_t i = 0; i < contents->with_count; i++) {
		const struct planted *planted = &rolled->words[i];
		CHECK(example, word_equal(planted->word, &contents->with[i]));
		CHECK(example,
		    reference_find(rolled->board, &example->rules, planted->word,
		        &(struct cells){ planted->path, planted->tile_count })
		        .found);
		if (contents->once)
			check_once(example, rolled->board, rolled->words, contents->with_count, i);
		tally->once += contents->once;
		tally->hosted += planted->host != NULL;
	}
	for (uint32_t cell = 0; cell < rolled->board->cells; cell++) {
		const struct tile *tile = rolled->board->tiles[cell],
		                  *plain = request->draft.board.tiles[cell];
		CHECK(example, tile_spells_same(tile, plain));
		multiplied += (tile->letter_multiplier - plain->letter_multiplier) * 10 +
		    tile->word_multiplier - plain->word_multiplier;
	}
	CHECK(example, multiplied == (request->conditions.multipliers.count > 0 ? 2 * 10 + 1 : 0));
	tally->multipliers += multiplied > 0;
}

static void
check_tally(struct example *example, const struct tally *tally, const struct tally *least)
{
	printf(
	    "made %zu: %zu with several words, %zu once, %zu hosted, %zu dice, %zu letters, %zu multipliers, %zu avoid, %zu apart, %zu messages\n",
	    tally->all, tally->several, tally->once, tally->hosted, tally->dice, tally->letters,
	    tally->multipliers, tally->avoid, tally->apart, tally->messages);
	CHECK(example,
	    tally->all >= least->all && tally->several >= least->several &&
	        tally->once >= least->once);
	CHECK(example,
	    tally->hosted >= least->hosted && tally->dice >= least->dice &&
	        tally->letters >= least->letters);
	CHECK(example, tally->multipliers >= least->multipliers && tally->avoid >= least->avoid);
	CHECK(example, tally->apart >= least->apart && tally->messages >= least->messages);
}

void
check_rolls(struct example *example)
{
	static struct request_case request;
	struct tally tally = { 0 };
	struct rolled rolled;

	for (int i = 0; i < 1800; i++) {
		draw_request(example, &request);
		draw_layout(example, &request);
		if (example->rules.values.set != NULL && request.draft.tile_count > 1 &&
		    one_in(example, 2))
			CHECK(example,
			    multipliers_read(&request.conditions.multipliers, TEXT("3L,DW"),
			        &request.draft, example->random, &example->work));
		if (request.draft.tile_count > 0 &&
		    roll(&rolled, &request.draft, &request.conditions, &request.evaluator,
		        &example->random))
			check_rolled(example, &request, &rolled, &tally);
		else
			CHECK(example, example->work.error.code == ERROR_UNSATISFIED);
		free_request(&request);
	}
	check_tally(example, &tally, &(struct tally){ 600, 150, 200, 15, 100, 40, 40, 80, 15, 20 });
}

/* ---- BEST ---- */

/* A crew of two, which is now and then in the way. */
static atomic_uint helpers_running, helpers_started, looks, looks_between_crowds;

static bool
start_helper(pthread_t *thread, void *(*task)(void *), void *context)
{
	if (helpers_running == 2 || pthread_create(thread, NULL, task, context) != 0)
		return false;
	helpers_running++;
	helpers_started++;
	return true;
}

static void
join_helper(pthread_t thread)
{
	pthread_join(thread, NULL);
	helpers_running--;
}

static bool
is_sometimes_in_the_way(void)
{
	return ++looks % looks_between_crowds == 0;
}

static void
write_met_board(struct buffer *out, const struct met_board *met)
{
	board_write(&met->draft.board, out);
	buffer_printf(out, " %" PRIu64 " %" PRIu64 "\n", met->value, met->tries);
}

static bool
note_improvement(void *lines, const struct best_search *search)
{
	write_met_board(lines, search->ranking.each[0].board);
	return true;
}

/* Writes all that the search finds. */
static bool
find_and_write(struct best_search *search, struct request_case *request, struct buffer *out)
{
	search->improved = note_improvement;
	search->context = out;
	if (!best_find(search, &request->evaluator))
		return false;
	for (size_t i = 0; i < search->ranking.count; i++)
		write_met_board(out, search->ranking.each[i].board);
	buffer_printf(out, "%" PRIu64 " %d", search->tries, search->stopped);
	return true;
}

static void
check_ranking(struct example *example, const struct best_search *search,
    struct request_case *request, struct tally *tally)
{
	const struct ranked *each = search->ranking.each;

	CHECK(example, search->ranking.count > 0 && search->ranking.count <= search->limit);
	for (size_t i = 0; i < search->ranking.count; i++) {
		struct met_board *met = each[i].board;
		CHECK(example, met->tries <= search->tries && met->value == met->summary.score);
		CHECK(example, i == 0 || met->value <= each[i - 1].board->value);
		check_totals_met(example, &met->draft.board, &request->conditions, &met->summary);
		check_contents(
		    example, request, &met->draft, i == 0 ? tally : &(struct tally){ 0 });
	}
}

/* Helpers change nothing, whether they finish their runs or give them up. */
static void
check_with_crew(struct example *example, struct best_search search, struct request_case *request)
{
	static const struct crew crew = { start_helper, join_helper, is_sometimes_in_the_way };
	struct best_search helped;
	struct buffer alone = { 0 }, together = { 0 };

	search.tries_max = 10000 + random_below(&example->random, 8000);
	helped = search;
	helped.crew = &crew;
	looks_between_crowds = 1 + random_below(&example->random, 400);
	CHECK(example, find_and_write(&search, request, &alone));
	CHECK(example, find_and_write(&helped, request, &together));
	CHECK(example, text_equal(buffer_text(&alone), buffer_text(&together)));
	CHECK(example, helpers_running == 0);
	buffer_free(&alone);
	buffer_free(&together);
}

void
check_bests(struct example *example)
{
	static struct request_case request;
	struct tally tally = { 0 };

	for (int i = 0; i < 120; i++) {
		struct buffer lines = { 0 };
		draw_request(example, &request);
		request.conditions = (struct conditions){ { 0, UINT64_MAX }, { 0, UINT64_MAX },
			.contents = request.conditions.contents };
		request.conditions.contents.with_count %= 3;
		const struct best_search plan = {
			{ &request.draft, false, request.conditions.contents, GOAL_SCORE,
			    UINT64_MAX, { random_next(&example->random) } },
			.tries_max = 300, .limit = 1 + random_below(&example->random, 3)
		};
		struct best_search search = plan;
		if (find_and_write(&search, &request, &lines)) {
			CHECK(example, search.tries == 300);
			check_ranking(example, &search, &request, &tally);
			if (i % 8 == 0)
				check_with_crew(example, plan, &request);
		} else {
			CHECK(example,
			    example->work.error.code == ERROR_UNSATISFIED &&
			        buffer_length(&lines) == 0);
		}
		buffer_free(&lines);
		free_request(&request);
	}
	check_tally(
	    example, &tally, &(struct tally){ 70, 5, .dice = 10, .letters = 5, .avoid = 10 });
	CHECK(example, helpers_started >= 20);
}
