#include "service/command.h"
#include "service/reply.h"

static bool
run(struct call *call)
{
	for (size_t i = 0; i < call->library->count; i++) {
		const struct dict *dict = &call->library->dicts[i];
		reply_data(call->out, text_of(dict->name));
		REPLY_NUMBER(call->out, FIELD_WORDS, dict->trie.words);
		REPLY_STRING(call->out, FIELD_LANG, dict->folding.language->name);
		REPLY_NUMBER(call->out, FIELD_SKIPPED, dict->skipped);
		REPLY_STRING(call->out, FIELD_DIGEST, dict->digest);
		reply_end(call->out);
	}
	reply_ok(call->out);
	REPLY_NUMBER(call->out, FIELD_COUNT, call->library->count);
	return reply_end(call->out);
}

const struct command command_dicts = {
	.synopsis = "",
	.summary = "list the daemon's dictionaries",
	.details = "Lists with equal digests have the same words.\n",
	.run = run,
};
