#include "game/presets.h"
#include "service/command.h"
#include "service/reply.h"

static void
describe(const struct call *call, enum verb verb)
{
	const struct verb_schema *schema = &verb_schemas[verb];
	const struct command *command = command_of(call->executor, verb);
	struct buffer *out = call->out;
	struct text line;

	buffer_printf(out, "* %s%s%s\n* %c%s.\n", schema->name, command->synopsis[0] ? " " : "",
	    command->synopsis, (int)ascii_upper((uint8_t)command->summary[0]),
	    command->summary + 1);
	for (struct text rest = text_of(command->details); text_line(&rest, &line);)
		buffer_printf(out, "* %.*s\n", TEXT_ARGS(line));
	if ((schema->options & TAKES_SEARCH) == TAKES_SEARCH)
		buffer_printf(out,
		    "* For this request alone: %srules= dict= time= and any key of RULES.\n"
		    "* only=common or only=bonus keeps those words; common=N is the last common rank.\n",
		    schema->options & TAKES(BOARD) ? "board= " : "");
	if (verb == VERB_RULES) {
		reply_data(out, TEXT("Presets: "));
		named_write(out, presets, call->library->presets, NULL);
		reply_end(out);
	}
}

static void
list(const struct call *call)
{
	for (enum verb verb = 0; verb < VERBS; verb++)
		buffer_printf(call->out, "* %-8s %s\n", verb_schemas[verb].name,
		    command_of(call->executor, verb)->summary);
}

static bool
run(struct call *call)
{
	if (call->request.count == 0) {
		list(call);
	} else {
		const enum verb verb = verb_find(call->request.arguments[0]);
		if (verb == VERB_UNKNOWN)
			return request_refuse_verb(call->request.arguments[0], &call->work->error);
		describe(call, verb);
	}
	reply_ok(call->out);
	return reply_end(call->out);
}

const struct command command_help = {
	.synopsis = "[verb]",
	.summary = "list the commands, or explain one, as in HELP SOLVE",
	.details = "",
	.run = run,
};
