#include "generate/roll.h"

#include "proto/util/quote.h"
#include "service/new_board.h"
#include "service/reply.h"
#include "service/shown.h"

/* MIN-MAX, MIN-, -MAX, or one number for both. */
static bool
read_range(const struct call *call, enum option option, struct range *range)
{
	*range = (struct range){ 0, UINT64_MAX };
	if (!request_has(&call->request, option))
		return true;
	const struct text text = call->request.options[option];
	struct text most = text, least;
	text_split(&most, '-', &least);
	most = most.at != NULL ? most : least;
	return (least.length + most.length > 0 &&
	           (least.length == 0 || text_number(least, 0, SCORE_MAX, &range->least)) &&
	           (most.length == 0 ||
	               text_number(most, range->least, SCORE_MAX, &range->most))) ||
	    WORK_FAIL(call->work, ERROR_USAGE,
	        "%s must be a range, low to high, such as 100-150, 100- or -150, not %s",
	        option_names[option], quote(text).text);
}

static bool
read_conditions(struct conditions *conditions, struct lexicon *avoid, const struct call *call,
    struct folding folding)
{
	const struct request *request = &call->request;

	*conditions =
	    (struct conditions){ .avoid = request_has(request, OPTION_AVOID) ? avoid : NULL };
	return read_range(call, OPTION_COUNT, &conditions->count) &&
	    read_range(call, OPTION_SCORE, &conditions->score) &&
	    request_number(
	        request, OPTION_LONGEST, 1, WORD_LETTERS_MAX, &conditions->longest, call->work) &&
	    request_number(request, OPTION_TRIES, 1, SCORE_MAX, &conditions->tries, call->work) &&
	    request_flag(request, OPTION_COVER, &conditions->cover, call->work) &&
	    context_lexicon(call, OPTION_AVOID, avoid) &&
	    (!request_has(request, OPTION_WITH) ||
	        context_fold(
	            folding, request->options[OPTION_WITH], &conditions->with, call->work));
}

static bool
count_lengths(struct totals *totals, struct new_board *new_board, const struct call *call)
{
	struct request_context *context = &new_board->context;

	board_survey(&new_board->draft.board);
	if (!search_begin(&context->search, &new_board->draft.board, &context->rules,
	        &call->executor->scratch, call->work))
		return false;
	context->search.counts_lengths = true;
	return solve_totals(&context->search, &context->lexicon, totals);
}

static bool
run(struct call *call)
{
	struct conditions conditions;
	struct summary summary;
	struct lexicon avoid;
	struct new_board new_board;
	struct totals lengths = { 0 };
	shown_set shown;

	if (!shown_read(call, SHOW_LENGTHS, &shown) || !new_board_begin(&new_board, call, true) ||
	    !read_conditions(&conditions, &avoid, call, new_board.context.lexicon.folding) ||
	    !roll(
	        &new_board.draft, &conditions, &new_board.evaluator, &new_board.random, &summary) ||
	    (shown != 0 && !count_lengths(&lengths, &new_board, call)) ||
	    !new_board_finish(&new_board, call, &new_board.draft.board, &summary))
		return false;
	shown_write_lengths(call->out, &lengths);
	return reply_end(call->out);
}

const struct command command_roll = {
	.synopsis = "[options] [show=lengths]",
	.summary = "shake a new board, perhaps one that meets conditions",
	.details = "dice=1987|classic|big|master|superbig, or size=RxC, or shape=.xx./xxxx\n"
	           "count=MIN-MAX score=MIN-MAX longest=N with=WORD cover=yes avoid=DICT\n"
	           "The same seed= gives the same board. tries=N sets the effort.\n",
	.replaces_board = true,
	.run = run,
};
