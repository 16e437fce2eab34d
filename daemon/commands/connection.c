/* PING, RESET, QUIT and VERSION. */
#include "search/wave/kernel.h"
#include "service/command.h"
#include "service/reply.h"

static bool
run_ping(struct call *call)
{
	reply_ok(call->out);
	if (call->request.count > 0)
		REPLY_TEXT(call->out, "token", call->request.arguments[0]);
	return reply_end(call->out);
}

static bool
run_reset(struct call *call)
{
	session_reset(call->session);
	return run_ping(call);
}

static bool
run_version(struct call *call)
{
	reply_ok(call->out);
	REPLY_STRING(call->out, "version", PACKAGE_VERSION);
	REPLY_NUMBER(call->out, "protocol", PROTOCOL_VERSION);
	REPLY_STRING(call->out, "kernel", call->executor->scratch.kernel->name);
	return reply_end(call->out);
}

const struct command command_ping = {
	.verb = "PING",
	.synopsis = "[token]",
	.summary = "get an OK, with the token if there is one",
	.details = "",
	.arguments_most = 1,
	.run = run_ping,
};

const struct command command_reset = {
	.verb = "RESET",
	.synopsis = "",
	.summary = "make the connection as new",
	.details = "",
	.run = run_reset,
};

const struct command command_quit = {
	.verb = "QUIT",
	.synopsis = "",
	.summary = "close the connection",
	.details = "",
	.ends_connection = true,
	.run = run_ping,
};

const struct command command_version = {
	.verb = "VERSION",
	.synopsis = "",
	.summary = "show the daemon's version, protocol and kernel",
	.details = "",
	.run = run_version,
};
