/* ADD and REMOVE. */
#include "service/reply.h"
#include "service/request_context.h"

/* Replaces each argument by its folded form, and counts the bytes. */
static bool
fold_arguments(struct call *call, struct folding folding, size_t *bytes)
{
	struct word word;

	for (size_t i = 0; i < call->request.count; i++) {
		struct text *argument = &call->request.arguments[i];
		if (!work_spend(call->work, 4 * argument->length) ||
		    !context_fold(folding, *argument, &word, call->work) ||
		    !word_keep(&word, argument, call->work))
			return false;
		*bytes += argument->length;
	}
	return true;
}

static bool
edit_words(struct call *call, enum edit edit, size_t *changed)
{
	const struct request *request = &call->request;
	struct session *session = call->session;
	size_t bytes = 0;

	if (session->edits == NULL && (session->edits = edits_new()) == NULL)
		return FAIL_NO_MEMORY(&call->work->error);
	const struct lexicon lexicon = session_lexicon(session, call->library);
	return fold_arguments(call, lexicon.folding, &bytes) &&
	    session_reserve(session, edits_bytes_for(request->count, bytes), &call->work->error) &&
	    lexicon_edit(&lexicon, call->work, request->arguments, request->count, edit, changed);
}

static bool
run_add(struct call *call)
{
	size_t changed;

	if (!edit_words(call, EDIT_ADDED, &changed))
		return false;
	reply_ok(call->out);
	REPLY_NUMBER(call->out, "added", changed);
	return reply_end(call->out);
}

static bool
run_remove(struct call *call)
{
	size_t changed;

	if (!edit_words(call, EDIT_REMOVED, &changed))
		return false;
	reply_ok(call->out);
	REPLY_NUMBER(call->out, "removed", changed);
	return reply_end(call->out);
}

static const char details[] =
    "It lasts until your next DICT with a name, and no other connection sees it.\n"
    "If one word is bad, nothing changes.\n";

const struct command command_add = {
	.verb = "ADD",
	.synopsis = "word ...",
	.summary = "add words to your view of the dictionary",
	.details = details,
	.arguments_least = 1,
	.arguments_most = ANY_NUMBER,
	.run = run_add,
};

const struct command command_remove = {
	.verb = "REMOVE",
	.synopsis = "word ...",
	.summary = "remove words from your view of the dictionary",
	.details = details,
	.arguments_least = 1,
	.arguments_most = ANY_NUMBER,
	.run = run_remove,
};
