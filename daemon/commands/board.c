#include "service/reply.h"
#include "service/request_context.h"

static bool
replace_board(struct setting *setting, const struct call *call)
{
	struct text text;

	return request_join(&call->request, &text, call->work) &&
	    board_read(&setting->board, text, setting->dialect, call->work) &&
	    work_spend(call->work, 4 * (size_t)setting->board.cells) &&
	    session_set_board(call->session, &setting->board, text, setting->dialect, call->work);
}

static bool
run(struct call *call)
{
	struct setting setting;

	if (!setting_begin(&setting, call))
		return false;
	if (call->request.count > 0 ? !replace_board(&setting, call)
	                            : !setting_current_board(&setting, call) ||
	            !work_spend(call->work, 4 * (size_t)setting.board.cells))
		return false;
	reply_ok(call->out);
	REPLY_NUMBER(call->out, "size", setting.board.rows);
	buffer_add_byte(call->out, 'x');
	buffer_add_number(call->out, setting.board.columns);
	reply_board(call->out, &setting.board);
	return reply_end(call->out);
}

const struct command command_board = {
	.verb = "BOARD",
	.synopsis = "[board]",
	.summary = "set the board, or show it",
	.details = "Write rows with / between them (CA/TS), a square run of letters (cats),\n"
	           "or a size first (2x3 catdog). ? is any letter and . is a hole.\n"
	           "Other tiles: [TH], [A|B], [RE-], [-ING], [E:DW], [E:3L], [EN:8].\n",
	.arguments_most = ANY_NUMBER,
	.replaces_board = true,
	.run = run,
};
