/* What the client says of itself: --help for people, and --complete for shells. */
#ifndef CLIENT_HELP_H
#define CLIENT_HELP_H

#include "client/commands/command.h"

/* Explains the command; or for NULL, lists them all. */
void help_show(const struct subcommand *command);

/* Lists the command's keys, one on each line; or for NULL, the commands. */
void help_complete(const struct subcommand *command);

#endif
