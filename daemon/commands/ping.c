#include "service/command.h"
#include "service/reply.h"

static bool
run(struct call *call)
{
	reply_ok(call->out);
	if (call->request.count > 0)
		REPLY_TEXT(call->out, FIELD_TOKEN, call->request.arguments[0]);
	return reply_end(call->out);
}

const struct command command_ping = {
	.synopsis = "[token]",
	.summary = "get an OK, with the token if there is one",
	.details = "",
	.run = run,
};
