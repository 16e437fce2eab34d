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
	REPLY_YES_NO(call->out, FIELD_FOUND, lexicon_find(&lexicon, &word) != NO_WORD);
	return reply_end(call->out);
}

const struct command command_lookup = {
	.synopsis = "word [dict=NAME]",
	.summary = "ask the dictionary alone",
	.details = "",
	.run = run,
};
