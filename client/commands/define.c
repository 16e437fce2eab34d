#include "client/commands/check_words.h"

static void
run(struct client *client)
{
	struct connection connection;

	connection_open(&connection, &client->daemon);
	check_words(client, TEXT(""), &connection);
}

const struct subcommand subcommand_define = {
	.name = "define",
	.verb = VERB_DEFINE,
	.group = GROUP_PLAYING,
	.help_order = 5,
	.synopsis = "[WORD]...",
	.summary = "say what words mean",
	.details =
	    "Prints WORD SENSE for each sense, or WORD - if there is none, and exits 1 after\n"
	    "any word that is not in the dictionary. With no words, each line of standard\n"
	    "input is one. The senses come from the list, or from its definitions=.\n",
	.example = "bogglec define cats",
	.arguments_most = SIZE_MAX,
	.arguments = ARGUMENTS_TEXT,
	.run = run,
};
