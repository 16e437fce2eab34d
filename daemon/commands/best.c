#include "generate/anneal.h"

#include "service/new_board.h"
#include "service/reply.h"

struct report {
	const struct call *call;
	size_t sent;
};

/* The client may not be reading, so all that was sent ahead counts as held. */
static bool
report_improvement(void *context, const struct best_search *search)
{
	struct report *report = context;
	const struct call *call = report->call;
	struct buffer lines = { 0 };

	reply_data(&lines, TEXT(""));
	board_write(&search->best.board, &lines);
	REPLY_NUMBER(&lines, FIELD_SCORE, search->summary.score);
	REPLY_NUMBER(&lines, FIELD_COUNT, search->summary.count);
	REPLY_NUMBER(&lines, FIELD_TRIES, search->tries);
	reply_end(&lines);
	report->sent += buffer_length(&lines);
	const bool ok = (!lines.failed || FAIL_NO_MEMORY(&call->work->error)) &&
	    session_reserve(call->session, report->sent, &call->work->error);
	if (ok)
		call->sender->send(call->sender->context, &lines);
	buffer_free(&lines);
	return ok;
}

static bool
read_search(struct best_search *search, const struct new_board *new_board, const struct call *call)
{
	static const char *const goals[] = { [GOAL_SCORE] = "score", [GOAL_COUNT] = "count" };
	const struct request *request = &call->request;
	int goal = GOAL_SCORE;

	if (!request_choice(request, OPTION_GOAL, goals, COUNT_OF(goals), &goal, call->work))
		return false;
	search->goal = (enum goal_kind)goal;
	search->contents = new_board->contents;
	search->from_draft = request_has(request, OPTION_FROM);
	search->target = search->tries_most = UINT64_MAX;
	return request_number(request, OPTION_TARGET, 0, SCORE_MAX, &search->target, call->work) &&
	    request_number(request, OPTION_TRIES, 1, SCORE_MAX, &search->tries_most, call->work);
}

static bool
run(struct call *call)
{
	static const char *const causes[] = {
		[STOPPED_TRIES] = "tries", [STOPPED_TARGET] = "target", [STOPPED_TIME] = "time"
	};
	struct report report = { call, 0 };
	struct best_search search = { .improved = report_improvement, .context = &report };
	struct new_board new_board;

	if (!new_board_begin(&new_board, call, false) || !read_search(&search, &new_board, call) ||
	    !work_needs_worker(call->work) ||
	    !anneal(&search, &new_board.draft, &new_board.evaluator, &new_board.random) ||
	    !new_board_finish(&new_board, call, &search.best.board, &search.summary))
		return false;
	REPLY_NUMBER(call->out, FIELD_TRIES, search.tries);
	REPLY_STRING(call->out, FIELD_STOPPED, causes[search.stopped]);
	return reply_end(call->out);
}

const struct command command_best = {
	.synopsis = "[options]",
	.summary = "search for the board with the highest score",
	.details = "size=RxC, or shape=.xx./xxxx, or from=BOARD; goal=score|count; seed=\n"
	           "dice= letters= with= once= and avoid= are as for ROLL.\n"
	           "It sends each better board as it finds it, and stops at target=N, after\n"
	           "tries=N, or at the time limit.\n",
	.replaces_board = true,
	.open_ended = true,
	.run = run,
};
