#include "service/reply.h"
#include "service/request_context.h"

static bool
run(struct call *call)
{
	struct request_context context;
	struct totals totals;

	if (!context_search(&context, call, true) ||
	    !solve_totals(&context.search, &context.lexicon, &totals))
		return false;
	reply_ok(call->out);
	reply_totals(call->out, &totals);
	return reply_end(call->out);
}

const struct command command_score = {
	.synopsis = "[board]",
	.summary = "total the board's score and words",
	.details = "A word counts once, at its best path.\n",
	.run = run,
};
