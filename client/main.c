#include "client/arguments.h"
#include "client/help.h"

int
main(int argc, char **argv)
{
	struct client client;

	output_init();
	switch (arguments_parse(&client, argc, argv)) {
	case ACTION_RUN:
		client.command->run(&client);
		break;
	case ACTION_COMPLETE:
		help_complete(client.command);
		break;
	case ACTION_VERSION:
		output_printf("bogglec %s\n", PACKAGE_VERSION);
		break;
	case ACTION_HELP:
		help_show(client.command);
		break;
	}
	output_finish();
	arguments_free(&client);
	return (int)client.status;
}
