/* What most commands do: connect, send one request, and print its reply. */
#ifndef CLIENT_COMMANDS_SINGLE_REQUEST_H
#define CLIENT_COMMANDS_SINGLE_REQUEST_H

#include "client/commands/board_argument.h"

/* What there is to draw from. More may be asked of the connection, and the reply still holds. */
struct answered {
	const struct client *client;
	struct connection *connection;
	struct text board; /* in its canonical form; or empty */
	struct text arguments;
	struct reply reply;
};

struct single_request {
	struct text arguments;
	void (*print)(const struct client *client, const struct reply *reply);
	void (*draw)(const struct answered *answered); /* for a terminal; it may be NULL */
	const char *to_draw; /* more options for that, which an older daemon may refuse; or NULL */
};

/* Connects, sends the board if there is one, asks with the options, and shows the reply. */
void single_request_send(
    const struct client *client, struct board *board, const struct single_request *request);

/* The same, about the board that all of the arguments make. */
void single_request_send_on_board(struct client *client, const struct single_request *request);

#endif
