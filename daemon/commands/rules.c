#include "proto/util/quote.h"
#include "service/reply.h"
#include "service/request_context.h"

/* The preset may also be written rules=NAME, so that a reply's fields can be sent back. */
static bool
apply_preset(const struct call *call, struct rules *rules, struct folding folding)
{
	const struct request *request = &call->request;
	const struct named_list own = call->library->presets;

	if (!request_has(request, OPTION_RULES))
		return request->count == 0 ||
		    rules_named(rules, request->arguments[0], own, folding, call->work);
	if (request->count > 0)
		return WORK_FAIL(call->work, ERROR_USAGE,
		    "there is rules= and also %s; name one preset",
		    quote(request->arguments[0]).text);
	return rules_named(rules, request->options[OPTION_RULES], own, folding, call->work);
}

static bool
run(struct call *call)
{
	struct lexicon lexicon;
	struct rules rules = call->session->rules;

	if (!session_lexicon(call->session, call->library, &lexicon, &call->work->error) ||
	    !apply_preset(call, &rules, lexicon.folding) ||
	    !context_rule_keys(call, &rules, lexicon.folding))
		return false;
	reply_ok(call->out);
	REPLY_STRING(call->out, FIELD_RULES, rules.name);
	for (enum rule key = 0; key < RULE_KEYS; key++) {
		reply_key(call->out, field_of_rule(key));
		rules_write_value(&rules, key, call->out);
	}
	reply_end(call->out);
	return (!call->out->failed || FAIL_NO_MEMORY(&call->work->error)) &&
	    session_set_rules(call->session, &rules, call->work);
}

const struct command command_rules = {
	.synopsis = "[preset] [key=value ...]",
	.summary = "choose the game, or show its rules",
	.details =
	    "A preset resets every key; then the keys that you give apply.\n"
	    "min=N max=N moves=8|4|line reuse=no|yes wrap=no|yes q=qu|q lookup=yes|no\n"
	    "points=0,0,1,+1 values=none|ruzzle|blitz|wordament|A1,B4 shared=cancel|keep|double|first\n"
	    "times=1,1,1.5,2 directions=all|N,NE,E,SE,S,SW,W,NW fill=no|yes\n"
	    "The preset may also be given as rules=NAME.\n",
	.run = run,
};
