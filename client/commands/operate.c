/* dicts, stats, ping and reload. */
#include "client/commands/single_request.h"
#include "client/output/output.h"

static void
print_dicts(const struct client *client, const struct reply *reply)
{
	(void)client;
	reply_print_rows(reply, "words lang skipped digest");
}

static void
print_stats(const struct client *client, const struct reply *reply)
{
	(void)client;
	reply_print_rows(reply, "value");
}

static void
print_ping(const struct client *client, const struct reply *reply)
{
	if (client->count > 0)
		reply_print(reply->fields, "token");
	else
		output_printf("OK\n");
}

static void
print_reload(const struct client *client, const struct reply *reply)
{
	(void)client;
	reply_print(reply->fields, "count");
}

static void
run_dicts(struct client *client)
{
	single_request_send(
	    client, NULL, &(struct single_request){ "DICTS", .print = print_dicts });
}

static void
run_stats(struct client *client)
{
	single_request_send(
	    client, NULL, &(struct single_request){ "STATS", .print = print_stats });
}

static void
run_ping(struct client *client)
{
	const char *token = client->count > 0 ? client->arguments[0] : "";

	require_one_token(token);
	single_request_send(
	    client, NULL, &(struct single_request){ "PING", text_of(token), .print = print_ping });
}

static void
run_reload(struct client *client)
{
	single_request_send(
	    client, NULL, &(struct single_request){ "RELOAD", .print = print_reload });
}

const struct subcommand subcommand_dicts = {
	.name = "dicts",
	.synopsis = "",
	.summary = "list the daemon's dictionaries",
	.details = "Prints NAME WORDS LANG SKIPPED DIGEST for each.\n",
	.example = "bogglec dicts",
	.flags = "",
	.run = run_dicts,
};

const struct subcommand subcommand_stats = {
	.name = "stats",
	.synopsis = "",
	.summary = "show the daemon's counters",
	.details = "Prints NAME VALUE for each. It never starts a private daemon.\n",
	.example = "bogglec stats",
	.flags = "",
	.daemon = DAEMON_RUNNING,
	.run = run_stats,
};

const struct subcommand subcommand_ping = {
	.name = "ping",
	.synopsis = "[TOKEN]",
	.summary = "check that a daemon answers",
	.details = "Prints OK, or the token. It never starts a private daemon.\n",
	.example = "bogglec --timeout 2 ping",
	.flags = "",
	.arguments_most = 1,
	.daemon = DAEMON_RUNNING,
	.run = run_ping,
};

const struct subcommand subcommand_reload = {
	.name = "reload",
	.synopsis = "",
	.summary = "have the daemon read its word lists again",
	.details = "Waits until the new lists serve, and prints how many dictionaries there are.\n"
	           "It is for root or the daemon's own user, on a Unix socket.\n",
	.example = "bogglec reload",
	.flags = "",
	.daemon = DAEMON_RUNNING,
	.is_open_ended = true,
	.run = run_reload,
};
