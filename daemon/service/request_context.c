#include "service/request_context.h"

#include "proto/util/quote.h"

bool
setting_lexicon(const struct call *call, enum option option, struct lexicon *lexicon)
{
	size_t dict;

	if (!request_has(&call->request, option))
		*lexicon = session_lexicon(call->session, call->library);
	else if (library_find(
	             call->library, call->request.options[option], &dict, &call->work->error))
		*lexicon = session_lexicon_of(call->session, call->library, dict);
	else
		return false;
	return true;
}

bool
setting_rule_keys(const struct call *call, struct rules *rules, struct folding folding)
{
	for (uint64_t rest = call->request.given & TAKES_RULE_KEYS; rest != 0; rest &= rest - 1) {
		const enum rule key = (enum rule)bits_lowest(rest);
		if (!rules_set(rules, key, call->request.options[key], folding, call->work))
			return false;
	}
	return rules_check(rules, call->work);
}

bool
setting_begin(struct setting *setting, const struct call *call)
{
	const struct request *request = &call->request;

	setting->rules = call->session->rules;
	if (!setting_lexicon(call, OPTION_DICT, &setting->lexicon) ||
	    (request_has(request, OPTION_RULES) &&
	        !rules_preset(&setting->rules, request->options[OPTION_RULES], call->work)) ||
	    !setting_rule_keys(call, &setting->rules, setting->lexicon.folding))
		return false;
	setting->dialect =
	    (struct dialect){ setting->lexicon.folding, setting->rules.bare_q_is_qu };
	return true;
}

static bool
is_same_dialect(struct dialect a, struct dialect b)
{
	return a.bare_q_is_qu == b.bare_q_is_qu && a.folding.language == b.folding.language &&
	    a.folding.accents == b.folding.accents;
}

bool
setting_current_board(struct setting *setting, const struct call *call)
{
	const struct kept_board *kept = &call->session->board;

	if (kept->text.length == 0)
		return WORK_FAIL(call->work, ERROR_NO_BOARD,
		    "there is no board; send one first, as in BOARD CA/TS");
	if (!is_same_dialect(kept->dialect, setting->dialect))
		return board_read(&setting->board, kept->text, setting->dialect, call->work);
	setting->board = kept->board;
	return true;
}

static bool
choose_board(struct setting *setting, const struct call *call, bool has_arguments)
{
	const struct request *request = &call->request;
	struct text text;

	if (request_has(request, OPTION_BOARD)) {
		if (has_arguments)
			return WORK_FAIL(call->work, ERROR_USAGE,
			    "there is board= and also %s; give one board, and board= as one token",
			    quote(request->arguments[0]).text);
		text = request->options[OPTION_BOARD];
	} else if (!has_arguments) {
		return setting_current_board(setting, call);
	} else if (!request_join(request, &text, call->work)) {
		return false;
	}
	return board_read(&setting->board, text, setting->dialect, call->work);
}

bool
setting_search(struct setting *setting, const struct call *call, bool arguments_are_board)
{
	return setting_begin(setting, call) &&
	    choose_board(setting, call, arguments_are_board && call->request.count > 0) &&
	    search_begin(&setting->search, &setting->board, &setting->rules,
	        &call->executor->scratch, call->work);
}

bool
setting_fold(struct folding folding, struct text typed, struct word *word, struct work *work)
{
	const enum fold_result result = fold_word(folding, typed, word);

	if (result == FOLD_TOO_LONG)
		return WORK_FAIL(work, ERROR_LIMIT, "%s is too long; a word has at most %d letters",
		    quote(typed).text, WORD_LETTERS_MAX);
	return result == FOLD_OK ||
	    WORK_FAIL(work, ERROR_WORD, "%s is not a word; use letters only", quote(typed).text);
}
