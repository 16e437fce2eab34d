#include "client/commands/single_request.h"
#include "client/output/columns.h"
#include "proto/util/quote.h"

static void
print(const struct client *client, const struct reply *reply)
{
	const struct text keys = reply_field(reply->fields, FIELD_RESTART);

	(void)client;
	columns_print(reply->fields, COLUMNS(FIELD_COUNT));
	if (keys.length > 0)
		complain(
		    "warning: these keys of the config file have changed, and need a restart: %s",
		    quote_bare(keys).text);
}

static void
run(struct client *client)
{
	single_request_send(client, NULL, &(struct single_request){ .print = print });
}

const struct subcommand subcommand_reload = {
	.name = "reload",
	.verb = VERB_RELOAD,
	.group = GROUP_DAEMON,
	.help_order = 4,
	.synopsis = "",
	.summary = "have it reread its lists",
	.details = "Waits until the new lists serve, and prints how many dictionaries there are.\n"
	           "It is for root or the daemon's own user, on a Unix socket.\n",
	.example = "bogglec reload",
	.daemon = DAEMON_RUNNING,
	.is_open_ended = true,
	.run = run,
};
