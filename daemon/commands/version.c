#include "search/wave/kernel.h"
#include "service/command.h"
#include "service/reply.h"

static bool
run(struct call *call)
{
	reply_ok(call->out);
	REPLY_STRING(call->out, "version", PACKAGE_VERSION);
	REPLY_NUMBER(call->out, "protocol", PROTOCOL_VERSION);
	REPLY_STRING(call->out, "kernel", call->executor->scratch.kernel->name);
	return reply_end(call->out);
}

const struct command command_version = {
	.verb = "VERSION",
	.synopsis = "",
	.summary = "show the daemon's version, protocol and kernel",
	.details = "",
	.run = run,
};
