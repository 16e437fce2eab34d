#include "service/command.h"
#include "service/reply.h"

static void
describe(const struct command *command, struct buffer *out)
{
	struct text line;

	buffer_printf(out, "* %s%s%s\n* %c%s.\n", command->verb, command->synopsis[0] ? " " : "",
	    command->synopsis, (int)ascii_upper((uint8_t)command->summary[0]),
	    command->summary + 1);
	for (struct text rest = text_of(command->details); text_line(&rest, &line);)
		buffer_printf(out, "* %.*s\n", TEXT_ARGS(line));
	if (command->takes & TAKES(TIME))
		buffer_printf(out,
		    "* For this request alone: %srules= dict= time= and any key of RULES.\n",
		    command->takes & TAKES(BOARD) ? "board= " : "");
	if (command == &command_rules) {
		reply_data(out, TEXT("Presets: "));
		rules_write_presets(out);
		reply_end(out);
	}
}

static void
list(struct buffer *out)
{
	for (size_t i = 0; i < command_count; i++)
		buffer_printf(out, "* %-8s %s\n", commands[i]->verb, commands[i]->summary);
}

static bool
run(struct call *call)
{
	if (call->request.count == 0) {
		list(call->out);
	} else {
		const int index = command_find(call->request.arguments[0]);
		if (index < 0)
			return command_refuse_unknown(
			    call->request.arguments[0], &call->work->error);
		describe(commands[index], call->out);
	}
	reply_ok(call->out);
	return reply_end(call->out);
}

const struct command command_help = {
	.verb = "HELP",
	.synopsis = "[verb]",
	.summary = "list the commands, or explain one, as in HELP SOLVE",
	.details = "",
	.arguments_most = 1,
	.run = run,
};
