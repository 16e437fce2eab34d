#include "client/commands/command.h"
#include "client/commands/judge_formats.h"
#include "client/input/files.h"
#include "client/net/stream.h"
#include "client/output/fail.h"
#include "client/output/json.h"

enum { INPUT_MIB_MAX = 64 };

struct judging {
	const struct client *client;
	const struct judge *judge;
	struct text requests;
};

static void
read_input(struct judge_input *input, const struct judge *judge)
{
	struct buffer contents = { 0 };

	input_read("-", INPUT_MIB_MAX, &contents);
	input->rest = buffer_text(&contents);
	buffer_printf(&input->requests, "DICT empty lang=en\nRULES %s\n", judge->rules);
	judge->read(input);
	judge_input_end(input);
	buffer_free(&contents);
}

static bool
next_request(void *context, struct text *line)
{
	return text_line(&((struct judging *)context)->requests, line);
}

static bool
request(void *context, struct text line, struct buffer *out)
{
	(void)context;
	buffer_add(out, line);
	return true;
}

static void
answer(void *context, struct text line, const struct reply *reply)
{
	const struct judging *judging = context;
	const enum verb verb = judging->judge->verb;

	require_ok(reply);
	if (!text_skip(&line, text_of(verb_schemas[verb].name)))
		return;
	if (judging->client->json)
		json_print_reply(verb, reply);
	else
		judging->judge->print(reply);
}

static const struct judge *
find_judge(const struct client *client)
{
	if (client->daemon.dict || client->daemon.dict_key || client->daemon.preset ||
	    buffer_length(&client->daemon.rule_keys) + buffer_length(&client->options) > 0)
		fail(
		    "usage", "a judge has its own words and rules; leave out -d, -r and key=value");
	for (size_t i = 0; i < judge_count && client->count > 0; i++)
		if (text_is(text_of(client->arguments[0]), judges[i].name))
			return &judges[i];
	fail("usage", "name a judge: %s", client->command->synopsis);
}

static void
run(struct client *client)
{
	const struct judge *judge = find_judge(client);
	struct judge_input input = { .line = 0 };
	struct connection connection;

	read_input(&input, judge);
	struct judging judging = { client, judge, buffer_text(&input.requests) };
	connection_open(&connection, &client->daemon);
	stream_run(
	    &(struct stream){ &connection, 1, next_request, request, answer, .context = &judging });
	connection_close(&connection);
	buffer_free(&input.requests);
}

const struct subcommand subcommand_judge = {
	.name = "judge",
	.verb = VERB_UNKNOWN,
	.group = GROUP_SOLVING,
	.help_order = 5,
	.synopsis = "algospot|boj9202|boj11521",
	.summary = "solve a judge's problem",
	.details = "Reads that judge's input on standard input, and prints its output.\n",
	.example = "printf '1\\nCATS\\n1\\nCATS\\nXXXX\\nXXXX\\nXXXX\\n' | bogglec judge boj9202",
	.arguments_most = 1,
	.daemon = DAEMON_EMPTY,
	.run = run,
};
