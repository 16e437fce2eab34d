#include "service/reply.h"
#include "service/request_selection.h"
#include "service/request_words.h"
#include "service/shown.h"

static bool
write_ruling(
    struct buffer *out, const struct ruling *ruling, shown_set shown, const struct lexicon *lexicon)
{
	char bytes[WORD_BYTES_MAX];

	reply_ok(out);
	reply_word(out, &ruling->word);
	REPLY_YES_NO(out, FIELD_FOUND, ruling->verdict == VERDICT_UNIQUE);
	if (ruling->verdict == VERDICT_UNIQUE) {
		REPLY_NUMBER(out, FIELD_POINTS, ruling->points);
		reply_path(out, (struct cells){ ruling->trace.path, ruling->trace.steps });
		if (shown != 0)
			shown_write_word(
			    out, shown, lexicon, ruling->number, word_spell(&ruling->word, bytes));
	} else {
		REPLY_STRING(out, FIELD_REASON, verdict_name(ruling->verdict));
	}
	return reply_end(out);
}

static bool
run(struct call *call)
{
	struct request_context context;
	struct ruling ruling;
	shown_set shown;

	if (!shown_read(call, SHOW_OF_WORDS, &shown) || !context_search(&context, call, false) ||
	    !request_judge(&context, call, &ruling) ||
	    !request_except_word(call, &context.lexicon, &ruling))
		return false;
	return write_ruling(call->out, &ruling, shown, &context.lexicon);
}

const struct command command_word = {
	.synopsis = "word [path=0,1,2] [except=cat,dog] [show=rank,tier,spelling]",
	.summary = "check one word, and score it",
	.details =
	    "Cells count from 0, in reading order. With path=, that path is checked and scored.\n"
	    "A refusal's reason is not-letters, too-short, too-long, not-on-board, bad-path\n"
	    "or not-in-dict. A good word that is in except= is a repeat; or rude, under except=@rude.\n",
	.run = run,
};
