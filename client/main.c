/* bogglec: reads the command line, and runs the command itself or hands it to a helper program. */
#include "client/command.h"
#include "client/programs.h"

int
main(int argc, char **argv)
{
	/* In the order of --help. */
	static const struct command *const tables[] = { solving_commands, judge_commands,
		making_commands, prove_commands, print_commands, play_commands, words_commands,
		admin_commands, NULL };
	struct client client;

	client_begin(&client, tables, argc, argv);
	if (client.command->helper != NULL)
		helper_exec(client.command->helper, argv);
	client.command->run(&client);
	return client_end(&client);
}
