#include "service/command.h"
#include "service/reply.h"

static bool
run(struct call *call)
{
	session_reset(call->session);
	reply_ok(call->out);
	return reply_end(call->out);
}

const struct command command_reset = {
	.synopsis = "",
	.summary = "make the connection as new",
	.details = "",
	.run = run,
};
