#include "service/reply.h"
#include "service/request_context.h"
#include "service/shown.h"

static bool
run(struct call *call)
{
	char bytes[WORD_BYTES_MAX];
	struct lexicon lexicon;
	struct word word;
	shown_set shown;

	if (!shown_read(call, SHOW_OF_WORDS, &shown) ||
	    !context_lexicon(call, OPTION_DICT, &lexicon) || !context_tier(call, &lexicon) ||
	    !context_fold(lexicon.folding, call->request.arguments[0], &word, call->work))
		return false;
	const word_number_t number = lexicon_find(&lexicon, &word);
	reply_ok(call->out);
	reply_word(call->out, &word);
	REPLY_YES_NO(call->out, FIELD_FOUND, number != NO_WORD);
	if (number != NO_WORD && shown != 0)
		shown_write_word(call->out, shown, &lexicon, number, word_spell(&word, bytes));
	return reply_end(call->out);
}

const struct command command_lookup = {
	.synopsis = "word [dict=NAME] [show=rank,tier,spelling] [only=common|bonus] [common=N]",
	.summary = "ask the dictionary alone",
	.details = "",
	.run = run,
};
