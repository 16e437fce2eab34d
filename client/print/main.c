/* bogglec-print: the helper that bogglec runs for the commands that print puzzles and pages. */
#include "client/print/print.h"

/* A row for each of print_commands, in client/helpers.c. */
static const struct {
	const char *name;
	void (*run)(struct client *client);
} functions[] = {
	{ "puzzle", run_puzzle },
	{ "wordsearch", run_wordsearch },
	{ "draw", run_draw },
};

int
main(int argc, char **argv)
{
	static const struct command *const tables[] = { print_commands, NULL };
	struct client client;

	client_begin(&client, tables, argc, argv);
	for (size_t i = 0; i < COUNT_OF(functions); i++)
		if (strcmp(functions[i].name, client.command->name) == 0)
			functions[i].run(&client);
	return client_end(&client);
}
