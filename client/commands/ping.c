#include "client/commands/single_request.h"
#include "client/output/columns.h"
#include "client/output/fail.h"

static void
print(const struct client *client, const struct reply *reply)
{
	if (client->count > 0)
		columns_print(reply->fields, COLUMNS(FIELD_TOKEN));
	else
		output_printf("OK\n");
}

static void
run(struct client *client)
{
	const char *token = client->count > 0 ? client->arguments[0] : "";

	require_one_token(token);
	single_request_send(
	    client, NULL, &(struct single_request){ .arguments = text_of(token), .print = print });
}

const struct subcommand subcommand_ping = {
	.name = "ping",
	.verb = VERB_PING,
	.group = GROUP_DAEMON,
	.help_order = 3,
	.synopsis = "[TOKEN]",
	.summary = "check that it answers",
	.details = "Prints OK, or the token. It never starts a private daemon.\n",
	.example = "bogglec --timeout 2 ping",
	.arguments_most = 1,
	.daemon = DAEMON_RUNNING,
	.run = run,
};
