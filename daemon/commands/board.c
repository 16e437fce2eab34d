#include "service/reply.h"
#include "service/request_context.h"

static bool
replace_board(struct request_context *context, const struct call *call)
{
	struct text text;

	return request_join(&call->request, &text, call->work) &&
	    board_read(&context->board, text, context->notation, call->work) &&
	    work_spend(call->work, 4 * (size_t)context->board.cells) &&
	    session_set_board(call->session, &context->board, text, context->notation, call->work);
}

static bool
run(struct call *call)
{
	struct request_context context;

	if (!context_begin(&context, call))
		return false;
	if (call->request.count > 0 ? !replace_board(&context, call)
	                            : !context_current_board(&context, call) ||
	            !work_spend(call->work, 4 * (size_t)context.board.cells))
		return false;
	reply_ok(call->out);
	reply_size(call->out, &context.board);
	reply_board(call->out, &context.board);
	return reply_end(call->out);
}

const struct command command_board = {
	.synopsis = "[board]",
	.summary = "set the board, or show it",
	.details = "Write rows with / between them (CA/TS), a square run of letters (cats),\n"
	           "or a size first (2x3 catdog). ? is any letter and . is a hole.\n"
	           "Other tiles: [TH], [A|B], [RE-], [-ING], [E:DW], [E:3L], [EN:8].\n",
	.replaces_board = true,
	.run = run,
};
