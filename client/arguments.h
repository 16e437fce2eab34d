/* The client's command line: flags, a command, its arguments, and key=value options. */
#ifndef CLIENT_ARGUMENTS_H
#define CLIENT_ARGUMENTS_H

#include "client/commands/command.h"

enum action { ACTION_RUN, ACTION_COMPLETE, ACTION_VERSION, ACTION_HELP };

/* A mistake ends the program. */
enum action arguments_parse(struct client *client, int argc, char **argv);
void arguments_free(struct client *client);

#endif
