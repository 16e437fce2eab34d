#include <stdlib.h>

#include "client/commands/command.h"
#include "client/output/output.h"

/* In the order of --help. */
const struct subcommand *const subcommands[] = {
	&subcommand_solve,
	&subcommand_score,
	&subcommand_word,
	&subcommand_lookup,
	&subcommand_roll,
	&subcommand_best,
	&subcommand_cells,
	&subcommand_tally,
	&subcommand_judge,
	&subcommand_dicts,
	&subcommand_stats,
	&subcommand_ping,
	&subcommand_reload,
	&subcommand_send,
};
const size_t subcommand_count = COUNT_OF(subcommands);

int
main(int argc, char **argv)
{
	struct client client = { .jobs = 1 };

	output_init();
	arguments_parse(&client, argc, argv);
	if (client.help)
		help_show(client.command);
	else if (client.version)
		output_printf("bogglec %s\n", PACKAGE_VERSION);
	else
		client.command->run(&client);
	output_finish();
	buffer_free(&client.rule_keys);
	buffer_free(&client.options);
	free((void *)client.arguments);
	return (int)client.status;
}
