#include "proto/picture.h"
#include "proto/util/quote.h"
#include "service/reply.h"
#include "service/request_words.h"

enum { CELL_EFFORT = 40 };

/* Any word that can be traced is drawn, whether or not it would count, or could be scored. */
static bool
trace(struct request_context *context, const struct call *call, struct ruling *ruling)
{
	context->rules = rules_counting_all(&context->rules);
	context->rules.lookup = false;
	return (rules_have_values(&context->rules) || !context->board.has_multipliers ||
	           values_read(
	               &context->rules.values, TEXT("A0"), context->lexicon.folding, call->work)) &&
	    context_begin_search(context, call) && request_judge(context, call, ruling);
}

static bool
write_rows(const struct call *call, const struct board *board, struct cells path)
{
	struct mark marks[WORD_LETTERS_MAX];
	struct buffer text = { 0 };
	bool ok = work_spend(call->work, 4 * (size_t)board->cells);

	if (ok)
		board_write(board, &text);
	struct picture picture = { buffer_text(&text), marks,
		picture_mark_path(marks, path.each, path.count, NULL), .margin = "*" };
	ok = ok && (!text.failed || FAIL_NO_MEMORY(&call->work->error));
	const size_t width = ok ? picture_measure(&picture) : 0;
	while (ok && picture_write_row(&picture, call->out))
		ok = work_spend(call->work, width + (size_t)board->columns * CELL_EFFORT);
	buffer_free(&text);
	return ok;
}

static bool
run(struct call *call)
{
	const bool has_word = call->request.count > 0;
	struct request_context context;
	struct ruling ruling = { .verdict = VERDICT_UNIQUE };
	bool tells_path = false;

	if (!has_word && request_has(&call->request, OPTION_PATH))
		return WORK_FAIL(call->work, ERROR_USAGE, "path= is for a word; give that too");
	if (has_word && text_has(call->request.arguments[0], '/'))
		return WORK_FAIL(call->work, ERROR_USAGE,
		    "DRAW takes a word, and %s looks like a board; put board= before it",
		    quote(call->request.arguments[0]).text);
	if (!request_flag(&call->request, OPTION_PATHS, &tells_path, call->work) ||
	    !context_begin(&context, call) || !context_board(&context, call, false) ||
	    (has_word && !trace(&context, call, &ruling)))
		return false;
	const struct cells path = { ruling.trace.path,
		ruling.verdict == VERDICT_UNIQUE ? ruling.trace.steps : 0 };
	if (!write_rows(call, &context.board, path))
		return false;
	reply_ok(call->out);
	reply_size(call->out, &context.board);
	if (tells_path && path.count > 0) {
		reply_word(call->out, &ruling.word);
		reply_path(call->out, path);
	}
	if (ruling.verdict != VERDICT_UNIQUE)
		REPLY_STRING(call->out, FIELD_REASON, verdict_name(ruling.verdict));
	return reply_end(call->out);
}

const struct command command_draw = {
	.synopsis = "[word [path=0,1,2] [paths=yes]]",
	.summary = "draw the board, and a word's path on it",
	.details = "Any word that can be traced will do; for another, the status has the reason.\n"
	           "With paths=yes the status has the word and its path, too.\n",
	.run = run,
};
