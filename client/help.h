/* The text of --help. */
#ifndef CLIENT_HELP_H
#define CLIENT_HELP_H

#include "client/commands/command.h"

/* Explains the command; or for NULL, lists them all. */
void help_show(const struct subcommand *command);

#endif
