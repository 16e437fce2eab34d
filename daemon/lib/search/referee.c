/* Judges players' words: one word, or a whole round. */
#include "search/referee.h"

#include "base/sort.h"

/* The effort of reading one byte of a typed word, and of handling one claim. */
enum { BYTE_EFFORT = 8, CLAIM_EFFORT = 100 };

/* ---- One word ---- */

bool
referee_begin(struct referee *referee, const struct search *search, const struct rules *rules,
    const struct lexicon *lexicon)
{
	*referee = (struct referee){ search, rules, lexicon, tracer_new(search), NULL };
	return referee->tracer != NULL;
}

/* Folds the word. The verdict is VERDICT_UNIQUE, unless its letters or its length are at fault. */
static enum verdict
read_word(const struct referee *referee, struct text typed, struct word *word)
{
	const struct rules *rules = referee->rules;
	const enum fold_result folded = fold_word(referee->lexicon->folding, typed, word);

	if (folded != FOLD_OK) {
		word->length = 0;
		return folded == FOLD_TOO_LONG ? VERDICT_TOO_LONG : VERDICT_NOT_LETTERS;
	}
	if (word->length < rules->min)
		return VERDICT_TOO_SHORT;
	return word->length > rules->max ? VERDICT_TOO_LONG : VERDICT_UNIQUE;
}

static bool
search_for_word(const struct search *search, struct ruling *ruling, bool *is_there)
{
	char bytes[WORD_BYTES_MAX];
	const struct text word = word_to_utf8(&ruling->word, bytes);
	struct given_words given = { .count = 0 };
	bool ok = given_words_add(&given, word, search->work);

	if (ok)
		ok = given_words_search(&given, search, &engines[ENGINE_REACH]);
	const struct best_path *path = ok ? given_words_find(&given, word) : NULL;
	*is_there = path != NULL;
	if (path != NULL) {
		ruling->trace.steps = path->cells.count;
		ruling->trace.worth = path->worth;
		memcpy(ruling->trace.path, path->cells.each, path->cells.count * sizeof(uint16_t));
	}
	given_words_free(&given);
	return ok;
}

static bool
find_on_board(const struct referee *referee, bool own_path, struct ruling *ruling, bool *is_there)
{
	char bytes[WORD_BYTES_MAX];

	if (referee->searched != NULL) {
		const struct best_path *path =
		    given_words_find(referee->searched, word_to_utf8(&ruling->word, bytes));
		*is_there = path != NULL;
		ruling->trace.worth = path != NULL ? path->worth : 0;
		return true;
	}
	/* The tracer would try countless ways to go back and forth between the best tiles. */
	if (!own_path && search_paths_differ(referee->search) &&
	    grid_forgets_paths(referee->search->grid))
		return search_for_word(referee->search, ruling, is_there);
	if (own_path)
		trace_check_path(referee->search, &ruling->word, &ruling->trace);
	else if (!trace_best(referee->tracer, &ruling->word, NULL, &ruling->trace))
		return false;
	*is_there = ruling->trace.steps > 0;
	return true;
}

bool
referee_judge(
    const struct referee *referee, struct text typed, bool own_path, struct ruling *ruling)
{
	const struct search *search = referee->search;
	bool is_on_board;

	ruling->number = NO_WORD;
	ruling->points = 0;
	if (!work_spend(search->work, BYTE_EFFORT * typed.length))
		return false;
	ruling->verdict = read_word(referee, typed, &ruling->word);
	if (ruling->verdict != VERDICT_UNIQUE)
		return true;
	if (!find_on_board(referee, own_path, ruling, &is_on_board))
		return false;
	if (!is_on_board) {
		ruling->verdict = own_path ? VERDICT_BAD_PATH : VERDICT_NOT_ON_BOARD;
		return true;
	}
	ruling->number = lexicon_find(referee->lexicon, &ruling->word);
	if (ruling->number == NO_WORD && referee->rules->lookup)
		ruling->verdict = VERDICT_NOT_IN_DICT;
	else
		ruling->points = score_word(&search->scoring, ruling->word.length,
		    ruling->word.letters, ruling->trace.worth);
	return score_check(ruling->points, search->work);
}

/* ---- A round ---- */

/*
 * The tracer looks at every cell for each claim. With more claims than the first limit, and more
 * looks than the second, one search for all the claims is quicker.
 */
