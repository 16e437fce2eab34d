#include "referee/referee.h"

#include "search/trace/given_path.h"

bool
referee_begin(struct referee *referee, const struct search *search, const struct rules *rules,
    const struct lexicon *lexicon)
{
	*referee = (struct referee){ search, rules, lexicon, tracer_new(search), NULL };
	return referee->tracer != NULL;
}

enum verdict
referee_read(const struct referee *referee, struct text typed, struct word *word)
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
find_on_board(const struct referee *referee, bool own_path, struct ruling *ruling, bool *is_there)
{
	char bytes[WORD_BYTES_MAX];

	if (referee->searched != NULL) {
		const struct best_path *path =
		    given_words_find(referee->searched, word_spell(&ruling->word, bytes));
		*is_there = path != NULL;
		ruling->trace.worth = path != NULL ? path->worth : 0;
		return true;
	}
	if (own_path)
		given_path_check(referee->search, &ruling->word, &ruling->trace);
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
	if (!work_spend(search->work, 8 * typed.length))
		return false;
	ruling->verdict = referee_read(referee, typed, &ruling->word);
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
