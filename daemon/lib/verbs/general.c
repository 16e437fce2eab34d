/* The verbs that are about the session or the daemon, and the table of all verbs. */
#include <sys/param.h>

#include "game/rules.h"
#include "proto/error.h"
#include "search/kernels/kernel.h"
#include "verbs/context.h"
#include "verbs/reply.h"

/* ---- RULES ---- */

/* Applies the preset, if one is named. rules=NAME also names one, so a reply can be sent back. */
static bool
apply_preset(const struct call *call, struct rules *rules, struct folding folding)
{
	const struct request *request = &call->request;
	const bool has_option = request_has(request, OPTION_RULES);

	if (!has_option && request->count == 0)
		return true;
	if (has_option && request->count > 0)
		return WORK_FAIL(call->work, ERROR_USAGE,
		    "there is rules= and also %s; name one preset",
		    quote(request->arguments[0]).text);
	const struct text name =
	    has_option ? request->options[OPTION_RULES] : request->arguments[0];
	return rules_named(rules, name, call->catalog->presets, folding, call->work);
}

static bool
run_rules(struct call *call)
{
	struct lexicon lexicon;
	struct rules rules = call->session->rules;

	if (!session_lexicon(call->session, call->catalog, &lexicon, &call->work->error))
		return false;
	if (!apply_preset(call, &rules, lexicon.folding))
		return false;
	if (!context_apply_rule_keys(call, &rules, lexicon.folding))
		return false;
	reply_ok(call->out);
	REPLY_STRING(call->out, FIELD_RULES, rules.name);
	for (enum rule key = 0; key < RULE_KEYS; key++) {
		reply_key(call->out, field_of_rule(key));
		rules_write_value(&rules, key, call->out);
	}
	reply_end(call->out);
	/* The rules change last, so that a request that fails changes nothing. */
	if (call->out->failed)
		return FAIL_NO_MEMORY(&call->work->error);
	return session_set_rules(call->session, &rules, call->work);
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
	.run = run_rules,
};

/* ---- RESET ---- */

static bool
run_reset(struct call *call)
{
	session_reset(call->session);
	reply_ok(call->out);
	return reply_end(call->out);
}

const struct command command_reset = {
	.synopsis = "",
	.summary = "make the connection as new",
	.details = "",
	.run = run_reset,
};

/* ---- PING ---- */

static bool
run_ping(struct call *call)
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
	.run = run_ping,
};

/* ---- VERSION ---- */

static bool
run_version(struct call *call)
{
	reply_ok(call->out);
	REPLY_STRING(call->out, FIELD_VERSION, PACKAGE_VERSION);
	REPLY_NUMBER(call->out, FIELD_PROTOCOL, PROTOCOL_VERSION);
	REPLY_STRING(call->out, FIELD_KERNEL, call->executor->scratch.kernel->name);
	REPLY_NUMBER(call->out, FIELD_THREADS, MAX(call->executor->service->settings.threads, 1));
	return reply_end(call->out);
}

const struct command command_version = {
	.synopsis = "",
	.summary = "show the daemon's version, protocol, kernel and threads",
	.details = "",
	.run = run_version,
};

/* ---- HELP ---- */

static void
describe_verb(const struct call *call, enum verb verb)
{
	const struct verb_schema *schema = &verb_schemas[verb];
	const struct command *command = commands[verb];
	struct buffer *out = call->out;
	struct text line;

	buffer_printf(out, "* %s%s%s\n* %c%s.\n", schema->name, command->synopsis[0] ? " " : "",
	    command->synopsis, (int)ascii_upper((uint8_t)command->summary[0]),
	    command->summary + 1);
	for (struct text rest = text_of(command->details); text_line(&rest, &line);)
		buffer_printf(out, "* %.*s\n", TEXT_ARGS(line));
	if (((schema->options | TAKES_TIER) & TAKES_SEARCH) == TAKES_SEARCH)
		buffer_printf(out,
		    "* For this request alone: %srules= dict= time= and any key of RULES.\n",
		    schema->options & TAKES(BOARD) ? "board= " : "");
	if ((schema->options & TAKES_SEARCH) == TAKES_SEARCH)
		buffer_add_string(out,
		    "* only=common or only=bonus keeps those words; common=N is the last common rank.\n");
	if (verb == VERB_RULES) {
		reply_data(out, TEXT("Presets: "));
		named_write(out, presets, call->catalog->presets, NULL);
		reply_end(out);
	}
}

static void
list_verbs(const struct call *call)
{
	for (enum verb verb = 0; verb < VERBS; verb++)
		buffer_printf(
		    call->out, "* %-8s %s\n", verb_schemas[verb].name, commands[verb]->summary);
}

static bool
run_help(struct call *call)
{
	if (call->request.count == 0) {
		list_verbs(call);
	} else {
		const enum verb verb = verb_find(call->request.arguments[0]);
		if (verb == VERB_UNKNOWN)
			return request_refuse_verb(call->request.arguments[0], &call->work->error);
		describe_verb(call, verb);
	}
	reply_ok(call->out);
	return reply_end(call->out);
}

const struct command command_help = {
	.synopsis = "[verb]",
	.summary = "list the commands, or explain one, as in HELP SOLVE",
	.details = "",
	.run = run_help,
};

/* ---- QUIT ---- */

static bool
run_quit(struct call *call)
{
	reply_ok(call->out);
	return reply_end(call->out);
}

const struct command command_quit = {
	.synopsis = "",
	.summary = "close the connection",
	.details = "",
	.ends_connection = true,
	.run = run_quit,
};

/* ---- STATS and RELOAD, for which the daemon does the work ---- */

enum { STATS_EFFORT = 5000 };

static bool
run_stats(struct call *call)
{
	struct service *service = call->executor->service;

	if (!work_spend(call->work, STATS_EFFORT))
		return false;
	if (service->settings.write_stats != NULL)
		service->settings.write_stats(call->out, service);
	reply_ok(call->out);
	return reply_end(call->out);
}

const struct command command_stats = {
	.synopsis = "",
	.summary = "show the daemon's counters",
	.details = "uptime is in seconds, and memory in bytes.\n"
	           "latency.le_0.01 is how many requests took at most 0.01 seconds.\n",
	.run = run_stats,
};

static bool
run_reload(struct call *call)
{
	if (!call->session->may_reload)
		return WORK_FAIL(call->work, ERROR_DENIED,
		    "RELOAD is for root or the daemon's own user, on a Unix socket");
	return true;
}

static void
reply_reloaded(struct buffer *out, const struct reload_outcome *outcome)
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
	.run = run_reload,
	.reloaded = reply_reloaded,
};

/* ---- The table: each VERB(NAME, name, ...) of the schema needs a command_name ---- */

#define VERB(upper, lower, ...) extern const struct command command_##lower;
#include "proto/schema.def"

const struct command *const commands[VERBS] = {
#define VERB(upper, lower, ...) [VERB_##upper] = &command_##lower,
#include "proto/schema.def"
};
