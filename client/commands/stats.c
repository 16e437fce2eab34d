#include "client/commands/single_request.h"
#include "client/output/columns.h"
#include "client/output/prometheus.h"

static void
print(const struct client *client, const struct reply *reply)
{
	if (client->flags & FLAG(PROMETHEUS))
		prometheus_print(reply);
	else
		columns_print_rows(reply, COLUMNS(FIELD_VALUE));
}

static void
run(struct client *client)
{
	single_request_send(client, NULL, &(struct single_request){ .print = print });
}

const struct subcommand subcommand_stats = {
	.name = "stats",
	.verb = VERB_STATS,
	.group = GROUP_DAEMON,
	.help_order = 2,
	.synopsis = "[--prometheus]",
	.summary = "show its counters",
	.details = "Prints NAME VALUE for each. It never starts a private daemon.\n"
	           "With --prometheus it prints them as metrics, for Prometheus to collect.\n",
	.example = "bogglec stats",
	.flags = FLAG(PROMETHEUS),
	.daemon = DAEMON_RUNNING,
	.run = run,
};
