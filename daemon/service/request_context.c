#include "service/request_context.h"

#include "proto/util/quote.h"

bool
context_lexicon(const struct call *call, enum option option, struct lexicon *lexicon)
{
	if (!request_has(&call->request, option))
		return session_lexicon(call->session, call->library, lexicon, &call->work->error);
	const struct dict *dict =
	    library_find(call->library, call->request.options[option], &call->work->error);
	if (dict != NULL)
		*lexicon = session_lexicon_of(call->session, dict);
	return dict != NULL;
}

bool
context_tier(const struct call *call, struct lexicon *lexicon)
{
	static const char *const tiers[] = { "common", "bonus" };
	uint64_t common = lexicon->common;
	int tier = -1;

	if ((call->request.given & TAKES_TIER) == 0)
		return true;
	if (!request_choice(
	        &call->request, OPTION_ONLY, tiers, COUNT_OF(tiers), &tier, call->work) ||
	    !request_number(&call->request, OPTION_COMMON, 1, UINT32_MAX, &common, call->work))
		return false;
	lexicon->only = (enum tier)(TIER_COMMON + tier);
	lexicon->common = (uint32_t)common;
	return true;
}

bool
context_rule_keys(const struct call *call, struct rules *rules, struct folding folding)
{
	for (option_set rest = call->request.given & TAKES_RULE_KEYS; rest != 0; rest &= rest - 1) {
		const enum rule key = (enum rule)bits_lowest(rest);
		if (!rules_set(rules, key, call->request.options[key], folding, call->work))
			return false;
	}
	return rules_check(rules, call->work);
}

bool
context_begin_under(
    struct request_context *context, const struct call *call, const struct rules *rules)
{
	const struct request *request = &call->request;

	context->rules = *rules;
	if (!context_lexicon(call, OPTION_DICT, &context->lexicon) ||
	    !context_tier(call, &context->lexicon) ||
	    (request_has(request, OPTION_RULES) &&
	        !rules_named(&context->rules, request->options[OPTION_RULES],
	            call->library->presets, context->lexicon.folding, call->work)) ||
	    !context_rule_keys(call, &context->rules, context->lexicon.folding))
		return false;
	context->notation =
	    (struct notation_options){ context->lexicon.folding, context->rules.bare_q_is_qu };
	return true;
}

/* Takes the board from that reading, if the context would read it alike. */
static bool
take_reading(struct request_context *context, const struct board_reading *reading)
{
	if (reading == NULL || reading->notation.bare_q_is_qu != context->notation.bare_q_is_qu ||
	    !folding_is_same(reading->notation.folding, context->notation.folding))
		return false;
	context->board = reading->board;
	return true;
}

bool
context_current_board(struct request_context *context, const struct call *call)
{
	const struct kept_board *kept = &call->session->board;

	if (kept->text.length == 0)
		return WORK_FAIL(call->work, ERROR_NO_BOARD,
		    "there is no board; send one first, as in BOARD CA/TS");
	if (take_reading(context, &kept->first) || take_reading(context, kept->other))
		return true;
	if (!board_read(&context->board, kept->text, context->notation, call->work) ||
	    !work_spend(call->work, 4 * (size_t)context->board.cells))
		return false;
	session_keep_reading(call->session, &context->board, context->notation);
	return true;
}

bool
context_board(struct request_context *context, const struct call *call, bool arguments_are_board)
{
	const struct request *request = &call->request;
	const bool has_arguments = arguments_are_board && request->count > 0;
	struct text text;

	if (request_has(request, OPTION_BOARD)) {
		if (has_arguments)
			return WORK_FAIL(call->work, ERROR_USAGE,
			    "there is board= and also %s; give one board, and board= as one token",
			    quote(request->arguments[0]).text);
		text = request->options[OPTION_BOARD];
	} else if (!has_arguments) {
		return context_current_board(context, call);
	} else if (!request_join(request, &text, call->work)) {
		return false;
	}
	return board_read(&context->board, text, context->notation, call->work);
}

bool
context_begin_search(struct request_context *context, const struct call *call)
{
	return search_begin(&context->search, &context->board, &context->rules,
	    &call->executor->scratch, call->work);
}

bool
context_search(struct request_context *context, const struct call *call, bool arguments_are_board)
{
	return context_begin(context, call) && context_board(context, call, arguments_are_board) &&
	    context_begin_search(context, call);
}

bool
context_fold(struct folding folding, struct text typed, struct word *word, struct work *work)
{
	const enum fold_result result = fold_word(folding, typed, word);

	if (result == FOLD_TOO_LONG)
		return WORK_FAIL(work, ERROR_LIMIT, "%s is too long; a word has at most %d letters",
		    quote(typed).text, WORD_LETTERS_MAX);
	return result == FOLD_OK ||
	    WORK_FAIL(work, ERROR_WORD, "%s is not a word; use letters only", quote(typed).text);
}
