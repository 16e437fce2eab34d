#include "service/command.h"
#include "service/reply.h"

static bool
run(struct call *call)
{
	reply_ok(call->out);
	return reply_end(call->out);
}

const struct command command_quit = {
	.synopsis = "",
	.summary = "close the connection",
	.details = "",
	.ends_connection = true,
	.run = run,
};
