#include "service/reply.h"
#include "service/request_selection.h"
#include "service/shown.h"

static bool
run(struct call *call)
{
	struct request_context context;
	struct totals totals;
	shown_set shown;

	if (!shown_read(call, SHOW_LENGTHS, &shown) || !context_search(&context, call, true) ||
	    !request_select(&context, call))
		return false;
	context.search.counts_lengths = shown != 0;
	if (!solve_totals(&context.search, &context.lexicon, &totals))
		return false;
	reply_ok(call->out);
	reply_totals(call->out, &totals);
	shown_write_lengths(call->out, &totals);
	return reply_end(call->out);
}

const struct command command_score = {
	.synopsis = "[board] [show=lengths]",
	.summary = "total the board's score and words",
	.details =
	    "A word counts once, at its best path. show=lengths counts the words of each length.\n" HELP_SELECTION,
	.run = run,
};
