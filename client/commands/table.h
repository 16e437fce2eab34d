/* All of the client's commands: one for each CLIENT_VERB of the schema, and those with no verb. */
#ifndef CLIENT_COMMANDS_TABLE_H
#define CLIENT_COMMANDS_TABLE_H

#include "client/commands/command.h"

enum { SUBCOMMANDS_MAX = 32 };

struct subcommands {
	const struct subcommand *each[SUBCOMMANDS_MAX];
	size_t count;
};

/* In the order of --help. */
struct subcommands subcommands_list(void);

#endif
