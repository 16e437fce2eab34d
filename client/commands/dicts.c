#include "client/commands/single_request.h"
#include "client/output/columns.h"

static void
print(const struct client *client, const struct reply *reply)
{
	(void)client;
	columns_print_rows(reply, COLUMNS(FIELD_WORDS, FIELD_LANG, FIELD_SKIPPED, FIELD_DIGEST));
}

static void
run(struct client *client)
{
	single_request_send(client, NULL, &(struct single_request){ .print = print });
}

const struct subcommand subcommand_dicts = {
	.name = "dicts",
	.verb = VERB_DICTS,
	.group = GROUP_DAEMON,
	.help_order = 1,
	.synopsis = "",
	.summary = "list its dictionaries",
	.details = "Prints NAME WORDS LANG SKIPPED DIGEST for each.\n",
	.example = "bogglec dicts",
	.run = run,
};
