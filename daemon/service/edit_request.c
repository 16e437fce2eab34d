#include "service/edit_request.h"

#include "service/request_context.h"

const char edit_request_details[] =
    "It lasts until your next DICT with a name, and no other connection sees it.\n"
    "If one word is bad, nothing changes.\n";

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

bool
edit_request_apply(struct call *call, enum edit edit, size_t *changed)
{
	const struct request *request = &call->request;
	struct session *session = call->session;
	struct lexicon lexicon;
	size_t bytes = 0;

	if (session->edits == NULL && (session->edits = edits_new()) == NULL)
		return FAIL_NO_MEMORY(&call->work->error);
	return session_lexicon(session, call->library, &lexicon, &call->work->error) &&
	    fold_arguments(call, lexicon.folding, &bytes) &&
	    session_reserve(session,
	        edits_bytes_for(lexicon.edits, lexicon.dict, edit, request->count, bytes),
	        &call->work->error) &&
	    edits_apply(lexicon.edits, lexicon.dict, request->arguments, request->count, edit,
	        changed, call->work);
}
