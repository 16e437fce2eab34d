/* The board that a command is about: from its arguments, from board=, or from a file. */
#ifndef CLIENT_INPUT_BOARD_H
#define CLIENT_INPUT_BOARD_H

#include "client/net/connection.h"

/* The daemon judges every board. All that is kept here is where each row came from. */
struct board {
	struct buffer text; /* in the protocol's notation */
	const char *file;
	size_t size_line, row_lines[BOARD_SIDE_MAX + 1];
	size_t rows;
};

bool board_is_given(const struct client *client);

/* Takes the board from at most that many of the arguments, and removes them. */
void board_take(struct board *board, struct client *client, size_t arguments_most);

/* Makes it the connection's board, and replaces its text by the canonical form. */
void board_send(struct board *board, struct connection *connection);
void board_free(struct board *board);

/* Reads a board as people save it. */
void board_parse_file(struct board *board, struct text bytes);

/* Appends a player's word so that it stays one argument, whatever it holds. */
void word_add_to_request(struct buffer *out, struct text word);

#endif
