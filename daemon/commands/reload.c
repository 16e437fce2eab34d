#include "service/command.h"
#include "service/reply.h"

static bool
run(struct call *call)
{
	const size_t count = call->library->count;

	if (!call->session->may_reload)
		return WORK_FAIL(call->work, ERROR_DENIED,
		    "RELOAD is for root or the daemon's own user, on a Unix socket");
	if (!work_needs_worker(call->work))
		return false;
	executor_release(call->executor);
	if (!service_reload(call->executor->service, &call->work->error))
		return false;
	reply_ok(call->out);
	REPLY_NUMBER(call->out, FIELD_COUNT, count);
	return reply_end(call->out);
}

const struct command command_reload = {
	.synopsis = "",
	.summary = "read the word lists again",
	.details = "For root or the daemon's own user, on a Unix socket.\n"
	           "If a list fails, the old ones stay.\n",
	.run = run,
};
