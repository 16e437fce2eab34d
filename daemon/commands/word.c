#include "proto/util/quote.h"
#include "referee/referee.h"
#include "service/reply.h"
#include "service/request_selection.h"
#include "service/shown.h"

/* A list of numbers that is no path on this board is left with no steps: a bad path. */
static bool
read_path(struct trace *trace, struct text list, uint32_t cells, struct work *work)
{
	struct text item;
	bool possible = true;
	uint64_t cell;

	trace->steps = 0;
	for (struct text rest = list; text_split(&rest, ',', &item);) {
		if (!text_is_digits(item))
			return WORK_FAIL(work, ERROR_USAGE,
			    "path must be cell numbers with commas, such as 0,1,2, not %s",
			    quote(list).text);
		possible = possible && trace->steps < WORD_LETTERS_MAX &&
		    text_number(item, 0, cells - 1, &cell);
		if (possible)
			trace->path[trace->steps++] = (uint16_t)cell;
	}
	trace->steps = possible ? trace->steps : 0;
	return true;
}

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
	const struct request *request = &call->request;
	const bool own_path = request_has(request, OPTION_PATH);
	struct request_context context;
	struct referee referee;
	struct ruling ruling;
	shown_set shown;
	bool is_repeat;

	if (!shown_read(call, SHOW_OF_WORDS, &shown) || !context_search(&context, call, false) ||
	    (own_path &&
	        !read_path(&ruling.trace, request->options[OPTION_PATH], context.board.cells,
	            call->work)) ||
	    !referee_begin(&referee, &context.search, &context.rules, &context.lexicon) ||
	    !referee_judge(&referee, request->arguments[0], own_path, &ruling))
		return false;
	/* Longer than any rules allow is past a limit of the protocol. */
	if (ruling.verdict == VERDICT_TOO_LONG && ruling.word.length == 0)
		return context_fold(
		    context.lexicon.folding, request->arguments[0], &ruling.word, call->work);
	if (!request_excepts(call, context.lexicon.folding, &ruling.word, &is_repeat))
		return false;
	if (is_repeat && ruling.verdict == VERDICT_UNIQUE)
		ruling.verdict = VERDICT_REPEAT;
	return write_ruling(call->out, &ruling, shown, &context.lexicon);
}

const struct command command_word = {
	.synopsis = "word [path=0,1,2] [except=cat,dog] [show=rank,tier,spelling]",
	.summary = "check one word, and score it",
	.details =
	    "Cells count from 0, in reading order. With path=, that path is checked and scored.\n"
	    "A refusal's reason is not-letters, too-short, too-long, not-on-board, bad-path\n"
	    "or not-in-dict; or repeat, for a good word that is in except=.\n",
	.run = run,
};
