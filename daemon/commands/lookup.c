#include "service/reply.h"
#include "service/request_context.h"

static bool
run(struct call *call)
{
	struct lexicon lexicon;
	struct word word;

	if (!context_lexicon(call, OPTION_DICT, &lexicon) ||
	    !context_fold(lexicon.folding, call->request.arguments[0], &word, call->work))
		return false;
	reply_ok(call->out);
	reply_word(call->out, &word);
	REPLY_STRING(call->out, "found", lexicon_has(&lexicon, &word) ? "yes" : "no");
	return reply_end(call->out);
}

const struct command command_lookup = {
	.verb = "LOOKUP",
	.synopsis = "word [dict=NAME]",
	.summary = "ask the dictionary alone",
	.details = "",
	.arguments_least = 1,
	.arguments_most = 1,
	.takes = TAKES(DICT),
	.run = run,
};
