#include "client/help.h"

#include "client/commands/table.h"

static void
show_overview(void)
{
	const struct subcommands all = subcommands_list();

	output_printf(
	    "usage: bogglec [FLAG]... COMMAND [argument | key=value]...\n\n"
	    "Asks boggled about letter grids. If no daemon is running, it runs a private one.\n\n");
	for (size_t i = 0; i < all.count; i++)
		output_printf("  %-12s%s\n", all.each[i]->name, all.each[i]->summary);
	output_printf("\n"
	              "  -c ADDRESS         the daemon: a path with a /, HOST:PORT or a port\n"
	              "  -d NAME|FILE       one of the daemon's dictionaries, or a word list\n"
	              "  -r PRESET          the rules, such as boggle, big or ruzzle\n"
	              "  -f FILE            read the board from a file, or - for standard input\n"
	              "  -j N               score a stream over N connections\n"
	              "  -n N               roll N boards\n"
	              "  --json             print a JSON object for each request\n"
	              "  --svg              make a page to print, with wordsearch or draw\n"
	              "  --title TEXT       put a title above it\n"
	              "  --key              show where the words of a word search lie\n"
	              "  --prometheus       print stats in Prometheus's text format\n"
	              "  --timeout SECONDS  give up on a daemon that is silent for so long (60)\n"
	              "  --help             show this, or with a command, its help\n"
	              "  --version          show the version\n"
	              "\nThe exit status is 0, 1 if word or lookup said no, or 2 after an error.\n"
	              "\nFor example:\n  bogglec solve PERS/LATG/SINE/TERS min=8\n");
}

void
help_show(const struct subcommand *command)
{
	if (command == NULL)
		show_overview();
	else
		output_printf("usage: bogglec %s%s%s\n\n%s\nFor example:\n  %s\n", command->name,
		    command->synopsis[0] != '\0' ? " " : "", command->synopsis, command->details,
		    command->example);
}

void
help_complete(const struct subcommand *command)
{
	const struct subcommands all = subcommands_list();

	for (size_t i = 0; command == NULL && i < all.count; i++)
		output_printf("%s\n", all.each[i]->name);
	for (enum option option = 0; command != NULL && option < OPTIONS; option++)
		if ((verb_schemas[command->verb].options | command->options) & OPTION_BIT(option))
			output_printf("%s=\n", option_names[option]);
}
