#include "service/edit_request.h"
#include "service/reply.h"

static bool
run(struct call *call)
{
	size_t changed;

	if (!edit_request_apply(call, EDIT_REMOVED, &changed))
		return false;
	reply_ok(call->out);
	REPLY_NUMBER(call->out, FIELD_REMOVED, changed);
	return reply_end(call->out);
}

const struct command command_remove = {
	.synopsis = "word ...",
	.summary = "remove words from your view of the dictionary",
	.details = edit_request_details,
	.run = run,
};
