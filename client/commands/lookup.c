#include "client/commands/check_words.h"

static void
run(struct client *client)
{
	struct connection connection;

	connection_open(&connection, &client->daemon);
	check_words(client, TEXT(""), &connection);
}

const struct subcommand subcommand_lookup = {
	.name = "lookup",
	.verb = VERB_LOOKUP,
	.group = GROUP_PLAYING,
	.help_order = 4,
	.synopsis = "[show=rank,tier,spelling] [WORD]...",
	.summary = "ask the dictionary alone",
	.details = "Prints WORD YES or WORD NO for each, and exits 1 after any NO. With no words,\n"
	           "each line of standard input is one.\n",
	.example = "bogglec lookup cats",
	.arguments_most = SIZE_MAX,
	.arguments = ARGUMENTS_TEXT,
	.run = run,
};
