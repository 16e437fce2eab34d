/* What most commands do: connect, send one request, and print its reply. */
#ifndef CLIENT_COMMANDS_SINGLE_REQUEST_H
#define CLIENT_COMMANDS_SINGLE_REQUEST_H

#include "client/commands/board_argument.h"

struct single_request {
	struct text arguments;
	void (*print)(const struct client *client, const struct reply *reply);
	/* For a terminal; it may be NULL. The board is in its canonical form, or empty. */
	void (*draw)(const struct client *client, struct text board, const struct reply *reply);
	const char *to_draw; /* more options for that, which an older daemon may refuse; or NULL */
};

/* Connects, sends the board if there is one, asks with the options, and shows the reply. */
void single_request_send(
    const struct client *client, struct board *board, const struct single_request *request);

/* The same, about the board that all of the arguments make. */
void single_request_send_on_board(struct client *client, const struct single_request *request);

#endif
