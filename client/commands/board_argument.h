/* The board that a command is about: from its arguments, from board=, or from -f. */
#ifndef CLIENT_COMMANDS_BOARD_ARGUMENT_H
#define CLIENT_COMMANDS_BOARD_ARGUMENT_H

#include "client/commands/command.h"
#include "client/input/board_file.h"

bool board_is_given(const struct client *client);

/* Takes the board from at most that many of the arguments, and removes them. */
void board_take(struct board *board, struct client *client, size_t arguments_most);

/* Makes it the connection's board, and replaces its text by the canonical form. */
void board_send(struct board *board, struct connection *connection);

#endif
