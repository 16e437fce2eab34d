#include "service/command.h"
#include "service/reply.h"

static bool
run(struct call *call)
{
	return call->session->may_reload ||
	    WORK_FAIL(call->work, ERROR_DENIED,
	        "RELOAD is for root or the daemon's own user, on a Unix socket");
}

static void
reloaded(struct buffer *out, const struct reload_outcome *outcome)
{
	reply_ok(out);
	REPLY_NUMBER(out, FIELD_COUNT, outcome->dicts);
	if (outcome->restart_keys[0] != '\0')
		REPLY_STRING(out, FIELD_RESTART, outcome->restart_keys);
	reply_end(out);
}

const struct command command_reload = {
	.synopsis = "",
	.summary = "read the word lists again",
	.details =
	    "For root or the daemon's own user, on a Unix socket.\n"
	    "If a list fails, the old ones stay.\n"
	    "The config file says anew which lists; the reply names any other changed key.\n",
	.run = run,
	.reloaded = reloaded,
};
