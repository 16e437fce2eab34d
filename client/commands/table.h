/* All of the commands. */
#ifndef CLIENT_COMMANDS_TABLE_H
#define CLIENT_COMMANDS_TABLE_H

#include "client/commands/command.h"

extern const struct subcommand *const subcommands[];
extern const size_t subcommand_count;

#endif