enum { TRACED_CLAIMS_MAX = 16, TRACED_CELLS_MAX = 1 << 14 };

static bool
judge_claim(struct claim *claim, const struct referee *referee)
{
	struct work *work = referee->search->work;
	struct ruling ruling;

	if (!work_spend(work, CLAIM_EFFORT))
		return false;
	if (!referee_judge(referee, claim->word, false, &ruling))
		return false;
	claim->verdict = ruling.verdict;
	claim->points = ruling.points;
	claim->number = ruling.number;
	return word_to_utf8_alloc(&ruling.word, &claim->word, work);
}

static bool
search_for_claims(
    struct given_words *given, const struct round *round, const struct referee *referee)
{
	struct work *work = referee->search->work;
	char bytes[WORD_BYTES_MAX];
	struct word word;

	for (size_t i = 0; i < round->count; i++) {
		const struct text typed = round->claims[i].word;
		if (!work_spend(work, CLAIM_EFFORT + BYTE_EFFORT * typed.length))
			return false;
		if (read_word(referee, typed, &word) != VERDICT_UNIQUE)
			continue;
		if (!given_words_add(given, word_to_utf8(&word, bytes), work))
			return false;
	}
	if (given->count == 0)
		return true;
	return given_words_search(given, referee->search, NULL);
}

/* Judges each claim by itself, as if nobody else had made it. */
static bool
judge_claims(struct round *round, struct referee referee)
{
	struct given_words given = { .count = 0 };
	bool ok = true;

	round->was_searched = round->count > TRACED_CLAIMS_MAX &&
	    round->count * referee.search->board->cells > TRACED_CELLS_MAX;
	if (round->was_searched) {
		ok = search_for_claims(&given, round, &referee);
		referee.searched = &given;
	}
	for (size_t i = 0; i < round->count && ok; i++)
		ok = judge_claim(&round->claims[i], &referee);
	given_words_free(&given);
	return ok;
}

/* Only words that are in no dictionary have to be told apart by their text. */
static int
compare_words(const struct claim *first, const struct claim *second)
{
	if (first->number == NO_WORD && second->number == NO_WORD)
		return text_compare(first->word, second->word);
	return (first->number > second->number) - (first->number < second->number);
}

/* By word, and then in the order typed. */
static int
compare_claims(const void *a, const void *b)
{
	const struct claim *first = *(const struct claim *const *)a,
	                   *second = *(const struct claim *const *)b;
	const int order = compare_words(first, second);

	return order != 0 ? order : (first > second) - (first < second);
}

/* Marks the repeated and the shared among all the good claims of one word, and scores them. */
static void
score_claims(struct claim *const *claims, size_t count, const struct scoring *scoring)
{
	const bool alone = claims[0]->player == claims[count - 1]->player;

	for (size_t i = 0; i < count; i++) {
		struct claim *claim = claims[i];
		const bool is_unique = alone ||
		    (scoring->rules->shared == SHARED_FIRST && claim->player == claims[0]->player);
		if (i > 0 && claims[i - 1]->player == claim->player)
			claim->verdict = VERDICT_REPEAT;
		else if (!is_unique)
			claim->verdict = VERDICT_SHARED;
		claim->points = claim->verdict == VERDICT_REPEAT
		    ? 0
		    : score_in_round(scoring, claim->points, is_unique);
	}
}

bool
round_judge(struct round *round, const struct referee *referee)
{
	const struct search *search = referee->search;
	struct claim **good = WORK_NEW(search->work, struct claim *, round->count);
	struct search unscored = *search; /* it needs only the count of words */
	struct totals totals;
	size_t count = 0;

	if (good == NULL)
		return false;
	unscored.scoring.basis = SCORE_BY_LENGTH;
	if (!solve_totals(&unscored, referee->lexicon, &totals))
		return false;
	if (!judge_claims(round, *referee))
		return false;
	for (size_t i = 0; i < round->count; i++)
		if (round->claims[i].verdict == VERDICT_UNIQUE)
			good[count++] = &round->claims[i];
	if (!sort_within(search->work, (void *)good, count, sizeof(struct claim *), compare_claims))
		return false;
	round->missed = totals.count;
	for (size_t from = 0, to = 0; from < count; from = to) {
		while (to < count && compare_words(good[to], good[from]) == 0)
			to++;
		round->missed -= good[from]->number != NO_WORD;
		score_claims(&good[from], to - from, &search->scoring);
	}
	return true;
}
