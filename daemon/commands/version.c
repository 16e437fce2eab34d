#include "search/wave/kernel.h"
#include "service/command.h"
#include "service/reply.h"

static bool
run(struct call *call)
{
	reply_ok(call->out);
	REPLY_STRING(call->out, FIELD_VERSION, PACKAGE_VERSION);
	REPLY_NUMBER(call->out, FIELD_PROTOCOL, PROTOCOL_VERSION);
	REPLY_STRING(call->out, FIELD_KERNEL, call->executor->scratch.kernel->name);
	return reply_end(call->out);
}

const struct command command_version = {
	.synopsis = "",
	.summary = "show the daemon's version, protocol and kernel",
	.details = "",
	.run = run,
};
